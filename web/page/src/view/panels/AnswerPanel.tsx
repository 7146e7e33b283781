import type { ComponentChildren } from "preact";
import { plan, search, stepping } from "../../model/answer";
import { deal, restart, switchTo } from "../../model/play";
import type { Plan } from "../../model/position";
import { asksAboutStops, isWired, showsTable, takesTopology } from "../../model/puzzle";
import { bounds } from "../../model/search";
import { game, moves } from "../../model/session";
import { Button } from "../controls";
import { dialog } from "../dialogs/Dialog";
import { Icon } from "../Icon";
import { Message } from "../Message";
import { worthOf } from "../verdicts";
import { counted, totalOf } from "../words";
import { NearestNote, NoSolution } from "./NoSolution";
import { ResultCard } from "./ResultCard";
import { Steps } from "./Steps";

export function AnswerPanel() {
  const { best, refusal, isRunning, isProven } = search.value;
  const answer = best.value?.answer;
  const isFirst = isRunning.value && !answer && !plan.value;
  const isAtGoal = plan.value?.turns.length === 0 && plan.value.wrong.length === 0;
  return (
    <ResultCard label="Answer" isBusy={isFirst}>
      <div role="status">
        {plan.value ? <Verdict plan={plan.value} /> : answer && <Hopeless />}
        {isFirst && <h2 class="belated">Solving…</h2>}
        {refusal.value && <Message wording={refusal.value.wording} />}
      </div>
      <NearestNote />
      {moves.value.length > 0 && (
        <div class="hint row">
          <span>
            Your game waits after {counted(moves.value.length, "press")}.
            {stepping.value && " The steps that you tick here are not played in it."}
          </span>
          <Button onClick={() => switchTo("play")}>Play on</Button>
          <Button onClick={restart}>Back to its start</Button>
        </div>
      )}
      {!isProven && !refusal.value && !stepping.value && <SearchControls />}
      {isAtGoal && (
        <div class="row">
          <Button onClick={() => void deal("medium")}>Show me an example</Button>
          <Button onClick={() => (dialog.value = "gallery")}>Another game</Button>
        </div>
      )}
      {plan.value && plan.value.turns.length > 0 && <Steps turns={plan.value.turns} />}
      {answer?.status === "unsolvable" && !plan.value && (
        <NoSolution why={answer} nearestBoard={best.value?.nearestBoard ?? null} />
      )}
    </ResultCard>
  );
}

function Hopeless() {
  const { settings } = game.value;
  const rule = isWired(settings) ? "what each button does" : "what a press changes";
  const rest = takesTopology(settings) ? `, ${rule}, and whether the edges wrap` : ` and ${rule}`;
  return (
    <Headline title="No solution">
      If you are still copying your game, carry on. If not, check the board, the goal{rest}.
    </Headline>
  );
}

function Verdict({ plan }: { plan: Plan }) {
  const { isOrdered, isReversible } = game.value;
  if (plan.turns.length === 0 && plan.wrong.length === 0) {
    return (
      <Headline title="Stuck on a puzzle?">
        This board is already at its goal. Make it match your game, and the presses that solve it
        appear as you click.
      </Headline>
    );
  }
  return (
    <Headline title={totalOf(game.value, plan.turns)} worth={<Worth plan={plan} />}>
      {isOrdered
        ? "In your game, make the presses in the order of this list. The first is ringed."
        : "In your game, press the ringed buttons, in any order."}
      {isReversible && " A + means forward, and a − back."}
      {showsTable(game.value) &&
        " Check the goal above the board. This holds only if the table matches your game"}
      {showsTable(game.value) &&
        (asksAboutStops(game.value) ? ", and the dials go all the way round." : ".")}
    </Headline>
  );
}

function Worth({ plan }: { plan: Plan }) {
  const { isProven, words } = worthOf(plan);
  if (!isProven)
    return <span class="worth">{plan.wrong.length > 0 ? "not a solution" : words}</span>;
  return (
    <span class="worth proven">
      <Icon name="done" />
      {words}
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
        {known &&
          solution &&
          `The ${game.value.settings.costs ? "least cost" : "fewest"} is between ${between}.`}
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
