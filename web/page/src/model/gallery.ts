// The puzzles to start from.

import { blankBoard, createGame, type Game } from "../engine/game";
import type { Board, Settings } from "../engine/types";

export interface Exhibit {
  title: string;
  about: string;
  game: Game;
  /** The board in its picture. */
  sample: Board;
}

export const RING: Settings = { size: [1, 10], rule: "plus", topology: "cylinder" };

const DIALS: Settings = {
  states: 4,
  symbols: ["N", "E", "S", "W"],
  wiring: {
    lights: ["A", "B", "C", "D"],
    buttons: [
      {
        name: "A",
        toggles: [
          ["A", 1],
          ["B", 1],
        ],
      },
      {
        name: "B",
        toggles: [
          ["A", -1],
          ["B", 1],
          ["C", 1],
        ],
      },
      {
        name: "C",
        toggles: [
          ["C", 1],
          ["D", 1],
        ],
      },
      {
        name: "D",
        toggles: [
          ["A", 2],
          ["B", 1],
          ["D", 1],
        ],
      },
    ],
  },
};

const slider = (name: string, ...others: [string, number][]) => ({
  name,
  toggles: [[name, 1] as const, ...others],
});

const LOCK: Settings = {
  symbols: ["1", "2", "3", "4", "5", "6", "7"],
  goal: 3,
  reversible: true,
  stops: true,
  wiring: {
    lights: ["A", "B", "C", "D"],
    buttons: [slider("A", ["B", -1]), slider("B"), slider("C", ["A", 1]), slider("D", ["C", -1])],
  },
};

/** Its picture shows a dark board after these presses. */
function exhibit(title: string, about: string, settings: Settings, ...presses: number[]): Exhibit {
  const game = createGame(settings);
  const turns = presses.map((button) => [button, 1] as const);
  return { title, about, game, sample: game.play(blankBoard(game), turns) };
}

export const LIGHTS_OUT = exhibit(
  "Lights Out",
  "A press flips a light and its four neighbors.",
  { preset: "lights-out" },
  12,
);

export const GALLERY: Exhibit[] = [
  LIGHTS_OUT,
  exhibit("Mini Lights Out", "4×4, and the edges wrap round.", { preset: "mini-lights-out" }, 4),
  exhibit("Lights Out 2000", "Each light has three states.", { preset: "lights-out-2000" }, 11, 13),
  exhibit("Flip", "Simon Tatham's. Paste a game ID to open it.", { preset: "flip" }, 0, 18),
  exhibit("Merlin's Magic Square", "Light all but the middle.", { preset: "merlin" }, 0),
  exhibit("XL-25", "Knight's moves. Light them all.", { preset: "xl25" }, 12),
  exhibit(
    "Alien Tiles",
    "Rows and columns, in four states.",
    { preset: "alien-tiles" },
    16,
    32,
    32,
  ),
  exhibit("POJ 2965", "The Pilots Brothers' refrigerator.", { preset: "poj2965" }, 5),
  exhibit("Flip Game", "POJ 1753. Make them all alike.", { preset: "poj1753" }, 5, 15),
  exhibit("Hexagon", "Each light has six neighbors.", { shape: "hexagon", size: [3, 3] }, 12),
  exhibit("Ring of lamps", "A lamp flips itself and the two beside it.", RING, 0, 6),
  exhibit("Dials", "Dials or statues that turn each other.", DIALS, 0, 1, 2),
  exhibit(
    "Lock of sliders",
    "Sliders move each other, and stop at their ends.",
    LOCK,
    2,
    2,
    1,
    1,
    1,
    1,
    3,
  ),
  exhibit(
    "Line switches",
    "A switch for each row and column.",
    { rule: "lines", size: [4, 4] },
    1,
    6,
  ),
];

/** Two exhibits may have one puzzle, so the one that was chosen comes first. */
export function exhibitOf(game: Game): Exhibit | undefined {
  return (
    GALLERY.find((known) => known.game === game) ??
    GALLERY.find((known) => known.game.file === game.file.replace(',"stops":false', ""))
  );
}
