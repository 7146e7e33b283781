// The `unlit` binary, which the package and the page are held against.

import { spawnSync } from "node:child_process";
import { delimiter, dirname, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
const BINARY =
  process.env.UNLIT ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/unlit");

/** Its standard output. Exit code 1 means "unsolvable", which is an answer too. */
function outputOf({ error, status, stdout, stderr }) {
  if (error || status > 1) throw error ?? new Error(stderr);
  return stdout;
}

export function unlit(args, input) {
  return outputOf(spawnSync(BINARY, args, { input, encoding: "utf8" }));
}

export function inShell(command) {
  const env = { ...process.env, PATH: dirname(BINARY) + delimiter + process.env.PATH };
  return outputOf(spawnSync("sh", ["-c", command], { env, encoding: "utf8" }));
}
