// The one cell of the board that takes the keyboard's focus, and the keys that move it.

import type { RefObject } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Arrangement, Spot } from "../../model/arrangement";

const ROWS_IN_PAGE = 10;

/** It stays the same when the puzzle changes a little, and so the focus stays too. */
export function idOf({ light, button }: Spot): string {
  return light === undefined ? `button ${button}` : `light ${light}`;
}

export function useCursor({ rows, spots }: Arrangement, board: RefObject<HTMLElement | null>) {
  const [id, setId] = useState<string>();
  const spot = useMemo(() => spots.find((spot) => idOf(spot) === id) ?? spots[0], [spots, id]);
  const moveTo = useCallback((spot: Spot) => setId(idOf(spot)), []);

  // A cell that is out of sight exists only once it is the cursor, so the focus follows later.
  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    if (wantsFocus.current) board.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    wantsFocus.current = false;
  }, [id]);

  const onKeyDown = (event: KeyboardEvent) => {
    const next = spot && !event.altKey && spotAfter(event.key, rows, spot);
    if (!next) return;
    event.preventDefault();
    wantsFocus.current = next !== spot;
    moveTo(next);
  };
  return { spot, moveTo, onKeyDown };
}

function spotAfter(key: string, rows: Spot[][], from: Spot): Spot | undefined {
  const index = rows.findIndex((row) => row.includes(from));
  const row = rows[index] ?? [];
  const along = (steps: number) => row[row.indexOf(from) + steps] ?? from;
  const down = (steps: number) => {
    const others = rows[Math.min(Math.max(index + steps, 0), rows.length - 1)] ?? [];
    const distance = (spot: Spot) => Math.abs(spot.x - from.x);
    return others === row ? from : others.toSorted((a, b) => distance(a) - distance(b))[0];
  };
  const moves: Record<string, () => Spot | undefined> = {
    ArrowLeft: () => along(-1),
    ArrowRight: () => along(1),
    ArrowUp: () => down(-1),
    ArrowDown: () => down(1),
    PageUp: () => down(-ROWS_IN_PAGE),
    PageDown: () => down(ROWS_IN_PAGE),
    Home: () => row[0],
    End: () => row.at(-1),
  };
  return moves[key]?.();
}
