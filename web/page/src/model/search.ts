import { signal } from "@preact/signals";
import type { Game } from "../engine/game";
import type { Lane } from "../engine/lane";
import { Refusal } from "../engine/refusal";
import type { Board, Solution, Solved } from "../engine/types";
import type { Plan } from "./position";

const FIRST_SECONDS = 0.15;
const GROWTH = 4;
/** A search that nobody asked to go on rests after a round of this length. */
export const UNASKED_SECONDS = 10;

/**
 * The search for one board's answer. An answer is kept only here, beside its board, so it cannot be
 * shown for another.
 *
 * It runs in ever longer rounds, each of which ends in a whole answer with its bounds. To stop is
 * then to lose only the last round.
 */
export class Search {
  readonly best = signal<Solved>();
  readonly refusal = signal<Refusal>();
  readonly isRunning = signal(false);
  #seconds = FIRST_SECONDS;
  #running = new AbortController();

  constructor(
    readonly lane: Lane,
    readonly game: Game,
    readonly board: Board,
  ) {}

  /** For a hint, which must not move while it is read. */
  runUntilAnswered(): Promise<void> {
    return this.run(UNASKED_SECONDS, () => this.best.peek() !== undefined);
  }

  /** Searches until the answer is proven, or until a round would be longer than this. */
  async run(mostSeconds: number, isEnough = () => this.isProven): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    this.isRunning.value = true;
    try {
      do {
        const found = await this.#round(signal);
        const best = this.best.peek();
        if (found && (!best || bounds(found).upper <= bounds(best).upper)) this.best.value = found;
        this.#seconds *= GROWTH;
      } while (!isEnough() && this.#seconds <= mostSeconds);
    } catch (thrown) {
      if (!signal.aborted) this.refusal.value = Refusal.of(thrown);
    }
    if (!signal.aborted) this.isRunning.value = false;
  }

  /** Where order matters, a round may end with no answer at all. */
  async #round(signal: AbortSignal): Promise<Solved | undefined> {
    try {
      return await this.lane.ask(signal, "solve", this.game.file, this.board, this.#seconds);
    } catch (thrown) {
      if (thrown instanceof Refusal && thrown.isOutOfTime) return undefined;
      throw thrown;
    }
  }

  stop(): void {
    this.#running.abort();
    this.isRunning.value = false;
  }

  get isProven(): boolean {
    const known = this.best.value && bounds(this.best.value);
    return known !== undefined && known.lower === known.upper;
  }

  get solution(): Solution | undefined {
    const answer = this.best.value?.answer;
    return answer?.status === "unsolvable" ? undefined : answer;
  }

  /** The solution; or for a player who takes the nearest, the presses that come nearest. */
  plan(takesNearest: boolean): Plan | undefined {
    const answer = this.best.value?.answer;
    const nearest = answer?.status === "unsolvable" && takesNearest ? answer.nearest : undefined;
    const presses = (this.solution ?? nearest)?.presses;
    return (
      presses && {
        turns: presses.map(({ button, times }) => [button - 1, times]),
        wrong: nearest?.cells.map(({ cell }) => cell - 1) ?? [],
      }
    );
  }
}

/** On the presses or their cost, or for an unsolvable board on the lights that stay wrong. */
export function bounds({ answer }: Solved): { lower: number; upper: number } {
  return answer.status === "unsolvable"
    ? { lower: answer.nearest?.lower_bound ?? 0, upper: answer.nearest?.wrong ?? 0 }
    : { lower: answer.lower_bound, upper: answer.cost ?? answer.count };
}
