// Calling the module: JSON goes in, and lines of JSON come out.

import instantiate from "../wasm/unlit.js";
import { type Failure, failureOf, type Mention, spelled } from "./failure.js";

/** Why a call failed. An unsolvable board is no error. */
export class UnlitError extends Error {
  override name = "UnlitError";

  constructor(
    readonly kind: Failure["kind"],
    message: string,
  ) {
    super(message);
  }
}

let isReady = false;

/**
 * Loads the WebAssembly module. Await it once, before any other call.
 *
 * @param source The module's address or bytes, if it is not beside this package's code.
 */
export async function init(source?: string | URL | BufferSource): Promise<void> {
  if (isReady) return;
  const place = source ?? new URL("../wasm/unlit_bg.wasm", import.meta.url);
  // Node.js cannot fetch a file. A bundler would follow an import, but leaves this alone.
  const isFile = place instanceof URL && place.protocol === "file:" && "process" in globalThis;
  const file = isFile && (await process.getBuiltinModule("node:fs/promises").readFile(place));
  await instantiate({ module_or_path: file || place });
  isReady = true;
}

export function guarded<T>(work: () => T): T {
  if (!isReady) throw new UnlitError("input", "await init() before any other call");
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof UnlitError) throw thrown;
    const { kind, message } = failureOf(thrown);
    throw new UnlitError(kind, spelled(message, asOption));
  }
}

export function results(call: () => string): unknown[] {
  const lines = guarded(call).split("\n").slice(0, -1);
  return lines.map((line): unknown => JSON.parse(line));
}

export function toJson(value: unknown): string {
  return JSON.stringify(value ?? null, (key, inner: unknown) => {
    const isEndless = key === "time_limit" && inner === Infinity;
    // JSON would turn these into null, which means "not set" or "any state".
    if (typeof inner === "number" && !Number.isFinite(inner) && !isEndless) {
      throw new UnlitError("input", `${key}: ${inner} is not allowed`);
    }
    if (typeof inner === "bigint") return Number(inner);
    return inner instanceof Uint8Array ? Array.from(inner) : inner;
  });
}

function asOption({ setting, value }: Mention): string {
  if (value === null) return setting;
  if (setting === "header" || setting === "index") return `${setting}: ${value === "yes"}`;
  if (setting === "states") return `states: ${value}`;
  if (setting === "size") return `size: ${value.replace(/(\d+)x(\d+)/, "[$1, $2]")}`;
  return `${setting}: ${JSON.stringify(value)}`;
}
