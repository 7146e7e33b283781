// The library, unpacked from the page and compiled once, for this thread and for the workers.

import { XzReadableStream } from "xz-decompress";
import instantiate from "../../wasm/unlit.js";
import packed from "../../wasm/unlit_bg.wasm.xz?inline";
import { fromBase64 } from "./bytes";

export * as library from "../../wasm/unlit.js";

const base64 = packed.slice(packed.indexOf(",") + 1);
const unpacked = new XzReadableStream(new Blob([fromBase64(base64)]).stream());

export const compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
await instantiate({ module_or_path: compiled });
