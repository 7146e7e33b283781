// A position as the text after the `#` of an address. People keep these, so every version that was
// ever written must stay readable. docs/web.md states the format.

import { fromBase64, through, toBase64Url } from "../engine/bytes";
import { createGame } from "../engine/game";
import { Refusal } from "../engine/refusal";
import type { Difficulty, Settings, Turn } from "../engine/types";
import { wrongLights } from "./plans";
import { OPENING, type Position } from "./position";

const VERSIONS = ["1", "2"];

/** A short link can unpack to any length. */
const MOST_BYTES = 16 << 20;

/** Buttons, lights and ticks count from 1. */
interface Contents extends Additions {
  puzzle: Settings;
  board: number[];
  /** Only a game has these. It is in play, unless it is paused. */
  presses?: Turn[];
}

/** What version 2 adds. A link that needs none of it is written as version 1. */
interface Additions {
  paused?: true;
  walk?: { presses: Turn[]; ticked: number[]; wrong: number[] };
  nearest?: true;
  difficulty?: Difficulty;
  back?: true;
}

const shifted = (turns: readonly Turn[], by: number) =>
  turns.map(([button, steps]): Turn => [button + by, steps]);
const counted = (places: readonly number[], by: number) => places.map((place) => place + by);

export async function encodeLink(position: Position): Promise<string> {
  const { game, mode, start, moves, walk, takesNearest, difficulty, turnsBack } = position;
  const additions: Additions = {
    paused: (mode === "set" && moves.length > 0) || undefined,
    walk: walk && {
      presses: shifted(walk.turns, 1),
      ticked: counted(walk.ticked, 1),
      wrong: counted(walk.wrong, 1),
    },
    nearest: takesNearest || undefined,
    difficulty: difficulty === OPENING.difficulty ? undefined : difficulty,
    back: turnsBack || undefined,
  };
  const contents: Contents = {
    puzzle: game.settings,
    board: Array.from(start),
    presses: mode === "play" || moves.length > 0 ? shifted(moves, 1) : undefined,
    ...additions,
  };
  const version = Object.values(additions).some(Boolean) ? 2 : 1;
  const json = new TextEncoder().encode(JSON.stringify(contents));
  return `v${version}.${toBase64Url(await through(new CompressionStream("deflate"), json))}`;
}

/** The link in a pasted address or message. A comment such as "#v1.2 of mine" is none. */
export function linkIn(text: string): string | undefined {
  return /#(v\d+\.(?:[\w-]{16,}|[\w-]*$))/.exec(text.trim())?.[1];
}

export async function decodeLink(link: string): Promise<Position> {
  const [, version, packed = ""] = /^v(\d+)\.(.*)$/.exec(link) ?? [];
  if (version && !VERSIONS.includes(version)) {
    throw new Refusal("This link was made by a later version of the page. Open it with that one.");
  }
  const contents = await unpacked(packed).catch(() => undefined);
  if (!isContents(contents)) {
    throw new Refusal("This link is damaged, perhaps cut short. Copy all of it, and try again.");
  }
  try {
    return positionOf(contents);
  } catch (thrown) {
    throw new Refusal("This link cannot be opened: ", ...Refusal.of(thrown).wording);
  }
}

/** The stream ends in a checksum, so damage is never read as another board. */
async function unpacked(packed: string): Promise<unknown> {
  const json = await through(new DecompressionStream("deflate"), fromBase64(packed), MOST_BYTES);
  return JSON.parse(new TextDecoder().decode(json));
}

function isWithin(number: unknown, least: number, most: number): boolean {
  return (
    typeof number === "number" && Number.isInteger(number) && least <= number && number <= most
  );
}

function isListOf(list: unknown, isItem: (item: unknown) => boolean): list is unknown[] {
  return Array.isArray(list) && list.every(isItem);
}

function areTurns(turns: unknown, mostSteps: number): turns is Turn[] {
  return isListOf(
    turns,
    (turn) =>
      Array.isArray(turn) &&
      isWithin(turn[0], 1, 2 ** 31) &&
      isWithin(turn[1], -mostSteps, mostSteps) &&
      turn[1] !== 0,
  );
}

function isContents(value: unknown): value is Contents {
  const {
    puzzle,
    board,
    presses = [],
    walk,
    difficulty = "easy",
  } = (value ?? {}) as Record<string, unknown>;
  const {
    presses: turns,
    ticked,
    wrong,
  } = (walk ?? { presses: [], ticked: [], wrong: [] }) as Record<string, unknown>;
  return (
    typeof puzzle === "object" &&
    isListOf(board, (state) => isWithin(state, 0, 255)) &&
    areTurns(presses, 1) &&
    areTurns(turns, 255) &&
    isListOf(ticked, (place) => isWithin(place, 1, turns.length)) &&
    new Set(ticked).size === ticked.length &&
    isListOf(wrong, (light) => isWithin(light, 1, board.length)) &&
    ["easy", "medium", "hard"].includes(difficulty as string)
  );
}

function positionOf({
  puzzle,
  board,
  presses,
  paused,
  walk,
  nearest,
  difficulty,
  back,
}: Contents): Position {
  const game = createGame(puzzle);
  const position: Position = {
    game,
    mode: presses && !paused ? "play" : "set",
    start: game.play(Uint8Array.from(board), []),
    moves: shifted(presses ?? [], -1),
    walk: walk && {
      turns: shifted(walk.presses, -1),
      ticked: counted(walk.ticked, -1),
      wrong: counted(walk.wrong, -1),
    },
    takesNearest: Boolean(nearest),
    difficulty: difficulty ?? OPENING.difficulty,
    turnsBack: Boolean(back),
  };
  // The library refuses a board or a press that does not fit the puzzle.
  const played = game.play(position.start, position.moves);
  if (position.walk) {
    const { turns, ticked, wrong } = position.walk;
    const left = wrongLights(game, game.play(played, turns));
    const isInOrder = !game.isOrdered || ticked.every((place, index) => place === index);
    if (left.length !== wrong.length || !isInOrder)
      throw new Refusal("its steps do not fit its board");
  }
  return position;
}
