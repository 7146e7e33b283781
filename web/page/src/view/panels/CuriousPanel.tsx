// The mathematics of the puzzle: its rank, its nullity and its quiet patterns.

import { useState } from "preact/hooks";
import { Lane } from "../../engine/lane";
import type { Insights } from "../../engine/types";
import { game } from "../../model/session";
import { Miniature } from "../board/Miniature";
import { Button, Disclosure } from "../controls";
import { Message } from "../Message";
import { useJob } from "../useJob";
import { Figure } from "./Figure";

const PATTERNS_AT_ONCE = 12;
/** A count of more digits is given roughly. */
const MOST_DIGITS = 12;

const lane = new Lane();

export function CuriousPanel() {
  return (
    <Disclosure title="For the curious" isCard>
      <Analysis key={game.value.file} file={game.value.file} />
    </Disclosure>
  );
}

function Analysis({ file }: { file: string }) {
  const [wanted, setWanted] = useState(PATTERNS_AT_ONCE);
  const { result, refusal } = useJob(
    (signal) => lane.ask(signal, "analyze", file, wanted),
    [wanted],
  );
  if (refusal) return <Message wording={refusal.wording} />;
  if (!result) return <p class="belated">Working it out…</p>;
  const { rank, nullity, solvable_boards, solutions_per_board } = result.findings;
  return (
    <>
      <dl class="figures small">
        {rank !== undefined && <Figure name="Rank" value={rank} />}
        {nullity !== undefined && <Figure name="Nullity" value={nullity} />}
        <Figure name="Solvable boards" value={inBrief(solvable_boards)} />
        <Figure name="Solutions of each" value={inBrief(solutions_per_board)} />
      </dl>
      <p class="muted">
        {rank === undefined
          ? "The number of states is not prime, so there is no rank or nullity."
          : "The rank counts the buttons that do something that the others cannot. The nullity counts the rest."}
      </p>
      {game.value.isOrdered && (
        <p class="muted">
          These figures are for the same buttons if they could be pressed at any time, and states
          wrapped round.
        </p>
      )}
      <QuietPatterns {...result} />
      {result.patternCount > wanted && (
        <Button onClick={() => setWanted(wanted + PATTERNS_AT_ONCE)}>Show more</Button>
      )}
    </>
  );
}

function QuietPatterns({ patterns, patternCount }: Insights) {
  return (
    <>
      <h3>Quiet patterns</h3>
      <p class="muted">
        A quiet pattern is a set of presses that changes nothing.{" "}
        {patternCount === 0
          ? "This puzzle has none."
          : `Add one to a solution, and you have another. All are made from ${patternCount === 1 ? "this one" : `these ${patternCount}`}.`}
      </p>
      <div class="patterns">
        {patterns.map((turns, index) => (
          <Miniature
            key={index}
            game={game.value}
            presses={new Map(turns)}
            label={`Quiet pattern ${index + 1}, of ${turns.length} buttons`}
          />
        ))}
      </div>
    </>
  );
}

/** The library writes a count in decimal, or as a power. */
function inBrief(count: string): string {
  if (!/^\d+$/.test(count)) return count;
  if (count.length <= MOST_DIGITS) return Number(count).toLocaleString("en");
  return `about ${count.charAt(0)}.${count.charAt(1)} × 10^${count.length - 1}`;
}
