// Pasted text and opened files.

import { createGame } from "../engine/game";
import { Lane } from "../engine/lane";
import { Refusal } from "../engine/refusal";
import type { Content, Found, Reading, ReadingOptions, Settings } from "../engine/types";
import { atAnySize, become, choose, isWired, lightsOf, NO_PRESS } from "./puzzle";
import { refitted } from "./refit";
import { attempt, game, notice } from "./session";

const MOST_MEGABYTES = 16;

const lane = new Lane();

/** What the player has said of a text, by the library's names for the settings. Empty is unsaid. */
export type Answers = Partial<
  Record<
    | "preset"
    | "states"
    | "size"
    | "lit"
    | "hole_mark"
    | "header"
    | "index"
    | "graph_format"
    | "batch"
    | "directed",
    string
  >
>;

/** What a text says of itself, if it does. */
async function contentOf(source: Blob): Promise<Content | undefined> {
  const opening = await source.slice(0, 200).text();
  if (opening.includes("unlit-puzzle")) return "puzzle";
  return opening.startsWith("%%MatrixMarket") ? "matrix" : undefined;
}

/** A text that was read, and as what. */
export interface Result extends Reading {
  content: Content;
  /** Whether its boards are for this puzzle at another size. */
  isResized?: boolean;
  /** Why it is not a board, if it was not said to be anything else. */
  asBoard?: Refusal;
}

/** Reads a text as a board, or else as a wiring or a graph if it could be one of those. */
export async function readUnsaid(
  signal: AbortSignal,
  source: Blob,
  answers: Answers,
): Promise<Result> {
  try {
    return await read(signal, source, (await contentOf(source)) ?? "board", answers);
  } catch (thrown) {
    const asBoard = Refusal.of(thrown);
    const opening = await source.slice(0, 4000).text();
    const hasNames = /[\p{L}2-9]/u.test(opening) && litSymbolsIn(asBoard).length < 2;
    const others: Content[] = opening.includes(":") ? ["wiring", "graph"] : ["graph", "wiring"];
    for (const content of hasNames ? others : []) {
      const result = await read(signal, source, content, answers).catch(() => undefined);
      if (result) return { ...result, asBoard };
    }
    throw asBoard;
  }
}

/** The symbols that a refusal offers as the lit one. */
export function litSymbolsIn({ wording }: Refusal): string[] {
  return wording.flatMap((part) =>
    typeof part === "object" && "setting" in part && part.setting === "lit" && part.value
      ? [part.value]
      : [],
  );
}

export async function read(
  signal: AbortSignal,
  source: Blob,
  content: Content,
  answers: Answers,
): Promise<Result> {
  if (source.size > MOST_MEGABYTES << 20) {
    const advice = "the unlit command line reads far larger ones";
    throw new Refusal(`this page reads files of up to ${MOST_MEGABYTES} MB; ${advice}`);
  }
  const bytes = new Uint8Array(await source.arrayBuffer());
  const given = optionsOf(answers);
  const under = async (settings: Settings) => ({
    ...(await lane.ask(signal, "read", bytes, { ...settings, ...given, content })),
    content,
  });

  const own = given.states ? { ...game.peek().settings, symbols: undefined } : game.peek().settings;
  if (content === "puzzle" || given.preset) return under({});
  if (content === "stencil") return under({ ...own, ...NO_PRESS });
  if (isNewPuzzle(content))
    return under({ ...lightsOf(own), stops: undefined, lit_only: undefined });
  if (content !== "board") return under(own);

  // A board is for this puzzle, or for its like at another size, or brings its wiring as a Flip ID.
  return under(own)
    .catch(async () => ({ ...(await under(atAnySize(own))), isResized: true }))
    .catch(async (refusal: unknown) => {
      const flip = await under({ preset: "flip" }).catch(() => undefined);
      if (flip?.found.every(({ settings }) => isWired(settings))) return flip;
      throw refusal;
    });
}

function isNewPuzzle(content: Content): boolean {
  return ["puzzle", "wiring", "graph", "matrix"].includes(content);
}

export function use({ settings, board }: Found, { content, isResized }: Result): void {
  attempt(() => {
    const [before, found] = [game.value, createGame(settings)];
    if (!board) return isNewPuzzle(content) ? choose(found) : become(found);
    if (!isResized) return choose(found, Uint8Array.from(board));

    // Holes, dead buttons and costs would change the board that was read, so only the goal comes along.
    const { goal, holes, dead, costs } = before.settings;
    const hasPattern = Array.isArray(goal) && !found.settings.goal;
    choose(
      hasPattern
        ? createGame({ ...settings, goal: refitted(before, settings).game.settings.goal })
        : found,
      Uint8Array.from(board),
    );
    const remarks = [
      hasPattern && "The goal was drawn for another size. What fits of it is kept, so check it.",
      (holes ?? dead ?? costs) &&
        "The old holes, dead buttons and costs do not fit this board. Undo brings them back.",
    ];
    notice.value = remarks.filter(Boolean).join(" ") || undefined;
  });
}

function optionsOf({ states, size, header, index, batch, directed, ...texts }: Answers) {
  const options: Partial<ReadingOptions> = {
    ...texts,
    states: states ? Number(states) : undefined,
    size: size ? sizeOf(size) : undefined,
    header: header ? header === "yes" : undefined,
    index: index ? index === "yes" : undefined,
    batch: batch ? true : undefined,
    directed: directed ? true : undefined,
  };
  const said = Object.entries(options).filter(([, value]) => value !== "" && value !== undefined);
  return Object.fromEntries(said) as Partial<ReadingOptions>;
}

function sizeOf(text: string): Settings["size"] {
  const [, rows, cols = rows] = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text) ?? [];
  if (!rows) throw new Refusal("write ", { setting: "size", value: null }, " as 5, or as 4x6");
  return [Number(rows), Number(cols)];
}
