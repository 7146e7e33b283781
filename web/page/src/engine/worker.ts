// A worker's first message is the compiled library, and each later one is a job.

import { initSync } from "../../wasm/unlit.js";
import { jobs, type Request, type Response } from "./jobs";

function run({ job, args }: Request): Response {
  try {
    return { result: (jobs[job] as (...args: unknown[]) => unknown)(...args) };
  } catch (thrown) {
    return { thrown };
  }
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else self.postMessage(run(data));
};
