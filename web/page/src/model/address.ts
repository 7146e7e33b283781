// Keeps the address and the position alike. The browser's entry for that address also holds what
// can be undone and redone, so that a reload or Back brings all of it back.

import { effect } from "@preact/signals";
import { createGame, type Game } from "../engine/game";
import { Refusal } from "../engine/refusal";
import type { Settings } from "../engine/types";
import { decodeLink, encodeLink } from "./link";
import { OPENING, type Position } from "./position";
import { chapter, MOST_UNDONE, notice, type Timeline, timeline, travel } from "./session";

const RETRY_MS = 1000;
const VERSION = 1;
/** The boards in an entry have about this many cells at most, since browsers limit its size. */
const MOST_CELLS = 400_000;

type Stored = Omit<Position, "game"> & { game: string };

interface Entry {
  version: number;
  link: string;
  past: Stored[];
  future: Stored[];
}

/** What is still to be written, with no more than the latest timeline of each chapter. */
const unwritten: { chapter: number; timeline: Timeline }[] = [];
let writtenChapter = chapter.peek();
/** What the address last gave. A damaged address stays until the first change. */
let opened = timeline.peek();

export async function followAddress(): Promise<void> {
  await open([]);
  addEventListener("popstate", () => {
    const { past, present } = timeline.peek();
    unwritten.length = 0;
    void open([...past, present]);
  });
  effect(() => {
    const wanted = { chapter: chapter.value, timeline: timeline.value };
    if (wanted.timeline === opened) return;
    const isIdle = unwritten.length === 0;
    if (unwritten.at(-1)?.chapter === wanted.chapter) unwritten.pop();
    unwritten.push(wanted);
    if (isIdle) void write();
  });
}

export async function addressOf(position: Position): Promise<string> {
  return new URL(`#${await encodeLink(position)}`, location.href).href;
}

/** `before` is what undo leads back to, if the address is a new one. */
async function open(before: Position[]): Promise<void> {
  const link = location.hash.slice(1);
  const entry = history.state as Entry | null;
  const isKnown = entry?.version === VERSION && entry.link === link;
  try {
    const present = link ? await decodeLink(link) : OPENING;
    if (link !== location.hash.slice(1)) return;
    const games = new Map([[present.game.file, present.game]]);
    const restored = (stored: Stored): Position => ({
      ...stored,
      game: gameOf(stored.game, games),
    });
    const past = isKnown ? entry.past.map(restored) : [...before, ...pressByPress(present)];
    opened = {
      past: past.slice(-MOST_UNDONE),
      present,
      future: isKnown ? entry.future.map(restored) : [],
    };
    travel(opened);
  } catch (thrown) {
    notice.value = Refusal.of(thrown);
  }
}

function gameOf(file: string, games: Map<string, Game>): Game {
  const game = games.get(file) ?? createGame(JSON.parse(file) as Settings);
  games.set(file, game);
  return game;
}

/** The positions of a game before each of its last moves, so that those of a link can be undone. */
function pressByPress(position: Position): Position[] {
  const counts = Array.from(position.moves.keys()).slice(-MOST_UNDONE);
  return counts.map((count) => ({
    ...position,
    walk: undefined,
    moves: position.moves.slice(0, count),
  }));
}

async function write(): Promise<void> {
  for (let wanted = unwritten[0]; wanted; wanted = unwritten[0]) {
    const link = await encodeLink(wanted.timeline.present);
    if (wanted !== unwritten[0]) continue;
    const isWritten = tryToWrite(
      wanted.chapter === writtenChapter ? "replaceState" : "pushState",
      entryOf(link, wanted.timeline),
    );
    if (isWritten) {
      writtenChapter = wanted.chapter;
      unwritten.shift();
    } else {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Browsers ration these changes: Safari throws, and the others ignore the call. */
function tryToWrite(how: "pushState" | "replaceState", entry: Entry): boolean {
  try {
    history[how](entry, "", `#${entry.link}`);
  } catch {
    return false;
  }
  return location.hash.slice(1) === entry.link;
}

function entryOf(link: string, { past, future }: Timeline): Entry {
  const nearest = (positions: readonly Position[]) => {
    const stored: Stored[] = [];
    let cells = 0;
    for (const position of positions) {
      cells += position.start.length + position.moves.length + position.game.file.length;
      if (cells > MOST_CELLS) break;
      stored.push({ ...position, game: position.game.file });
    }
    return stored;
  };
  return {
    version: VERSION,
    link,
    past: nearest(past.toReversed()).reverse(),
    future: nearest(future),
  };
}
