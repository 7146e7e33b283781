// The library's messages, with each setting spelled as the field that sets it here.

import type { Content, Mention, Wording } from "../engine/types";
import { capitalized } from "./words";

export const FIELDS = {
  costs: "Costs",
  lit_only: "Only lit buttons can be pressed",
  stops: "States stop at their ends",
  batch: "Several boards",
  directed: "Edges have a direction",
  graph_format: "Graph format",
  header: "First line is a header",
  index: "First column is an index",
  hole_mark: "Hole symbol",
  lit: "Lit symbol",
  reversible: "Buttons turn both ways",
  rule: "A press changes",
  size: "Size",
  states: "States",
  symbols: "Names of the states",
  topology: "Edges",
} as const;

export const CONTENTS: Record<Content, string> = {
  board: "Board",
  puzzle: "Puzzle file",
  wiring: "Wiring",
  graph: "Graph",
  matrix: "Matrix",
  goal: "Goal",
  stencil: "Stencil",
  holes: "Holes",
  dead: "Dead buttons",
};

interface MessageProps {
  wording: Wording;
  /** What a click on a setting would do, if it can do anything. */
  actionFor?: (mention: Mention) => (() => void) | undefined;
}

export function Message({ wording, actionFor }: MessageProps) {
  const parts = withoutSubjects(wording).map((part, index) => {
    if (typeof part === "string") return index === 0 ? capitalized(part) : part;
    const action = actionFor?.(part);
    if (!action) return `“${spelled(part)}”`;
    return (
      <button key={index} type="button" class="suggestion" onClick={action}>
        {spelled(part)}
      </button>
    );
  });
  return <span class="message">{parts}</span>;
}

/** A message stands beside its input here, so it need only say which of several boards it means. */
function withoutSubjects(wording: Wording): (string | Mention)[] {
  const isSubject = (part?: Wording[number]) => typeof part === "object" && "subject" in part;
  return wording.flatMap((part, index) => {
    if (isSubject(part)) return part.item === null ? [] : [`board ${part.item + 1}: `];
    return isSubject(wording[index - 1]) ? [] : [part];
  });
}

function spelled({ setting, value }: Mention): string {
  const known: Record<string, string | undefined> = { ...FIELDS, ...CONTENTS };
  const label = known[setting] ?? capitalized(setting.replaceAll("_", " "));
  return value === null ? label : `${label}: ${value}`;
}
