// Patterns as lists of cells, which are easier to edit than rows.

import type { Pattern } from "../engine/types";

/** A state, or `null` for any. */
export type Cell = number | null;

export interface Sides {
  rows: number;
  cols: number;
}

export function cellsOf(pattern: Pattern = []): Cell[] {
  const ofDigits = (row: string) => Array.from(row, (digit) => (digit === "?" ? null : +digit));
  return pattern.flatMap((row) => (typeof row === "string" ? ofDigits(row) : row));
}

export function sidesOf(pattern: Pattern): Sides {
  return { rows: pattern.length, cols: pattern[0]?.length ?? 0 };
}

export function patternOf(cells: readonly Cell[], cols: number): Pattern {
  return range(cells.length / cols).map((row) => cells.slice(row * cols, (row + 1) * cols));
}

/** A pattern that marks cells, unless it would mark none. */
export function marking(cells: readonly Cell[], cols: number): Pattern | undefined {
  return cells.some(Boolean) ? patternOf(cells, cols) : undefined;
}

/** The cells on a grid of other sides, where new ones are 0. They keep to its top left or middle. */
export function resized(cells: ArrayLike<Cell>, from: Sides, to: Sides, centred = false): Cell[] {
  const down = centred ? (to.rows - from.rows) / 2 : 0;
  const right = centred ? (to.cols - from.cols) / 2 : 0;
  return range(to.rows * to.cols).map((cell) => {
    const [row, col] = [Math.floor(cell / to.cols) - down, (cell % to.cols) - right];
    const old = col >= 0 && col < from.cols ? cells[row * from.cols + col] : undefined;
    return old === undefined ? 0 : old;
  });
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
