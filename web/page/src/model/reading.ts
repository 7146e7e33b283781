// Pasted text and opened files.

import { createGame } from "../engine/game";
import { Lane } from "../engine/lane";
import { Refusal } from "../engine/refusal";
import type { Content, Found, Reading, ReadingOptions, Settings } from "../engine/types";
import { atAnySize, isWired, lightsOf, NO_PRESS, replace } from "./puzzle";
import { attempt, commit, game } from "./session";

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
export async function contentOf(source: Blob): Promise<Content | undefined> {
  const opening = await source.slice(0, 200).text();
  if (opening.includes("unlit-puzzle")) return "puzzle";
  return opening.startsWith("%%MatrixMarket") ? "matrix" : undefined;
}

export async function read(
  signal: AbortSignal,
  source: Blob,
  content: Content,
  answers: Answers,
): Promise<Reading> {
  if (source.size > MOST_MEGABYTES << 20) {
    const advice = "the unlit command line reads far larger ones";
    throw new Refusal(`this page reads files of up to ${MOST_MEGABYTES} MB; ${advice}`);
  }
  const bytes = new Uint8Array(await source.arrayBuffer());
  const given = optionsOf(answers);
  const under = (settings: Settings) =>
    lane.ask(signal, "read", bytes, { ...settings, ...given, content });

  const own = given.states ? { ...game.peek().settings, symbols: undefined } : game.peek().settings;
  if (content === "puzzle" || given.preset) return under({});
  if (content === "stencil") return under({ ...own, ...NO_PRESS });
  if (["wiring", "graph", "matrix"].includes(content)) return under(lightsOf(own));
  if (content !== "board") return under(own);

  // A board is for this puzzle, or for its like at another size, or brings its wiring as a Flip ID.
  return under(own)
    .catch(() => under(atAnySize(own)))
    .catch(async (refusal: unknown) => {
      const flip = await under({ preset: "flip" }).catch(() => undefined);
      if (flip?.found.every(({ settings }) => isWired(settings))) return flip;
      throw refusal;
    });
}

export function use({ settings, board }: Found): void {
  if (!board) return replace(settings);
  attempt(() => {
    commit({ game: createGame(settings), mode: "set", start: Uint8Array.from(board), moves: [] });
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
