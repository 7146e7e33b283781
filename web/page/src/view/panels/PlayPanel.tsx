import type { Solution } from "../../engine/types";
import { search } from "../../model/answer";
import { arrangementOf } from "../../model/arrangement";
import { deal, difficulty, hint, isDealing, isWon, switchTo } from "../../model/play";
import type { Search } from "../../model/search";
import { game, moves } from "../../model/session";
import { Button, Choice } from "../controls";
import { Message } from "../Message";
import { counted, turnInWords } from "../words";
import { Figure } from "./Figure";
import { ResultCard } from "./ResultCard";

export function PlayPanel() {
  const { solution, best } = search.value;
  return (
    <ResultCard label="Game" isBusy={isDealing.value}>
      <div class="stack" role="status">
        <dl class="figures">
          <Figure name="Your presses" value={moves.value.length} />
          <Figure
            name={solution?.status === "feasible" ? "Best known" : "Fewest"}
            value={isDealing.value ? "…" : (solution?.count ?? (best.value ? "none" : "…"))}
          />
        </dl>
        {isWon.value && <Victory solution={solution} />}
        {hint.value && <Hint search={hint.value} />}
        {best.value && !solution && !isDealing.value && (
          <p>This board cannot be solved. Take a new one, or see why.</p>
        )}
      </div>
      <Choice
        label="Difficulty of a new board"
        value={difficulty.value}
        onChange={(level) => void deal((difficulty.value = level))}
        options={[
          ["easy", "Easy"],
          ["medium", "Medium"],
          ["hard", "Hard"],
        ]}
      />
      <div class="row">
        <Button isPrimary onClick={() => void deal(difficulty.value)}>
          New board
        </Button>
        {!isWon.value && (
          <Button onClick={() => switchTo("set")}>
            {best.value && !solution ? "See why" : "Show the answer"}
          </Button>
        )}
      </div>
    </ResultCard>
  );
}

function Victory({ solution }: { solution?: Solution }) {
  const made = moves.value.length;
  const extra = made - (solution?.count ?? made);
  const isFewest = solution && made === solution.lower_bound;
  return (
    <div class="victory">
      <h2>Solved in {counted(made, "press")}!</h2>
      {isFewest && <p>That is the fewest possible.</p>}
      {extra > 0 && <p>It can be done in {extra} fewer. Restart to try again.</p>}
    </div>
  );
}

function Hint({ search: { turns, solution, best, refusal } }: { search: Search }) {
  const [next] = turns;
  if (refusal.value) return <Message wording={refusal.value.wording} />;
  if (!best.value) return <p class="belated">Thinking…</p>;
  if (!next || !solution) return <p>There is no press that helps.</p>;
  return (
    <p class="hint">
      Hint: {arrangementOf(game.value).ofButton.get(next[0])?.name},{" "}
      {turnInWords(game.value, next[1])}. {counted(solution.count, "press")} to go.
    </p>
  );
}
