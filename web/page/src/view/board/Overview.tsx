import { arrangementOf, type Point } from "../../model/arrangement";
import { marks, shown } from "../../model/board";
import { game } from "../../model/session";
import { Miniature } from "./Miniature";
import type { Sight } from "./useViewport";

/** More marks than this would hide the board. */
const MOST_MARKS = 300;

interface OverviewProps {
  sight: Sight;
  onPick: (point: Point) => void;
}

/** All of a board that does not fit, with a frame round the part in sight. */
export function Overview({ sight: { left, top, right, bottom }, onPick }: OverviewProps) {
  const { width, height } = arrangementOf(game.value);
  const pick = (event: PointerEvent & { currentTarget: Element }) => {
    const box = event.currentTarget.getBoundingClientRect();
    const [across, down] = [event.clientX - box.left, event.clientY - box.top];
    if (event.buttons) onPick({ x: (across / box.width) * width, y: (down / box.height) * height });
  };
  const presses = marks.value.size > 0 && marks.value.size <= MOST_MARKS ? marks.value : undefined;
  const frame = {
    left: `${(100 * left) / width}%`,
    top: `${(100 * top) / height}%`,
    right: `${Math.max(0, 100 - (100 * right) / width)}%`,
    bottom: `${Math.max(0, 100 - (100 * bottom) / height)}%`,
  };
  return (
    <div class="overview">
      <div style={{ "--ratio": width / height }} onPointerDown={pick} onPointerMove={pick}>
        <Miniature game={game.value} board={shown.value} presses={presses} />
        <div class="frame" style={frame} />
      </div>
      <p>Scroll the board, or point at this map of it.</p>
    </div>
  );
}
