// Where a puzzle's lights and buttons stand. Lengths are in cells.

import type { Layout } from "../engine/types";
import { range } from "./patterns";
import { formOf } from "./puzzle";
import { isPaired } from "./table";

export interface Point {
  x: number;
  y: number;
}

/** A light, a button, or both in one. Its point is its middle. */
export interface Spot extends Point {
  light?: number;
  button?: number;
  name: string;
  /** What is written on a button that is no light. */
  legend?: string;
  /** What is written beside a light, and how far from its middle. */
  caption?: Point & { text: string };
}

export interface Arrangement {
  outline: "square" | "hexagon" | "round";
  width: number;
  height: number;
  /** In reading order, which is also that of the arrow keys. */
  rows: Spot[][];
  spots: Spot[];
  ofButton: Map<number, Spot>;
  /** Lines to draw behind the spots. */
  links: [Spot, Spot][];
}

export const HEXAGON_HEIGHT = 2 / Math.sqrt(3);
/** Past this many lights, a circle leaves them too small. */
const MOST_ON_CIRCLE = 24;
/** From one named spot to the next, with room for a caption. */
const PITCH = 1.45;

const known = new WeakMap<Layout, Arrangement>();

export function arrangementOf(layout: Layout): Arrangement {
  const arrangement = known.get(layout) ?? arrange(layout);
  known.set(layout, arrangement);
  return arrangement;
}

/** The spots whose middles are near the straight line between two, both included. */
export function spotsBetween({ spots }: Arrangement, from: Point, to: Point): Spot[] {
  const NEAR = 0.45;
  const [across, down] = [to.x - from.x, to.y - from.y];
  return spots.filter(({ x, y }) => {
    const along = ((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2 || 1);
    const share = Math.min(Math.max(along, 0), 1);
    return Math.hypot(from.x + share * across - x, from.y + share * down - y) < NEAR;
  });
}

function arrange(layout: Layout): Arrangement {
  const { settings, cols, hasGrid, isHexagonal } = layout;
  const fitsCircle = cols >= 3 && cols <= MOST_ON_CIRCLE;
  if (settings.rule === "lines") return framed("square", withSwitches(layout));
  if (fitsCircle && hasGrid && formOf(settings) === "ring") return ring(cols);
  if (hasGrid) return framed(isHexagonal ? "hexagon" : "square", grid(layout));
  if (fitsCircle && settings.graph) return graph(settings.graph);
  return framed("round", lists(layout));
}

function grid({ rows, cols, isInside, isHexagonal, settings }: Layout): Spot[][] {
  // A shape's rows begin at different columns, so a player counts along the row.
  const along = settings.shape ? "light" : "column";
  return range(rows).map((row) =>
    range(cols)
      .filter((col) => isInside[row * cols + col])
      .map((col, place) => ({
        x: isHexagonal ? col - row / 2 : col,
        y: isHexagonal ? row * 0.75 * HEXAGON_HEIGHT : row,
        light: row * cols + col,
        button: row * cols + col,
        name: `Row ${row + 1}, ${along} ${place + 1}`,
      })),
  );
}

/** The lights, with a switch above each column and before each row. */
function withSwitches(layout: Layout): Spot[][] {
  const apart = -1.2;
  const above = range(layout.cols).map((x) => {
    return { x, y: apart, button: layout.rows + x, name: `Column ${x + 1}`, legend: "↓" };
  });
  const rows = grid(layout).map((lights, y) => [
    { x: apart, y, button: y, name: `Row ${y + 1}`, legend: "→" },
    ...lights.map((spot) => ({ ...spot, button: undefined })),
  ]);
  return [above, ...rows];
}

function ring(count: number): Arrangement {
  const numbers = range(count).map((lamp) => String(lamp + 1));
  const spots = circle(numbers).map((spot) => ({ ...spot, name: `Lamp ${spot.name}` }));
  return linked(
    framed("round", [spots]),
    range(count).map((at) => [at, (at + 1) % count]),
  );
}

function graph({ vertices, edges }: NonNullable<Layout["settings"]["graph"]>): Arrangement {
  const pairs = edges.map((edge) => edge.map((name) => vertices.indexOf(name)));
  return linked(framed("round", [circle(vertices)]), pairs);
}

/** Clockwise from the top. */
function circle(names: readonly string[]): Spot[] {
  const radius = Math.max(1.3, (names.length * 1.25) / (2 * Math.PI));
  return names.map((name, at) => {
    const angle = (2 * Math.PI * at) / names.length;
    const [x, y] = [Math.sin(angle), -Math.cos(angle)];
    const caption = { text: name, x: x * (name.length > 2 ? 1.1 : 0.75), y: y * 0.75 };
    return { x: x * radius, y: y * radius, light: at, button: at, name, caption };
  });
}

/** The lights, and below them the buttons, unless each light is its own. */
function lists({ isLight, isLive, lightNames, buttonNames }: Layout): Spot[][] {
  const lights = lightNames ?? isLight.map((_, light) => `Light ${light + 1}`);
  const buttons = buttonNames ?? isLive.map((_, button) => `Button ${button + 1}`);
  const arePaired = isPaired({ lights, buttons });
  const across = Math.max(6, Math.ceil(Math.sqrt(lights.length + buttons.length)));
  const wrapped = <T>(items: T[]) =>
    range(Math.ceil(items.length / across)).map((row) =>
      items.slice(row * across, (row + 1) * across),
    );
  const below = (text: string) => ({ text, x: 0, y: 0.68 });
  const rows: Omit<Spot, keyof Point>[][] = [
    ...wrapped(
      lights.map((name, light) => ({ name, light, button: arePaired ? light : undefined })),
    ),
    ...wrapped(arePaired ? [] : buttons.map((name, button) => ({ name, button, legend: "" }))),
  ];
  return rows.map((row, down) =>
    row.map((spot, along) => ({
      ...spot,
      x: (along - row.length / 2) * PITCH,
      y: down * PITCH,
      caption: below(spot.name),
    })),
  );
}

/** Moves the spots so that all of them, with their captions, lie right of and below the origin. */
function framed(outline: Arrangement["outline"], rows: Spot[][]): Arrangement {
  const spots = rows.flat();
  const extent = (axis: keyof Point, half: number, captionHalf: (text: string) => number) => {
    let [least, most] = [Infinity, -Infinity];
    for (const { caption, [axis]: at } of spots) {
      const [middle, reach] = caption ? [at + caption[axis], captionHalf(caption.text)] : [at, 0];
      least = Math.min(least, at - half, middle - reach);
      most = Math.max(most, at + half, middle + reach);
    }
    for (const spot of spots) spot[axis] -= least;
    return most - least;
  };
  const width = extent("x", 0.5, (text) => (text.length > 2 ? PITCH / 2 : 0.25));
  const height = extent("y", outline === "hexagon" ? HEXAGON_HEIGHT / 2 : 0.5, () => 0.25);
  const ofButton = new Map<number, Spot>();
  for (const spot of spots) if (spot.button !== undefined) ofButton.set(spot.button, spot);
  return { outline, width, height, rows, spots, ofButton, links: [] };
}

function linked(arrangement: Arrangement, pairs: number[][]): Arrangement {
  const links = pairs.map((pair) => pair.map((at) => arrangement.spots[at]) as [Spot, Spot]);
  return { ...arrangement, links };
}
