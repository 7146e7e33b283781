// The elimination for the player's own board, one step at a time.

import { useState } from "preact/hooks";
import { Lane } from "../../engine/lane";
import type { Working } from "../../engine/types";
import type { Spot } from "../../model/arrangement";
import { signed } from "../../model/table";
import { current, game } from "../../model/session";
import { Miniature } from "../board/Miniature";
import { Disclosure } from "../controls";
import { Message } from "../Message";
import { useJob } from "../useJob";
import { counted } from "../words";
import { Pager } from "./Pager";

const lane = new Lane();

export function WorkingPanel() {
  return (
    <Disclosure title="How it is solved" isCard>
      <Lesson />
    </Disclosure>
  );
}

function Lesson() {
  const [{ file, isOrdered }, board] = [game.value, current.value];
  const { result, refusal } = useJob(
    (signal) => lane.ask(signal, "explain", file, board),
    [file, board],
  );
  if (isOrdered)
    return (
      <p>
        Here the order of presses matters, so the answer comes from a search through the positions.
        Equations only guide it.
      </p>
    );
  if (refusal) return <Message wording={refusal.wording} />;
  if (!result) return <p class="belated">Working it out…</p>;
  if (!result.outline) return <Pages key={result} working={result} />;
  return (
    <p>
      This board is too large to show each step; try one of up to 30 lights. In outline: each light
      gives an equation for the buttons that reach it. Adding equations to each other gives one
      solution, and the sets of presses that change nothing. A search among their sums finds the
      shortest.
    </p>
  );
}

function Pages({ working }: { working: Working }) {
  const [page, setPage] = useState(0);
  const { steps, equations } = working;
  const step = steps[page - 1];
  const isLast = page > steps.length;
  const numberOf = ({ button, light }: Spot) => (button ?? light ?? 0) + 1;
  return (
    <>
      <Pager page={page} count={steps.length + 2} onChange={setPage} />
      <div class="illustrated" role="status">
        <Miniature
          game={game.value}
          board={current.value}
          presses={step && new Map([[step.button - 1, 1]])}
          legend={numberOf}
          label="Your board, with its buttons numbered"
        />
        <p>{step ? step.text : isLast ? ending(working) : opening(game.value.states)}</p>
      </div>
      <Equations
        working={working}
        rows={(step ?? (isLast ? steps.at(-1) : undefined))?.equations ?? equations}
        row={step?.row ?? (isLast ? working.impossible?.row : undefined)}
        button={step?.button}
      />
      {isLast && <Solutions working={working} />}
    </>
  );
}

function opening(states: number): string {
  const rule =
    states === 2
      ? "Two flips cancel, so 1 + 1 = 0."
      : `After ${states} steps a light is back where it was, so ${states} counts as 0.`;
  return `Call the presses of button 1 x1, and so on. Each light gives one row: which buttons change it, and after the bar how much it must change. ${rule} We now add rows to each other, to leave each x in one row only.`;
}

function ending({ impossible, quiet_patterns }: Working): string {
  if (impossible)
    return `Row ${impossible.row} has no x left, but its right side is not 0. No presses can make that true, so there is no solution.`;
  if (quiet_patterns.length === 0)
    return "Each row now gives the value of one x. Nothing was left to choose, so this is the only solution, and so the shortest.";
  const count = quiet_patterns.reduce((count, { choices }) => count * choices, 1);
  return `Some x’s can be chosen, and the rows then give the others. That makes ${counted(count, "solution")}, and the answer is the best of them.`;
}

interface EquationsProps {
  working: Working;
  rows: number[][];
  /** The row and the button to draw the eye to. */
  row?: number | null;
  button?: number;
}

function Equations({ working: { buttons }, rows, row, button }: EquationsProps) {
  return (
    <div class="scrolled" tabIndex={0} role="group" aria-label="The equations">
      <table class="equations">
        <thead>
          <tr>
            <th scope="col">x</th>
            {buttons.map((number) => (
              <th key={number} scope="col">
                {number}
              </th>
            ))}
            <th scope="col">=</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((entries, index) => (
            <tr key={index} class={index + 1 === row ? "picked" : undefined}>
              <th scope="row">row {index + 1}</th>
              {entries.map((entry, col) => (
                <td key={col} class={button && buttons[col] === button ? "picked" : undefined}>
                  {entry || "·"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Solutions({ working: { buttons, solutions, winner } }: { working: Working }) {
  const { states, isReversible, settings } = game.value;
  const shown = (presses: number[]) => {
    const turns = presses.map(
      (times, col) =>
        [(buttons[col] ?? 0) - 1, isReversible ? signed(times, states) : times] as const,
    );
    return (
      <Miniature
        game={game.value}
        board={current.value}
        presses={new Map(turns.filter(([, times]) => times !== 0))}
      />
    );
  };
  const isWinner = (presses: number[]) => presses.join() === winner?.join();
  return (
    <div class="patterns">
      {solutions.map(({ presses, count, cost }, index) => (
        <figure key={index}>
          {shown(presses)}
          <figcaption>
            {settings.costs ? `cost ${cost}` : counted(count, "press")}
            {isWinner(presses) && <strong> (best)</strong>}
          </figcaption>
        </figure>
      ))}
      {winner && !solutions.some(({ presses }) => isWinner(presses)) && (
        <figure>
          {shown(winner)}
          <figcaption>the best found</figcaption>
        </figure>
      )}
    </div>
  );
}
