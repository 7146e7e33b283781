// A small picture of a board. All spots of one look make one path, so that any size draws quickly.

import { memo } from "preact/compat";
import { useMemo } from "preact/hooks";
import type { Layout } from "../../engine/types";
import { type Arrangement, arrangementOf, type Spot } from "../../model/arrangement";
import type { Cell } from "../../model/patterns";
import { isPlain, stateName } from "../words";

/** The colors for lit states, after which they repeat. */
const TONES = 6;
/** Past this width, writing would be too small to read. */
const WIDEST_WRITTEN = 12;
/** The same, for the picture of a witness, which is shown larger. */
const WIDEST_WEIGHTED = 24;
const WIDEST_SPACED = 40;

interface MiniatureProps {
  game: Layout;
  board?: ArrayLike<Cell>;
  /** The steps for each button that gets a dot. */
  presses?: ReadonlyMap<number, number>;
  /** The lights that get a ring, each with what to write on it, if anything. */
  ringed?: ReadonlyMap<number, string | undefined>;
  /** What to write on each spot, in the place of its state. */
  legend?: (spot: Spot) => string | number | undefined;
  /** With none, it is only an ornament. */
  label?: string;
}

export const Miniature = memo(function Miniature(props: MiniatureProps) {
  const { game, board, presses, ringed, legend, label } = props;
  const arrangement = arrangementOf(game);
  const { outline, width, height } = arrangement;
  const spots = useMemo(
    () => arrangement.spots.filter(({ light }) => light === undefined || game.isLight[light]),
    [game],
  );
  const toneAt = ({ light }: Spot) => (light === undefined ? "button" : toneOf(board?.[light]));
  const paths = new Map<string, string>();
  const draw = (look: string, { x, y }: Spot, shape: string) =>
    paths.set(look, `${paths.get(look) ?? ""}M${rounded(x)} ${rounded(y)}${shape}`);
  // A gap between cells that is thinner than a pixel only blurs them.
  const tile = outline === "square" && width > WIDEST_SPACED ? SHAPES.pixel : SHAPES[outline];
  for (const spot of spots) draw(toneAt(spot), spot, tile);
  for (const spot of spots) {
    if (presses?.has(spot.button ?? -1)) draw("press", spot, SHAPES.dot);
    if (ringed?.has(spot.light ?? -1)) draw("ringed", spot, SHAPES.ring);
  }

  const textAt = (spot: Spot) => {
    if (legend) return legend(spot);
    const { light = -1, button = -1 } = spot;
    const state = board?.[light];
    if (ringed) return ringed.get(light);
    if (presses) return game.states > 2 ? presses.get(button) : undefined;
    if (state === null) return "?";
    return state === undefined || isPlain(game) ? undefined : stateName(game, state).slice(0, 3);
  };
  return (
    <svg
      class="miniature"
      viewBox={`0 0 ${width} ${height}`}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <Links arrangement={arrangement} />
      {Array.from(paths, ([look, path]) => (
        <path key={look} data-tone={look} d={path} />
      ))}
      {width <= (ringed ? WIDEST_WEIGHTED : WIDEST_WRITTEN) &&
        spots.map(
          (spot) =>
            textAt(spot) && (
              <text
                x={spot.x}
                y={spot.y}
                data-tone={presses?.has(spot.button ?? -1) ? "press" : toneAt(spot)}
              >
                {textAt(spot)}
              </text>
            ),
        )}
    </svg>
  );
});

export function Links({ arrangement }: { arrangement: Arrangement }) {
  const path = arrangement.links.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`);
  return <path class="links" d={path.join("")} />;
}

export function toneOf(state: Cell | undefined = 0): string {
  if (state === null) return "any";
  return String(state && 1 + ((state - 1) % TONES));
}

const rounded = (length: number) => Math.round(length * 100) / 100;

const circle = (radius: number) =>
  `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Each is drawn from its middle. */
const SHAPES = {
  square: "m-.44-.44h.88v.88h-.88z",
  pixel: "m-.5-.5h1v1h-1z",
  hexagon: "m0-.52l.45.26v.52l-.45.26-.45-.26v-.52z",
  round: circle(0.46),
  dot: circle(0.36),
  ring: circle(0.35),
};
