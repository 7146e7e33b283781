// The part of the board that is in sight. The styles decide how large a cell is.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arrangement, Point } from "../../model/arrangement";

/** In whole cells. */
export interface Sight {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Cells this far out of sight are drawn too, so that scrolling shows no gap. */
const MARGIN = 2;

export function useViewport({ width, height }: Arrangement) {
  const ref = useRef<HTMLDivElement>(null);
  const [sight, setSight] = useState<Sight>({ left: 0, top: 0, right: 30, bottom: 30 });
  const [isPartial, setPartial] = useState(false);
  const cellSide = () => (ref.current?.firstElementChild?.clientWidth ?? 0) / width;

  const measure = () => {
    if (!ref.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = ref.current;
    const side = cellSide();
    const now = {
      left: Math.floor(scrollLeft / side),
      top: Math.floor(scrollTop / side),
      right: Math.ceil((scrollLeft + clientWidth) / side),
      bottom: Math.ceil((scrollTop + clientHeight) / side),
    };
    setSight((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    setPartial(width * side > clientWidth + side / 2 || height * side > clientHeight + side / 2);
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [width, height]);

  const isWithin = ({ x, y }: Point, margin: number) =>
    x > sight.left - margin &&
    x < sight.right + margin &&
    y > sight.top - margin &&
    y < sight.bottom + margin;
  const centre = ({ x, y }: Point) => {
    const { clientWidth = 0, clientHeight = 0 } = ref.current ?? {};
    ref.current?.scrollTo(x * cellSide() - clientWidth / 2, y * cellSide() - clientHeight / 2);
  };
  const reveal = (point: Point) => {
    if (!isWithin(point, -MARGIN)) centre(point);
  };
  const shows = (point: Point) => isWithin(point, MARGIN);
  return { ref, sight, isPartial, measure, centre, reveal, shows };
}
