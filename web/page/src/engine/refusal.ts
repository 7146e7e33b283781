import { failureOf } from "../../../package/src/failure";
import type { Wording } from "./types";

/** Why something cannot be done, in words for the player that may name the page's fields. */
export class Refusal extends Error {
  readonly wording: Wording;
  /** Whether more time might have helped. */
  isOutOfTime = false;

  constructor(...wording: Wording) {
    super(JSON.stringify(wording));
    this.wording = wording;
  }

  static of(thrown: unknown): Refusal {
    if (thrown instanceof Refusal) return thrown;
    const { kind, message } = failureOf(thrown);
    return Object.assign(new Refusal(...message), { isOutOfTime: kind === "interrupted" });
  }
}
