// The board as a grid of buttons. Of a large one only the part in sight exists, beside an overview.

import { useLayoutEffect } from "preact/hooks";
import { arrangementOf, type Spot } from "../../model/arrangement";
import {
  activity,
  isClickable,
  marks,
  reach,
  shown,
  spotlight,
  stayingWrong,
  tickedButtons,
} from "../../model/board";
import { isWon } from "../../model/play";
import { game } from "../../model/session";
import { Cell, type Mark } from "./Cell";
import { Links } from "./Miniature";
import { Overview } from "./Overview";
import { idOf, useCursor } from "./useCursor";
import { useViewport } from "./useViewport";

/** A board of no more spots than this is all there, for screen readers and for searching. */
const MOST_AT_ONCE = 900;

export function Board() {
  const arrangement = arrangementOf(game.value);
  const { outline, width, height, rows, spots, ofButton } = arrangement;
  const viewport = useViewport(arrangement);
  const cursor = useCursor(arrangement, viewport.ref);

  const lit = spotlight.value && ofButton.get(spotlight.value[0]);
  useLayoutEffect(() => lit && viewport.reveal(lit), [lit]);

  const isDrawn = (spot: Spot) =>
    spots.length <= MOST_AT_ONCE || spot === cursor.spot || viewport.shows(spot);
  const cellOf = (spot: Spot, col: number) =>
    isDrawn(spot) && (
      <Cell
        key={idOf(spot)}
        {...stateOf(spot)}
        col={col}
        isCursor={spot === cursor.spot}
        onFocus={cursor.moveTo}
      />
    );

  return (
    <>
      <div class="viewport" ref={viewport.ref} onScroll={viewport.measure}>
        <div
          class={`board ${outline}`}
          style={{ "--width": width, "--height": height }}
          role="grid"
          aria-label={activity.value === "goal" ? "Goal" : "Board"}
          aria-rowcount={rows.length}
          data-won={isWon.value || undefined}
          onKeyDown={cursor.onKeyDown}
        >
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <Links arrangement={arrangement} />
          </svg>
          {rows.map(
            (row, index) =>
              row.some(isDrawn) && (
                <div key={index} role="row" aria-rowindex={index + 1}>
                  {row.map(cellOf).filter(Boolean)}
                </div>
              ),
          )}
        </div>
      </div>
      {viewport.isPartial && <Overview sight={viewport.sight} onPick={viewport.centre} />}
    </>
  );
}

function stateOf(spot: Spot) {
  const { light = -1, button = -1 } = spot;
  const steps = marks.value.get(button);
  let mark: Mark | undefined = steps ? "due" : undefined;
  if (tickedButtons.value.has(button)) mark = "done";
  if (spotlight.value?.[0] === button) mark = "next";
  return {
    game: game.value,
    spot,
    state: shown.value[light],
    steps,
    mark,
    change: reach.value.get(light),
    staysWrong: stayingWrong.value.has(light),
    cost:
      game.value.settings.costs?.[button] ??
      (activity.value === "costs" && button >= 0 ? 1 : undefined),
    isEnabled: isClickable(spot),
  };
}
