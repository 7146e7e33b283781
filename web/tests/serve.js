import { preview } from "vite";

/** Serves a folder on this machine while `visit` runs with its address. */
export async function serving(folder, visit) {
  const server = await preview({
    configFile: false,
    logLevel: "silent",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    await visit(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}
