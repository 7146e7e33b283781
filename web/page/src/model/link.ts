// A position as the text after the `#` of an address. People keep these, so every version that was
// ever written must stay readable. docs/web.md states the format.

import { fromBase64, through, toBase64Url } from "../engine/bytes";
import { createGame } from "../engine/game";
import { Refusal } from "../engine/refusal";
import type { Settings, Turn } from "../engine/types";
import type { Position } from "./session";

const VERSION = "1";

/** A short link can unpack to any length. */
const MOST_BYTES = 16 << 20;

interface Contents {
  puzzle: Settings;
  board: number[];
  /** Only a game in play has these. Their buttons count from 1. */
  presses?: Turn[];
}

export async function encodeLink({ game, mode, start, moves }: Position): Promise<string> {
  const contents: Contents = {
    puzzle: game.settings,
    board: Array.from(start),
    presses: mode === "play" ? moves.map(([button, steps]) => [button + 1, steps]) : undefined,
  };
  const json = new TextEncoder().encode(JSON.stringify(contents));
  return `v${VERSION}.${toBase64Url(await through(new CompressionStream("deflate"), json))}`;
}

/** The link in a pasted address or message. A comment such as "#v1.2 of mine" is none. */
export function linkIn(text: string): string | undefined {
  return /#(v\d+\.(?:[\w-]{16,}|[\w-]*$))/.exec(text.trim())?.[1];
}

export async function decodeLink(link: string): Promise<Position> {
  const [, version, packed = ""] = /^v(\d+)\.(.*)$/.exec(link) ?? [];
  if (version && version !== VERSION) {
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

function isContents(value: unknown): value is Contents {
  const { puzzle, board, presses = [] } = (value ?? {}) as Record<string, unknown>;
  const isWithin = (number: unknown, least: number, most: number) =>
    typeof number === "number" && Number.isInteger(number) && least <= number && number <= most;
  const isPress = (press: unknown) =>
    Array.isArray(press) && isWithin(press[0], 1, 2 ** 31) && (press[1] === 1 || press[1] === -1);
  return (
    typeof puzzle === "object" &&
    Array.isArray(board) &&
    board.every((state) => isWithin(state, 0, 255)) &&
    Array.isArray(presses) &&
    presses.every(isPress)
  );
}

function positionOf({ puzzle, board, presses }: Contents): Position {
  const game = createGame(puzzle);
  const moves = (presses ?? []).map(([button, steps]): Turn => [button - 1, steps]);
  if (!game.isReversible && moves.some(([, steps]) => steps < 0)) {
    throw new Refusal("it turns a button backwards, which its puzzle does not allow");
  }
  // The library refuses a board or a press that does not fit the puzzle.
  const start = game.play(Uint8Array.from(board), []);
  game.play(start, moves);
  return { game, mode: presses ? "play" : "set", start, moves };
}
