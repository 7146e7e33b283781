// What an answer or a game is worth, in the words of both the card and the line above the board.

import type { Turn } from "../engine/types";
import { plan, search } from "../model/answer";
import { costOf, wrongLights } from "../model/plans";
import type { Plan } from "../model/position";
import type { Search } from "../model/search";
import { current, game, moves } from "../model/session";
import { counted, totalOf, turnAt } from "./words";

/** Only a plan that meets the search's lower bound is proven. */
export function worthOf({ turns }: Pick<Plan, "turns">): { isProven: boolean; words: string } {
  const isProven = costOf(game.value, turns) === search.value.solution?.lower_bound;
  const best = game.value.settings.costs ? "cheapest" : "fewest";
  return { isProven, words: isProven ? `proven ${best}` : `not proven ${best}` };
}

/** What the player's presses are held against. */
export function bestInWords(): { name: string; value: string } {
  const proven = game.value.settings.costs ? "Least cost" : "Fewest";
  if (!plan.value) return { name: proven, value: search.value.best.value ? "none" : "…" };
  const value = costOf(game.value, plan.value.turns).toLocaleString("en");
  return { name: worthOf(plan.value).isProven ? proven : "Best known", value };
}

/** A headline, and a remark if there is one. */
export function victoryInWords(): [string, string?] {
  const [made, hasCosts] = [totalOf(game.value, moves.value), game.value.settings.costs];
  const wrong = wrongLights(game.value, current.value).length;
  if (wrong > 0)
    return [
      `As near as it gets, in ${made}.`,
      `This board has no solution, and keeps ${counted(wrong, "light")} wrong.`,
    ];
  const headline = `Solved in ${made}!`;
  if (worthOf({ turns: moves.value }).isProven)
    return [headline, `That is the ${hasCosts ? "cheapest" : "fewest"} possible.`];
  const extra =
    costOf(game.value, moves.value) - costOf(game.value, plan.value?.turns ?? moves.value);
  const saving = hasCosts ? `for ${extra} less` : `in ${extra} fewer`;
  return extra > 0 ? [headline, `It can be done ${saving}. Restart to try again.`] : [headline];
}

export function hintInWords({ search, turns }: { search: Search; turns?: Turn[] }): string {
  if (turns?.[0])
    return `Hint: ${turnAt(game.value, turns[0])}. ${totalOf(game.value, turns)} to go.`;
  if (search.isRunning.value) return "Thinking…";
  if (!search.best.value) return "No hint was found.";
  return game.value.isOrdered
    ? "From here the goal is out of reach. Undo, or restart."
    : "There is no press that helps.";
}
