// The module's errors and warnings, which name settings but leave their spelling to us.

export interface Mention {
  setting: string;
  value: string | null;
}

export type Wording = (string | Mention)[];

export interface Failure {
  kind: "input" | "unsupported" | "limit" | "interrupted" | "internal";
  message: Wording;
}

/** The module throws a failure as a string. Anything else that it throws is a trap. */
export function failureOf(thrown: unknown): Failure {
  if (typeof thrown === "string") return JSON.parse(thrown) as Failure;
  return { kind: "internal", message: [`the solver broke down (${String(thrown)})`] };
}

export function spelled(wording: Wording, spell: (mention: Mention) => string): string {
  return wording.map((part) => (typeof part === "string" ? part : spell(part))).join("");
}
