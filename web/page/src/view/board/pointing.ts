// What the mouse, a finger and the keyboard's focus do to a cell.

import type { Spot } from "../../model/arrangement";
import { activity, click, pointed, spread } from "../../model/board";
import { game } from "../../model/session";

/** Where the mouse went down, and whether it has since left that spot. */
let stroke: { from: Spot; hasMoved: boolean } | undefined;

export function handlersOf(spot: Spot, onFocus: (spot: Spot) => void) {
  const pointAway = () => (pointed.value = undefined);
  return {
    onClick(event: MouseEvent) {
      const isByKey = event.detail === 0;
      if (isByKey || !stroke?.hasMoved) click(spot, event.shiftKey);
    },
    onContextMenu(event: MouseEvent) {
      if (game.value.states === 2) return;
      event.preventDefault();
      click(spot, true);
    },
    onPointerDown(event: PointerEvent) {
      const paints = event.pointerType === "mouse" && event.button === 0;
      stroke = paints && activity.value === "set" ? { from: spot, hasMoved: false } : undefined;
    },
    onPointerEnter(event: PointerEvent) {
      pointed.value = spot.button;
      if (event.buttons !== 1) stroke = undefined;
      if (!stroke) return;
      if (!stroke.hasMoved) click(stroke.from, event.shiftKey);
      stroke.hasMoved = true;
      spread(stroke.from, spot);
    },
    onPointerLeave: pointAway,
    onFocus({ currentTarget }: { currentTarget: Element }) {
      onFocus(spot);
      if (currentTarget.matches(":focus-visible")) pointed.value = spot.button;
    },
    onBlur: pointAway,
  };
}
