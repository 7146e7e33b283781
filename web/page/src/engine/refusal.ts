import { failureOf } from "../../../package/src/failure";
import type { Wording } from "./types";

/** Why something cannot be done, in words for the player that may name the page's fields. */
export class Refusal extends Error {
  readonly wording: Wording;

  constructor(...wording: Wording) {
    super(JSON.stringify(wording));
    this.wording = wording;
  }

  static of(thrown: unknown): Refusal {
    return thrown instanceof Refusal ? thrown : new Refusal(...failureOf(thrown).message);
  }
}
