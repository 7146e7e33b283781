// What the mouse, a finger and the keyboard's focus do to a cell.

import { arrangementOf, type Spot, spotsBetween } from "../../model/arrangement";
import { activity, click, pointed, spread } from "../../model/board";
import { game } from "../../model/session";

/** Where the mouse went down, where it was last, and whether it has left that first spot. */
let stroke: { from: Spot; last: Spot; hasMoved: boolean } | undefined;

export function handlersOf(spot: Spot, onFocus: (spot: Spot) => void) {
  const pointAway = () => (pointed.value = undefined);
  return {
    onClick(event: MouseEvent) {
      const isByKey = event.detail === 0;
      if (isByKey || !stroke?.hasMoved) click(spot, event.shiftKey);
    },
    onContextMenu(event: MouseEvent) {
      if (game.value.states === 2 && !game.value.isReversible) return;
      event.preventDefault();
      click(spot, true);
    },
    onPointerDown(event: PointerEvent) {
      const paints = event.pointerType === "mouse" && event.button === 0;
      stroke =
        paints && activity.value === "set"
          ? { from: spot, last: spot, hasMoved: false }
          : undefined;
    },
    onPointerEnter(event: PointerEvent) {
      pointed.value = spot.button;
      if (event.buttons !== 1) stroke = undefined;
      if (!stroke) return;
      if (!stroke.hasMoved) click(stroke.from, event.shiftKey);
      stroke.hasMoved = true;
      // A fast mouse is not seen on every spot that it crosses.
      for (const crossed of spotsBetween(arrangementOf(game.value), stroke.last, spot))
        spread(stroke.from, crossed);
      stroke.last = spot;
    },
    onPointerLeave: pointAway,
    onFocus({ currentTarget }: { currentTarget: Element }) {
      onFocus(spot);
      if (currentTarget.matches(":focus-visible")) pointed.value = spot.button;
    },
    onBlur: pointAway,
  };
}
