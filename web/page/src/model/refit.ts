// Carrying a board, and the settings that belong to single lights and buttons, to a changed puzzle.

import { createGame, type Game } from "../engine/game";
import type { Board, Settings } from "../engine/types";
import { type Cell, cellsOf, marking, patternOf, range } from "./patterns";

/** The settings without those that belong to single lights or buttons. */
export function withoutPatterns(settings: Settings): Settings {
  const goal = Array.isArray(settings.goal) ? undefined : settings.goal;
  return { ...settings, holes: undefined, dead: undefined, costs: undefined, goal };
}

/**
 * The puzzle with these settings and all the old one's patterns, as far as there is room for them.
 * `lost` names those for which there is not.
 */
export function refitted(from: Game, settings: Settings): { game: Game; lost: string[] } {
  // A size that is past the limit is refused before any pattern grows to it.
  const bare = createGame(withoutPatterns(settings));
  const [lights, buttons] = [lightSources(from, bare), buttonSources(from, bare)];
  const lost: string[] = [];
  const carry = (name: string, cells: readonly Cell[], sources: number[], usual: number) => {
    const kept = new Set(sources);
    if (cells.some((cell, at) => cell !== usual && !kept.has(at))) lost.push(name);
    return sources.map((source) => (source in cells ? (cells[source] as Cell) : usual));
  };

  const { holes, dead, costs, goal } = from.settings;
  const takesHoles = bare.settings.rule === "lines" || bare.isLight.length === bare.isLive.length;
  const carried: Settings = {
    holes: marking(carry("some holes", cellsOf(holes), takesHoles ? lights : [], 0), bare.cols),
    dead: marking(
      carry("some dead buttons", cellsOf(dead), buttons, 0),
      bare.hasGrid ? bare.cols : buttons.length,
    ),
    costs: costs && (carry("some costs", costs, buttons, 1) as number[]),
    goal: Array.isArray(goal)
      ? patternOf(carry("part of the goal", cellsOf(goal), lights, 0), bare.cols)
      : bare.settings.goal,
  };
  return { game: createGame({ ...bare.settings, ...carried }), lost };
}

export function carriedBoard(from: Game, board: Board, to: Game): Board {
  const cells = Uint8Array.from(lightSources(from, to), (source) =>
    Math.min(board[source] ?? 0, to.states - 1),
  );
  // This puts out the lights that have become holes.
  return to.play(cells, []);
}

/** For each new cell, the old one that it was, or −1. A hexagon grows from its middle. */
function lightSources(from: Game, to: Game): number[] {
  const isCentred = from.settings.shape === "hexagon" && to.settings.shape === "hexagon";
  const shift = isCentred ? (to.rows - from.rows) / 2 : 0;
  return range(to.rows * to.cols).map((cell) => {
    const [row, col] = [Math.floor(cell / to.cols) - shift, (cell % to.cols) - shift];
    const source = row * from.cols + col;
    return col >= 0 && col < from.cols && from.isInside[source] && to.isInside[cell] ? source : -1;
  });
}

function buttonSources(from: Game, to: Game): number[] {
  if (from.hasGrid && to.hasGrid) return lightSources(from, to);
  const [hadLines, hasLines] = [from, to].map(({ settings }) => settings.rule === "lines");
  const within = (index: number, count: number, first = 0) => (index < count ? first + index : -1);
  return to.isLive.map((_, button) => {
    if (hadLines !== hasLines) return -1;
    if (!hasLines) return within(button, from.isLive.length);
    return button < to.rows
      ? within(button, from.rows)
      : within(button - to.rows, from.cols, from.rows);
  });
}
