// The method that players use by hand, played a row at a time on the player's own board.

import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../engine/game";
import { Lane } from "../../engine/lane";
import type { Board, Chase, Turn } from "../../engine/types";
import { range } from "../../model/patterns";
import { current, game } from "../../model/session";
import { Miniature } from "../board/Miniature";
import { Disclosure } from "../controls";
import { Message } from "../Message";
import { useJob } from "../useJob";
import { counted } from "../words";
import { Pager } from "./Pager";

const lane = new Lane();

/** A board, with the presses to make on it next. */
interface Frame {
  board: Board;
  turns: Turn[];
  words: string;
  usesTable?: boolean;
}

export function ChasePanel() {
  return (
    <Disclosure title="Solve it by hand" isCard>
      <Method />
    </Disclosure>
  );
}

function Method() {
  const [{ file, isOrdered }, board] = [game.value, current.value];
  const { result, refusal } = useJob(
    (signal) => lane.ask(signal, "chase", file, board),
    [file, board],
  );
  if (isOrdered) return <p>Here not every press is allowed, so the lights cannot be chased.</p>;
  if (refusal) return <Message wording={refusal.wording} />;
  return result ? <Frames key={result} chase={result} /> : <p class="belated">Working it out…</p>;
}

function Frames({ chase }: { chase: Chase }) {
  const [page, setPage] = useState(0);
  const frames = useMemo(() => framesOf(game.value, current.value, chase), [chase]);
  const { board, turns, words, usesTable } = frames[page] as Frame;
  const left = chase.passes?.[0]?.board.slice(-chase.depth * game.value.cols).join("");
  return (
    <>
      <p class="muted">
        Go down the board a row at a time. For each light that is wrong, press the button below it
        that changes it. Only the bottom can then be wrong, and the table says how to mend that. In
        the table, a 1 is a light that is wrong, or a button to press. This need not be the shortest
        way.
      </p>
      <Pager page={page} count={frames.length} onChange={setPage} />
      <div class="illustrated wide" role="status">
        <Miniature
          game={game.value}
          board={board}
          presses={new Map(turns)}
          label="The board, with a dot on each button to press"
        />
        <p>{words}</p>
      </div>
      {chase.table.length > 0 && (
        <div class="scrolled" tabIndex={0} role="group" aria-label="The table of the chase">
          <table class="lookup">
            <thead>
              <tr>
                <th scope="col">Still wrong at the bottom</th>
                <th scope="col">Press at the top</th>
              </tr>
            </thead>
            <tbody>
              {chase.table.map((entry) => (
                <tr
                  key={entry.left}
                  class={usesTable && entry.left.replace(/\D/g, "") === left ? "picked" : undefined}
                >
                  <td>{entry.left}</td>
                  <td>{entry.press}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {chase.is_basis && (
        <p class="muted">
          The whole table would be too long. Add some of these entries together to make what is
          wrong, and make the presses of each.
        </p>
      )}
    </>
  );
}

function framesOf(game: Game, start: Board, { passes = [], depth, count }: Chase): Frame[] {
  const frames: Frame[] = [];
  let board = start;
  const show = (turns: Turn[], words: string, usesTable?: boolean) => {
    if (turns.length === 0) return;
    frames.push({ board, turns, words, usesTable });
    board = game.play(board, turns);
  };
  for (const [pass, { presses }] of passes.entries()) {
    const turns = presses
      .map((times, button): Turn => [button, times])
      .filter(([, times]) => times > 0);
    if (pass === 1) {
      show(
        turns,
        "Look up what is still wrong in the table, and make its presses at the top. Then chase again.",
        true,
      );
      continue;
    }
    for (const row of range(game.rows)) {
      const inRow = turns.filter(([button]) => Math.floor(button / game.cols) === row);
      show(inRow, `Mend row ${row + 1 - depth} with the marked buttons of row ${row + 1}.`);
    }
  }
  const words =
    count === undefined
      ? "The table cannot mend what is still wrong, so this board has no solution."
      : count === 0
        ? "This board is at its goal. Set another, to see it chased."
        : `Solved, in ${counted(count, "press")}.`;
  return [...frames, { board, turns: [], words }];
}
