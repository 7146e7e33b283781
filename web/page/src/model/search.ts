import { signal } from "@preact/signals";
import type { Game } from "../engine/game";
import type { Lane } from "../engine/lane";
import { Refusal } from "../engine/refusal";
import type { Board, Solution, Solved, Turn } from "../engine/types";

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

  /** Searches until the answer is proven, or until a round would be longer than this. */
  async run(mostSeconds: number): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    this.isRunning.value = true;
    try {
      do {
        const { lane, game, board } = this;
        const found = await lane.ask(signal, "solve", game.file, board, this.#seconds);
        const best = this.best.peek();
        if (!best || bounds(found).upper <= bounds(best).upper) this.best.value = found;
        this.#seconds *= GROWTH;
      } while (!this.isProven && this.#seconds <= mostSeconds);
    } catch (thrown) {
      if (!signal.aborted) this.refusal.value = Refusal.of(thrown);
    }
    if (!signal.aborted) this.isRunning.value = false;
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

  get turns(): Turn[] {
    return this.solution?.presses.map(({ button, times }) => [button - 1, times]) ?? [];
  }
}

/** On the presses, or for an unsolvable board on the lights that stay wrong. */
export function bounds({ answer }: Solved): { lower: number; upper: number } {
  return answer.status === "unsolvable"
    ? { lower: answer.nearest?.lower_bound ?? 0, upper: answer.nearest?.wrong ?? 0 }
    : { lower: answer.lower_bound, upper: answer.count };
}
