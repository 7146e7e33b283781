// The module and the command line give the same JSON.

import { expect, test } from "@playwright/test";
import { analyze, generate, init, solve, Solver } from "../../package/dist/index.js";
import { unlit } from "../command-line.js";

const DIALS = "lights: left right middle\nA: left=+2 right=-1\nB: left middle\nC: middle=-1 right";

const PUZZLES = {
  "the default": {},
  "a preset with masks": { preset: "merlin" },
  "a uniform goal": { preset: "poj1753" },
  plus: { rule: "plus", size: [9, 9] },
  "plus, past a word": { rule: "plus", size: [3, 71] },
  queen: { rule: "queen", size: [5, 7] },
  "a torus": { rule: "plus", size: 6, topology: "torus" },
  "a Klein bottle": { rule: "knight", size: [5, 6], topology: "klein" },
  "a stencil": { stencil: "110/011/001", size: [6, 5], topology: "mobius" },
  "holes and dead buttons": { rule: "king", size: 3, holes: "100/000/000", dead: "000/010/001" },
  "an open goal": { rule: "plus", size: 3, goal: "1??/?0?/??1" },
  "three states": { preset: "lights-out-2000" },
  "six states": { rule: "x", size: [3, 4], states: 6 },
  "twelve states, both ways": { rule: "plus", size: [2, 3], states: 12, reversible: true },
  symbols: { rule: "plus", size: 3, symbols: ["1", "2", "3", "4"], goal: "4" },
  "a hexagon": { shape: "hexagon", size: 3 },
  "a triangle with a hole": { shape: "triangle", size: 3, states: 3, holes: "0/01/000" },
  lines: { rule: "lines", size: [4, 5] },
  "a window": { window: "111/010", size: [4, 5] },
  dials: { wiring: DIALS, states: 4, reversible: true },
  "a graph": { graph: "a b\nb c\nc d\nd a\nd e\ne f" },
  "a graph's neighbors": { graph: "a b\nb c\nc d\nd e", rule: "neighbors" },
  "a directed graph": { graph: "a b\nb c\nc a\nc d", directed: true },
  "a matrix": { matrix: "1 0 2 0\n0 1 1 0\n2 0 1 1", states: 3 },
};

/** The lines of JSON that the command prints for these options. */
function printed(command, { wiring, graph, matrix, ...options }) {
  const file = Object.entries({ wiring, graph, matrix }).find(([, text]) => text);
  const spell = { size: "x", symbols: ",", fewest: ".." };
  const flags = Object.entries(options).map(([key, value]) => {
    const flag = `--${key.replaceAll("_", "-")}`;
    return value === true ? flag : `${flag}=${[value].flat().join(spell[key])}`;
  });
  const running = ["--format=json", "--time-limit=none", "--threads=1", "--quiet"];
  const args = [command, ...flags, ...(file ? [`--${file[0]}=-`] : []), ...running];
  return unlit(args, file?.[1]).trimEnd().split("\n").map(JSON.parse);
}

const untimed = (options) => ({ ...options, time_limit: Infinity });

/** Boards as the command line types them, each also with one light changed. */
function typedBoards(puzzle) {
  const { states } = analyze(puzzle);
  return generate({ ...puzzle, seed: 5, count: 2 }).flatMap(({ board }) => {
    const rows = board.map((row) => row.split(states > 10 ? " " : "").map(Number));
    const changed = rows.with(-1, rows.at(-1).with(-1, (rows.at(-1).at(-1) + 1) % states));
    const named = (state) => puzzle.symbols?.[state] ?? state;
    const typed = (rows) => rows.map((row) => row.map(named).join(" ")).join("/");
    return [rows, changed].map((rows) => ({ rows, text: typed(rows) }));
  });
}

test.beforeAll(() => init());

for (const [name, puzzle] of Object.entries(PUZZLES)) {
  test(name, () => {
    const seeded = { ...puzzle, seed: 2n ** 64n - 1n, count: 3 };
    expect(generate(untimed(seeded))).toEqual(printed("generate", seeded));
    const questions = { ...puzzle, quiet_patterns: true };
    expect([analyze(untimed(questions))]).toEqual(printed("analyze", questions));

    const solver = new Solver(untimed(puzzle));
    for (const { rows, text } of typedBoards(puzzle)) {
      for (const wanted of [{}, { nearest: true }, { limit: 3 }]) {
        const expected = printed("solve", { ...puzzle, ...wanted, board: text });
        expect([solve(text, untimed({ ...puzzle, ...wanted }))].flat()).toEqual(expected);
        expect([solver.solve(rows, wanted)].flat()).toEqual(expected);
      }
    }
  });
}

test("39×39, whose 2^32 solutions no 32-bit number counts, with a limit of one", () => {
  const options = { rule: "plus", size: 39, limit: 1 };
  const board = generate({ rule: "plus", size: 39, seed: 39 })[0].board.join("/");
  const answers = solve(board, untimed(options));
  expect(answers).toMatchObject([{ status: "optimal", nullity: 32 }]);
  expect(answers).toEqual(printed("solve", { ...options, board }));
});

test("other kinds of solution", () => {
  for (const wanted of [{ all: true }, { any: true }, { method: "bfs" }, { method: "gauss" }]) {
    const options = { rule: "plus", size: 4, all_on: true, ...wanted };
    expect([solve(null, options)].flat()).toEqual(printed("solve", options));
  }
});

test("a distribution and a worst case", () => {
  const options = { preset: "lights-out", distribution: true, worst: true };
  expect([analyze(untimed(options))]).toEqual(printed("analyze", options));
});

test("packs of levels", () => {
  for (const pack of [{ fewest: 7 }, { fewest: [2, 6], unique: true, distinct: true }]) {
    const options = { preset: "lights-out", seed: 1, count: 6, ...pack };
    expect(generate(untimed(options))).toEqual(printed("generate", options));
  }
});
