// Calling the module: JSON goes in, and lines of JSON come out.

import instantiate, { __wbg_reset_state as reset } from "../wasm/unlit.js";
import { type Failure, failureOf, type Mention, spelled } from "./failure.js";
import type { ListOptions, SolveOptions } from "./options.js";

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
export async function init(
  source?: string | { href: string } | ArrayBuffer | ArrayBufferView,
): Promise<void> {
  if (isReady) return;
  const given = source ?? new URL("../wasm/unlit_bg.wasm", import.meta.url);
  const place = typeof given === "object" && "href" in given ? given.href : given;
  // Node.js cannot fetch a file. A bundler would follow an import, but leaves this alone.
  const isFile =
    typeof place === "string" &&
    !/^(https?|data|blob):/.test(place) &&
    typeof process === "object" &&
    "getBuiltinModule" in process;
  const file =
    isFile &&
    (await process
      .getBuiltinModule("node:fs/promises")
      .readFile(place.startsWith("file:") ? new URL(place) : place));
  await instantiate({ module_or_path: file || place });
  isReady = true;
}

/** How often the module has started afresh. Each time, all that it held is lost. */
export let restarts = 0;

export function guarded<T>(work: () => T): T {
  if (!isReady) throw new UnlitError("input", "await init() before any other call");
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof UnlitError) throw thrown;
    const { kind, message } = failureOf(thrown);
    if (typeof thrown !== "string" || kind === "internal") {
      reset();
      restarts++;
    }
    throw new UnlitError(kind, spelled(message, asOption));
  }
}

export function results(call: () => string): unknown[] {
  const lines = guarded(call).split("\n").slice(0, -1);
  return lines.map((line): unknown => JSON.parse(line));
}

export function toJson(value: unknown): string {
  return JSON.stringify(
    value ?? null,
    function (this: Record<string, unknown>, key, inner: unknown) {
      // A Buffer has turned itself into an object by now, so look at what was given.
      const given = this[key];
      if (typeof given === "object" && given !== null) return plain(key, given) ?? inner;
      // A file that Node.js reads as text keeps its byte-order mark.
      if (typeof inner === "string") return inner.replace(/^\uFEFF/, "");
      const isEndless = key === "time_limit" && inner === Infinity;
      // JSON would turn these into null, which means "not set" or "any state".
      if (typeof inner === "number" && !Number.isFinite(inner) && !isEndless) {
        throw new UnlitError("input", `${key}: ${inner} is not allowed`);
      }
      return typeof inner === "bigint" ? Number(inner) : inner;
    },
  );
}

/**
 * A list or an object in the place of a collection, which JSON would turn into `{}`. It is undefined
 * for what JSON writes rightly.
 */
function plain(key: string, value: object): unknown {
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind === "Object" || kind === "Array" || kind === "Module") return undefined;
  if (kind.endsWith("Array")) return Array.from(value as ArrayLike<unknown>);
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return Object.fromEntries(Array.from(value, (name) => [name, 1]));
  const place = key === "" ? "" : `${key}: `;
  throw new UnlitError("input", `${place}a ${kind} is not read; give a text, a list or an object`);
}

function asOption({ setting, value }: Mention): string {
  if (value === null) return setting;
  if (setting === "header" || setting === "index") return `${setting}: ${value === "yes"}`;
  if (setting === "states") return `states: ${value}`;
  if (setting === "size") return `size: ${value.replace(/(\d+)x(\d+)/, "[$1, $2]")}`;
  return `${setting}: ${JSON.stringify(value)}`;
}

/** The answers of a call that asked for a list, and else its one answer. */
export function oneOrAll(options: SolveOptions | ListOptions, call: () => string): unknown {
  const answers = results(call);
  return options.all || options.limit || options.batch ? answers : answers[0];
}
