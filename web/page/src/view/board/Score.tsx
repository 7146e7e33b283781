// The gist of the answer or the game, for a screen on which their card is out of sight.

import { nextTurn, plan, search, stepping } from "../../model/answer";
import { hint } from "../../model/hint";
import { isDealing, isWon } from "../../model/play";
import { game, mode, moves } from "../../model/session";
import { bestInWords, hintInWords, victoryInWords, worthOf } from "../verdicts";
import { counted, totalOf, turnAt } from "../words";

/** Screen readers have the card, which announces the same. */
export function Score() {
  const [main, detail] = mode.value === "play" ? ofGame() : ofAnswer();
  return <p class="score" aria-hidden="true" data-main={main} data-detail={detail} />;
}

function ofGame(): [string, string?] {
  if (isDealing.value) return ["…"];
  if (isWon.value) return victoryInWords();
  const { name, value } = bestInWords();
  const main = `${totalOf(game.value, moves.value)} so far · ${name.toLowerCase()}: ${value}`;
  return [main, hint.value && hintInWords(hint.value)];
}

function ofAnswer(): [string, string?] {
  const { best, refusal } = search.value;
  if (!plan.value)
    return best.value
      ? ["No solution", "See why below."]
      : [refusal.value ? "No answer: see below." : "…"];
  const { turns, wrong } = plan.value;
  if (turns.length === 0 && wrong.length === 0) return ["At the goal already"];
  const next = nextTurn.value && `Next: ${turnAt(game.value, nextTurn.value)}.`;
  const worth =
    wrong.length > 0 ? `${counted(wrong.length, "light")} left wrong` : worthOf(plan.value).words;
  const order = game.value.isOrdered ? "in order" : "in any order";
  return [
    `${totalOf(game.value, turns)} · ${worth}`,
    stepping.value ? next : `Make them ${order}. The list is below.`,
  ];
}
