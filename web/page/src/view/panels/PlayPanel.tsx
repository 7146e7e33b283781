import { plan, search } from "../../model/answer";
import { hint } from "../../model/hint";
import { costOf } from "../../model/plans";
import { deal, isDealing, isWon, setDifficulty, switchTo } from "../../model/play";
import { game, moves, position } from "../../model/session";
import { Button, Choice } from "../controls";
import { Message } from "../Message";
import { bestInWords, hintInWords, victoryInWords } from "../verdicts";
import { Figure } from "./Figure";
import { NearestNote } from "./NoSolution";
import { ResultCard } from "./ResultCard";

export function PlayPanel() {
  const { difficulty } = position.value;
  const best = bestInWords();
  const isHopeless = search.value.best.value && !plan.value && !isDealing.value;
  const refusal = hint.value?.search.refusal.value;
  return (
    <ResultCard label="Game" isBusy={isDealing.value}>
      <div class="stack" role="status">
        <dl class="figures">
          <Figure
            name={game.value.settings.costs ? "Your cost" : "Your presses"}
            value={costOf(game.value, moves.value)}
          />
          <Figure name={best.name} value={isDealing.value ? "…" : best.value} />
        </dl>
        {isWon.value ? <Victory /> : <NearestNote />}
        {hint.value && (
          <p class="hint">
            {refusal ? <Message wording={refusal.wording} /> : hintInWords(hint.value)}
          </p>
        )}
        {isHopeless && <p>This board cannot be solved. Take a new one, or see why.</p>}
      </div>
      <Choice
        label="Difficulty of a new board"
        value={difficulty}
        onChange={setDifficulty}
        options={[
          ["easy", "Easy"],
          ["medium", "Medium"],
          ["hard", "Hard"],
        ]}
      />
      <div class="row">
        <Button isPrimary onClick={() => void deal(difficulty)}>
          New board
        </Button>
        {!isWon.value && (
          <Button onClick={() => switchTo("set")}>
            {isHopeless ? "See why" : "Show the answer"}
          </Button>
        )}
      </div>
    </ResultCard>
  );
}

function Victory() {
  const [headline, remark] = victoryInWords();
  return (
    <div class="victory">
      <h2>{headline}</h2>
      {remark && <p>{remark}</p>}
    </div>
  );
}
