// The module's messages, which name settings but leave their spelling to us.

export interface Mention {
  setting: string;
  value: string | null;
}

/** The input that the words after it are about, and which of its many boards. */
export interface Subject {
  subject: string;
  item: number | null;
}

export type Wording = (string | Mention | Subject)[];

export interface Failure {
  kind: "input" | "unsupported" | "limit" | "interrupted" | "internal";
  message: Wording;
}

/** The module throws a failure as a string. Where it runs out of memory, it can only trap. */
export function failureOf(thrown: unknown): Failure {
  if (typeof thrown === "string") return JSON.parse(thrown) as Failure;
  if (thrown instanceof WebAssembly.RuntimeError && thrown.message.includes("unreachable")) {
    return { kind: "limit", message: ["the work does not fit in memory"] };
  }
  return { kind: "internal", message: [`the solver broke down (${String(thrown)})`] };
}

export function spelled(wording: Wording, spell: (mention: Mention) => string): string {
  const spellPart = (part: Wording[number]) => {
    if (typeof part === "string") return part;
    if ("setting" in part) return spell(part);
    return part.item === null ? part.subject : `${part.subject}[${part.item}]`;
  };
  return wording.map(spellPart).join("");
}
