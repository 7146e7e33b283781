// What the package takes, and how it refuses the rest.

import { expect, test } from "@playwright/test";
import * as unlit from "../../package/dist/index.js";

const { analyze, apply, explain, generate, init, masks, solve, Solver, UnlitError } = unlit;

test.beforeAll(() => init());

test("it publishes only what its manual names", () => {
  const names = "Solver UnlitError analyze apply explain generate init masks solve".split(" ");
  expect(Object.keys(unlit)).toEqual(names);
});

test("a board may be a text, rows, or one list", () => {
  const flat = [0, 1, 0, 1, 1, 0, 0, 1, 1];
  const rows = [flat.slice(0, 3), flat.slice(3, 6), flat.slice(6)];
  const lit = rows.map((row) => row.map(Boolean));
  for (const board of [
    ".#.\n##.\n.##",
    "\uFEFF010/110/011",
    ["010", "110", "011"],
    rows,
    lit,
    flat,
    new Uint8Array(flat),
    new Int32Array(flat),
    Buffer.from(flat),
  ]) {
    expect(solve(board, { rule: "plus", size: 3 }).count).toBe(4);
  }
});

test("a text is in the symbols, but numbers in a list are states from 0", () => {
  const solver = new Solver({ rule: "plus", size: [1, 1], symbols: ["1", "2", "3"] });
  expect([solver.solve("1").count, solver.solve([1]).count]).toEqual([0, 2]);
});

test("a string that is one cell is a symbol", () => {
  const options = { wiring: "A: a b\nB: b", symbols: ["1", "2", "3"] };
  expect(solve({ a: "1", b: "1" }, options).count).toBe(0);
  expect(solve([["1", "3"]], options).count).toBe(1);
});

test("a Map or a Set is read, and no other kind of object passes for an empty board", () => {
  const options = { wiring: "A: a b\nB: b c\nC: c" };
  for (const board of [{ a: 1 }, new Set(["a"]), new Map([["a", 1]])]) {
    expect(solve(board, options).count).toBe(3);
  }
  expect(solve({ a: 1 }, { ...options, costs: new Map([["A", 50]]) }).cost).toBe(52);
  expect(() => solve(Promise.resolve({ a: 1 }), options)).toThrow("a Promise is not read");
});

test("apply plays an answer, and masks say what each press does", () => {
  const [board, options] = ["010/110/011", { rule: "plus", size: 3 }];
  const answer = solve(board, options);
  expect(apply(board, answer, options).is_solved).toBe(true);
  expect(apply(board, answer.presses.slice(1), options).is_solved).toBe(false);
  expect(masks(options).map((mask) => mask.flat().join(""))[1]).toBe("111010000");
  expect(masks({ wiring: "A: a b=-1\nB: b", states: 3 })).toEqual([
    [1, 2],
    [0, 1],
  ]);
});

test("explain gives data and text", () => {
  expect(explain("010/110/011", { rule: "plus" }).text).toContain("4 presses");
  expect(explain(null, { preset: "lights-out", chase: true }).table).toHaveLength(7);
});

test("a freed solver says so", () => {
  const solver = new Solver({ size: 2 });
  solver.free();
  solver.free();
  expect(() => solver.solve("01/10")).toThrow("has been freed");
});

test("a search that runs out of time gives bounds", () => {
  const answer = solve(null, { all_on: true, rule: "plus", size: 159, time_limit: 0.05 });
  expect(answer.status).toBe("feasible");
  expect(answer.lower_bound).toBeLessThan(answer.count);
});

test("with no seed, the boards differ", () => {
  const options = { rule: "plus", size: 12 };
  expect(generate(options)).not.toEqual(generate(options));
});

const REFUSALS = [
  [() => solve("XO/OX"), "input", `say lit: "X" or lit: "O"`],
  [() => solve("010101010"), "input", "say size: 3 or size: [1, 9]"],
  [
    () => solve("01/10", { rules: "plus" }),
    "input",
    "no option 'rules' here; choose among all, all_on",
  ],
  [() => solve("01/10", { size: "big" }), "input", "size: 'big' is no size"],
  [() => solve("01/10", { rule: "plush" }), "input", "rule: "],
  [() => solve("01/10", { time_limit: NaN }), "input", "time_limit: NaN"],
  [() => solve("01/10", { time_limit: -1 }), "input", "time_limit: "],
  [() => solve("01/10", { limit: 0 }), "input", "limit: "],
  [() => solve("01/10", { any: true, all: true }), "input", "exclude each other"],
  [() => solve("01/10", { stencil: "1", wiring: "A: a" }), "input", "keep one"],
  [() => solve("01/10", null), "input", "options are an object"],
  [() => solve(), "input", "or say all_on"],
  [() => solve(7), "input", "board: "],
  [() => analyze({ graph: "hub gate\n1 2\n2 3" }), "input", "header: true"],
  [() => solve([[0, 1], [1]]), "input", "row"],
  [() => solve("01/10", { rule: "plus", method: "parity" }), "unsupported", "does not fit"],
  [() => analyze({ size: 10_000, states: 3 }), "limit", "past the limit"],
  [() => generate({ seed: -1 }), "input", "seed: "],
  [() => generate({ fewest: "few" }), "input", "fewest: "],
  [() => new Solver({ size: 3 }).solve("01/10"), "input", "the board is 2×2"],
  [() => new Solver().solve("01/10", { rule: "plus" }), "input", "no option 'rule' here"],
];

test("bad input is an UnlitError that says what to do, and does no harm", () => {
  for (const [call, kind, words] of REFUSALS) {
    const error = thrownBy(call);
    expect(error, String(call)).toBeInstanceOf(UnlitError);
    expect({ kind: error.kind, message: error.message }, String(call)).toEqual({
      kind,
      message: expect.stringContaining(words),
    });
  }
  expect(solve("-+--/----/----/-+--").count).toBe(6);
});

function thrownBy(call) {
  try {
    return call();
  } catch (error) {
    return error;
  }
}
