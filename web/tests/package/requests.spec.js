// The table of requests that every front end answers alike.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as unlit from "../../package/dist/index.js";
import { ROOT } from "../command-line.js";

const LINES = readFileSync(`${ROOT}/tests/requests.jsonl`, "utf8").trimEnd().split("\n");

test("each request gets its answer or its error", async () => {
  await unlit.init();
  for (const line of LINES) {
    const { call, board = null, options, answer, error, says } = JSON.parse(line);
    const takesBoard = !["analyze", "generate"].includes(call);
    const ask = () => (takesBoard ? unlit[call](board, options) : unlit[call](options));
    if (answer) {
      expect([ask()].flat()[0], line).toMatchObject(answer);
    } else {
      const refusal = { kind: error, message: expect.stringContaining(says) };
      expect(ask, line).toThrow(expect.objectContaining(refusal));
    }
  }
});
