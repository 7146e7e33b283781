// Changing the puzzle. Each change mends the settings that depend on it, and keeps what it can of
// the board.

import { blankBoard, createGame, type Game } from "../engine/game";
import type { Board, Settings } from "../engine/types";
import { RING } from "./gallery";
import { renamed } from "./names";
import { patternOf, type Sides } from "./patterns";
import { dealIfNeeded } from "./play";
import { onBoard } from "./position";
import { carriedBoard, refitted, withoutPatterns } from "./refit";
import { attempt, beginChapter, commit, game, notice, position } from "./session";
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
  return { ...withoutPatterns(settings), size: undefined };
}

/** What the settings say of a light by itself. */
export function lightsOf(settings: Settings): Settings {
  const { states, symbols, reversible, stops, lit_only, goal } = atAnySize(settings);
  return { states, symbols, reversible, stops, lit_only, goal };
}

/** Dials may go all the way round or stop, and the answers differ, so the player must say. */
export function asksAboutStops(game: Game): boolean {
  return (
    showsTable(game) &&
    game.states > 2 &&
    game.settings.stops === undefined &&
    !game.settings.matrix
  );
}

/** Takes another puzzle, with a blank board unless one comes with it. */
export function choose(chosen: Game, board?: Board): void {
  beginChapter({
    game: chosen,
    ...onBoard(board ?? blankBoard(chosen)),
    ...(board && { mode: "set" }),
  });
  dealIfNeeded();
}

/** Lays settings over the puzzle's own. `lost` names what the caller had to leave out. */
export function change(settings: Settings, lost: string[] = []): void {
  attempt(() => become(createGame({ ...game.value.settings, ...settings }), lost));
}

/** Takes settings that may have other lights or buttons, and carries the patterns over. */
function reshape(settings: Settings, lost: string[] = []): void {
  attempt(() => {
    const { lit_only } = settings;
    const plain = refitted(game.value, { ...settings, lit_only: undefined });
    const keepsLitOnly = lit_only && hasOwnLights(plain.game);
    const changed = keepsLitOnly ? createGame({ ...plain.game.settings, lit_only }) : plain.game;
    become(changed, [...lost, ...plain.lost, ...(lit_only && !keepsLitOnly ? [LIT_ONLY] : [])]);
  });
}

const LIT_ONLY = "the rule that only lit buttons can be pressed";

/** Whether each button has a light of its own, which is either on or off. */
export function hasOwnLights({ settings }: Game): boolean {
  try {
    return Boolean(createGame({ ...settings, lit_only: true }));
  } catch {
    return false;
  }
}

/** A game or a walk goes on if the change leaves the board and all the presses as they were. */
export function become(changed: Game, lost: string[] = []): void {
  const { game: before, start, moves, walk } = position.value;
  const keepsMoves = isPlayedAlike(before, changed);
  const goalOf = ({ settings, goal }: Game) => (settings.goal === "uniform" ? "" : goal.join());
  const keepsWalk = keepsMoves && goalOf(before) === goalOf(changed);
  commit({
    game: changed,
    start: keepsMoves ? start : carriedBoard(before, start, changed),
    moves: keepsMoves ? moves : [],
    walk: keepsWalk ? walk : undefined,
  });
  const hadPresses =
    (!keepsMoves && moves.length > 0) || (!keepsWalk && Boolean(walk?.ticked.length));
  const all = [...lost, ...(hadPresses ? ["your presses so far"] : [])];
  if (all.length > 0)
    notice.value = `That change could not keep ${new Intl.ListFormat("en").format(all)}. Undo takes it back.`;
  dealIfNeeded();
}

function isPlayedAlike(a: Game, b: Game): boolean {
  const outline = ({ rows, cols, states, isReversible, isLight, isLive, settings }: Game) =>
    [
      rows,
      cols,
      states,
      isReversible,
      Boolean(settings.stops),
      Boolean(settings.lit_only),
      isLight,
      isLive,
    ].join();
  const press = (game: Game) => {
    const { rule, stencil, window, topology, graph, directed, matrix, wiring } = game.settings;
    const amounts = wiring && game.isLive.map((_, button) => [...game.toggles(button)]);
    return JSON.stringify([rule, stencil, window, topology, graph, directed, matrix, amounts]);
  };
  return outline(a) === outline(b) && press(a) === press(b);
}

export function setForm(form: Form): void {
  const usual: Record<Form, Settings> = {
    rectangle: { size: [5, 5], rule: "plus" },
    hexagon: { size: [3, 3], shape: "hexagon" },
    triangle: { size: [5, 5], shape: "triangle" },
    ring: RING,
    wired: {
      wiring: wiringOf(withDialCount(EMPTY, 4)),
      stops: game.value.settings.stops || undefined,
    },
  };
  reshape({ ...lightsOf(game.value.settings), ...usual[form] });
}

export function setSize({ rows, cols }: Sides): void {
  reshape({ ...game.value.settings, size: [rows, cols] });
}

/** Sets what a press does on a grid. */
export function setPress(press: Pick<Settings, "rule" | "stencil" | "window">): void {
  const { settings } = game.value;
  const topology = takesTopology(press) ? settings.topology : undefined;
  reshape(
    { ...settings, ...NO_PRESS, ...press, topology },
    topology === settings.topology ? [] : ["the joined edges"],
  );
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
  const wiring = within(settings, states);
  const lit_only = states === 2 ? settings.lit_only : undefined;
  const differs = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);
  const lost = [
    cells.some((state) => state !== fit(state)) && "the higher states in the goal",
    differs(
      wiring?.buttons.map((it) => it.toggles),
      settings.wiring?.buttons.map((it) => it.toggles),
    ) && "the larger amounts in the table",
    lit_only !== settings.lit_only && LIT_ONLY,
  ];
  change(
    { states, symbols, goal, wiring, lit_only },
    lost.filter((name) => name !== false),
  );
}

export function setTable(table: Table): void {
  const { settings, isLight, isLive } = game.value;
  const keepsCounts =
    table.lights.length === isLight.length && table.buttons.length === isLive.length;
  const size = keepsCounts ? settings.size : undefined;
  reshape({ ...settings, ...NO_PRESS, size, topology: undefined, wiring: wiringOf(table) });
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
