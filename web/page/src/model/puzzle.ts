// Changing the puzzle. Each change mends the settings that depend on it, and keeps what it can of
// the board.

import { blankBoard, createGame, type Game } from "../engine/game";
import type { Board, Pattern, Settings } from "../engine/types";
import { RING } from "./gallery";
import { renamed } from "./names";
import { cellsOf, marking, patternOf, resized, type Sides } from "./patterns";
import { dealIfPlaying } from "./play";
import { attempt, commit, current, game } from "./session";
import { EMPTY, fitsTable, type Table, wiringOf, withDialCount } from "./table";

export type Form = "rectangle" | "hexagon" | "triangle" | "ring" | "wired";

/** Laid over settings, it takes away whatever says what a press does. */
export const NO_PRESS: Settings = {
  rule: undefined,
  stencil: undefined,
  window: undefined,
  wiring: undefined,
  graph: undefined,
  matrix: undefined,
  directed: undefined,
};

export function isWired({ wiring, graph, matrix }: Settings): boolean {
  return (wiring ?? graph ?? matrix) !== undefined;
}

/** Dials and switches have no usual rule, so their table is never folded away. */
export function showsTable(game: Game): boolean {
  return isWired(game.settings) && !game.hasGrid && fitsTable(game);
}

export function formOf(settings: Settings): Form {
  if (isWired(settings)) return "wired";
  const wraps = settings.topology === "cylinder" || settings.topology === "torus";
  return settings.shape ?? (wraps && settings.size?.[0] === 1 ? "ring" : "rectangle");
}

/** The settings without those that hold for one size only. */
export function atAnySize(settings: Settings): Settings {
  const goal = Array.isArray(settings.goal) ? undefined : settings.goal;
  return { ...settings, size: undefined, holes: undefined, dead: undefined, goal };
}

/** What the settings say of a light by itself. */
export function lightsOf(settings: Settings): Settings {
  const { states, symbols, reversible, goal } = atAnySize(settings);
  return { states, symbols, reversible, goal };
}

export function choose(chosen: Game): void {
  commit({ game: chosen, start: blankBoard(chosen), moves: [] });
  dealIfPlaying();
}

/** Lays settings over the puzzle's own. */
export function change(settings: Settings): void {
  replace({ ...game.value.settings, ...settings });
}

export function replace(settings: Settings): void {
  attempt(() => {
    const changed = createGame(settings);
    commit({ game: changed, start: carriedTo(changed), moves: [] });
    dealIfPlaying();
  });
}

export function setForm(form: Form): void {
  const usual: Record<Form, Settings> = {
    rectangle: { size: [5, 5], rule: "plus" },
    hexagon: { size: [3, 3], shape: "hexagon" },
    triangle: { size: [5, 5], shape: "triangle" },
    ring: RING,
    wired: { wiring: wiringOf(withDialCount(EMPTY, 4), game.value.states) },
  };
  replace({ ...lightsOf(game.value.settings), ...usual[form] });
}

export function setSize(to: Sides): void {
  const size: Settings["size"] = [to.rows, to.cols];
  attempt(() => {
    // A size that is past the limit is refused before any pattern grows to it.
    const bare = createGame({ ...atAnySize(game.value.settings), size });
    replace({ ...bare.settings, ...(bare.settings.shape ? {} : patternsAt(to)) });
  });
}

/** Sets what a press does on a grid. */
export function setPress(press: Pick<Settings, "rule" | "stencil" | "window">): void {
  const { rule, dead, topology } = game.value.settings;
  const keepsButtons = (rule === "lines") === (press.rule === "lines");
  change({
    ...NO_PRESS,
    ...press,
    dead: keepsButtons ? dead : undefined,
    topology: takesTopology(press) ? topology : undefined,
  });
}

export function takesTopology(settings: Settings): boolean {
  return !isWired(settings) && !settings.shape && !settings.window && settings.rule !== "lines";
}

export function setStates(states: number, names?: string[]): void {
  const { settings, goal: cells, cols } = game.value;
  const fit = (state: number | null) => state && Math.min(state, states - 1);
  let { goal } = settings;
  if (Array.isArray(goal)) goal = patternOf(cells.map(fit), cols);
  else if (typeof goal === "number") goal = Math.min(goal, states - 1);
  const symbols = names ?? (settings.symbols && renamed(settings.symbols, states));
  change({ states, symbols, goal, wiring: within(settings, states) });
}

export function setTable(table: Table): void {
  const { settings, states, isLight, isLive } = game.value;
  const keepsCounts =
    table.lights.length === isLight.length && table.buttons.length === isLive.length;
  const kept = keepsCounts ? settings : lightsOf(settings);
  replace({ ...kept, ...NO_PRESS, topology: undefined, wiring: wiringOf(table, states) });
}

/** The wiring, with no amount of a whole turn or more. */
function within({ wiring }: Settings, states: number): Settings["wiring"] {
  const buttons = wiring?.buttons.map(({ name, toggles }) => ({
    name,
    toggles: toggles
      .map(([light, amount]) => [light, amount % states] as const)
      .filter(([, amount]) => amount !== 0),
  }));
  return wiring && buttons && { ...wiring, buttons };
}

function patternsAt(to: Sides): Settings {
  const from = game.value;
  const { holes, dead, goal } = from.settings;
  const marks = (pattern?: Pattern) => marking(resized(cellsOf(pattern), from, to), to.cols);
  return {
    holes: marks(holes),
    dead: from.hasGrid ? marks(dead) : undefined,
    goal: Array.isArray(goal) ? patternOf(resized(from.goal, from, to), to.cols) : goal,
  };
}

function carriedTo(changed: Game): Board {
  const cells = resized(current.value, game.value, changed);
  const board = Uint8Array.from(cells, (state) => Math.min(state ?? 0, changed.states - 1));
  // This puts out the lights that have become holes.
  return changed.play(board, []);
}
