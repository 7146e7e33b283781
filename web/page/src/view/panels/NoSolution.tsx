// Why a board cannot be solved, and the nearest one that can.

import type { Unsolvable, Witness } from "../../engine/types";
import { plan, searched, takeNearest } from "../../model/answer";
import { arrangementOf } from "../../model/arrangement";
import { game, mode } from "../../model/session";
import { Miniature } from "../board/Miniature";
import { Button, Disclosure } from "../controls";
import { allIn, counted } from "../words";

/** A goal of "all alike" has a witness for each state. */
const MOST_WITNESSES = 3;
const MOST_NAMED = 4;

export function NoSolution(props: { why: Unsolvable; nearestBoard: number[] | null }) {
  const { witness, witnesses = [], nearest } = props.why;
  return (
    <>
      {nearest && props.nearestBoard && <Nearest nearest={nearest} board={props.nearestBoard} />}
      {!witness && witnesses.length === 0 && (
        <p>
          No order of allowed presses leads to the goal. Every position that they can reach was
          searched or ruled out.
        </p>
      )}
      {witness && <Proof title="Why" witness={witness} />}
      {witnesses.slice(0, MOST_WITNESSES).map(({ goal, witness }) => (
        <Proof key={goal} title={`Why not ${allIn(game.value, goal)}`} witness={witness} />
      ))}
    </>
  );
}

/** Wherever the presses only come nearest to the goal, this says so. */
export function NearestNote() {
  const wrong = plan.value?.wrong.length;
  if (!wrong) return null;
  return (
    <div class="note row">
      <span>
        Your board has no solution. After the presses that come nearest, your game will still have{" "}
        {counted(wrong, "light")} wrong, marked “!”.
      </span>
      {mode.value === "set" && <Button onClick={() => takeNearest(false)}>See why</Button>}
    </div>
  );
}

function Nearest(props: { nearest: NonNullable<Unsolvable["nearest"]>; board: number[] }) {
  const { wrong, lower_bound, cells } = props.nearest;
  const ringed = new Map(cells.map(({ cell }) => [cell - 1, undefined]));
  const spots = arrangementOf(game.value).spots.filter(({ light = -1 }) => ringed.has(light));
  const names = wrong <= MOST_NAMED ? ` (${spots.map((spot) => spot.name).join("; ")})` : "";
  const board = Uint8Array.from(props.board);
  const isGoal = game.value.isSolved(board);
  return (
    <div class="illustrated">
      <Miniature game={game.value} board={board} ringed={ringed} label="The nearest board" />
      <div>
        <h3>The nearest solvable board{wrong > lower_bound && " so far"}</h3>
        <p>
          It differs in {counted(wrong, "light")}
          {names}.{" "}
          {isGoal
            ? "That is the solved board itself, so there is nothing to press."
            : "Its presses put every other light of your game right."}
        </p>
        {!isGoal && <Button onClick={() => takeNearest(true)}>Use the nearest board</Button>}
      </div>
    </div>
  );
}

function Proof({ title, witness }: { title: string; witness: Witness }) {
  const { states } = game.value;
  const weightOf = (weight: number) => (states > 2 ? `×${weight}` : undefined);
  const ringed = new Map(witness.map(({ cell, weight }) => [cell - 1, weightOf(weight)]));
  const lights = `the ${counted(witness.length, "ringed light")}`;
  return (
    <div class={states > 2 ? "illustrated wide" : "illustrated"}>
      <Miniature
        game={game.value}
        board={searched.value}
        ringed={ringed}
        label={`A map of ${lights}`}
      />
      <div>
        <h3>{title}</h3>
        <p>{reason(states, witness.length)}</p>
        {states > 2 && (
          <Disclosure title="The numbers as a list">
            <Weights witness={witness} />
          </Disclosure>
        )}
      </div>
    </div>
  );
}

/** On a large board, no picture has room for them. */
function Weights({ witness }: { witness: Witness }) {
  const names = new Map(arrangementOf(game.value).spots.map(({ light, name }) => [light, name]));
  const weights = [...new Set(witness.map(({ weight }) => weight))].sort((a, b) => a - b);
  const lightsWith = (wanted: number) =>
    witness.filter(({ weight }) => weight === wanted).map(({ cell }) => names.get(cell - 1));
  return (
    <div class="stack scrolled" tabIndex={0} role="group" aria-label="Each light's number">
      {weights.map((weight) => (
        <p key={weight}>
          <strong>×{weight}:</strong> {lightsWith(weight).join("; ")}
        </p>
      ))}
    </div>
  );
}

function reason(states: number, ringed: number): string {
  if (states > 2) {
    return `Count the steps that each ringed light is from its goal, multiply by its number, and add up. No press changes what is left when that total is divided by ${states}. It must be 0, but is not.`;
  }
  if (ringed === 1) return "The ringed light must change, but no press changes it.";
  return `Every press changes an even number of the ${ringed} ringed lights. But an odd number of them must change, so one is always left over.`;
}
