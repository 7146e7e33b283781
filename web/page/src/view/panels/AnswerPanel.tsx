import type { ComponentChildren } from "preact";
import type { Solution, Solved } from "../../engine/types";
import { leftWrong, search, ticked } from "../../model/answer";
import { deal } from "../../model/play";
import { isWired, showsTable, takesTopology } from "../../model/puzzle";
import { bounds } from "../../model/search";
import { game } from "../../model/session";
import { Button } from "../controls";
import { dialog } from "../dialogs/Dialog";
import { Icon } from "../Icon";
import { Message } from "../Message";
import { counted } from "../words";
import { NoSolution } from "./NoSolution";
import { ResultCard } from "./ResultCard";
import { Steps } from "./Steps";

export function AnswerPanel() {
  const { best, refusal, isRunning, isProven, solution } = search.value;
  const isFirst = isRunning.value && !best.value;
  return (
    <ResultCard label="Answer" isBusy={isFirst}>
      <div role="status">
        {best.value && <Verdict solved={best.value} />}
        {isFirst && <h2 class="belated">Solving…</h2>}
        {refusal.value && <Message wording={refusal.value.wording} />}
      </div>
      {leftWrong.value > 0 && (
        <p class="note">
          This is the nearest board, not yours. After its presses, your game will still have{" "}
          {counted(leftWrong.value, "light")} wrong.
        </p>
      )}
      {!isProven && !refusal.value && !ticked.value && <SearchControls />}
      {solution?.count === 0 && (
        <div class="row">
          <Button onClick={() => void deal("medium")}>Show me an example</Button>
          <Button onClick={() => (dialog.value = "gallery")}>Another game</Button>
        </div>
      )}
      {solution && solution.count > 0 && <Steps />}
      {best.value?.answer.status === "unsolvable" && (
        <NoSolution why={best.value.answer} nearestBoard={best.value.nearestBoard} />
      )}
    </ResultCard>
  );
}

function Verdict({ solved: { answer } }: { solved: Solved }) {
  if (answer.status === "unsolvable") {
    const { settings } = game.value;
    const rule = isWired(settings) ? "what each button does" : "what a press changes";
    const rest = takesTopology(settings) ? `, ${rule}, and whether the edges wrap` : ` and ${rule}`;
    return (
      <Headline title="No solution">
        If you are still copying your game, carry on. If not, check the board, the goal{rest}.
      </Headline>
    );
  }
  if (answer.count === 0) {
    return (
      <Headline title="Stuck on a puzzle?">
        This board is already at its goal. Make it match your game, and the presses that solve it
        appear as you click.
      </Headline>
    );
  }
  return (
    <Headline title={counted(answer.count, "press")} worth={<Worth solution={answer} />}>
      In your game, press the ringed buttons, in any order.
      {game.value.isReversible && game.value.states > 2 && " A + means forward, and a − back."}
      {showsTable(game.value) && " This holds only if the table matches your game."}
    </Headline>
  );
}

function Worth({ solution }: { solution: Solution }) {
  if (solution.status !== "optimal") return <span class="worth">not proven fewest</span>;
  return (
    <span class="worth proven">
      <Icon name="done" />
      proven fewest
    </span>
  );
}

function Headline(props: {
  title: string;
  worth?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <>
      <h2 class="headline">
        {props.title} {props.worth}
      </h2>
      <p class="muted">{props.children}</p>
    </>
  );
}

function SearchControls() {
  const { best, isRunning, solution } = search.value;
  const known = best.value && bounds(best.value);
  const between =
    known && `${known.lower.toLocaleString("en")} and ${known.upper.toLocaleString("en")}`;
  return (
    <div class={known ? "searching" : "searching belated"}>
      <p>
        {known && solution && `The fewest is between ${between}.`}
        {known && !solution && `The nearest solvable board is between ${between} lights away.`}
      </p>
      <p>{isRunning.value ? "Searching…" : "The search has stopped."}</p>
      {isRunning.value ? (
        <Button onClick={() => search.value.stop()}>Stop</Button>
      ) : (
        <Button onClick={() => void search.value.run(Infinity)}>Search on</Button>
      )}
      <progress aria-hidden="true" class={isRunning.value ? undefined : "idle"} />
    </div>
  );
}
