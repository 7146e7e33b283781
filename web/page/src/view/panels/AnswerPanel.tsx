import type { ComponentChildren } from "preact";
import type { Solution, Solved } from "../../engine/types";
import { search, ticked } from "../../model/answer";
import { deal } from "../../model/play";
import { bounds } from "../../model/search";
import { Button } from "../controls";
import { dialog } from "../dialogs/Dialog";
import { Icon } from "../Icon";
import { Message } from "../Message";
import { counted } from "../words";
import { NoSolution } from "./NoSolution";
import { Steps } from "./Steps";

export function AnswerPanel() {
  const { best, refusal, isRunning, isProven, solution } = search.value;
  const isFirst = isRunning.value && !best.value;
  return (
    <section class="card stack result" aria-label="Answer" aria-busy={isFirst}>
      <div role="status">
        {best.value && <Verdict solved={best.value} />}
        {isFirst && <h2 class="belated">Solving…</h2>}
        {refusal.value && <Message wording={refusal.value.wording} />}
      </div>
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
    </section>
  );
}

function Verdict({ solved: { answer } }: { solved: Solved }) {
  if (answer.status === "unsolvable") {
    return (
      <Headline title="No solution">
        No presses take this board to its goal. If you are still copying your game, carry on.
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

function Headline(props: { title: string; worth?: ComponentChildren; children: string }) {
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
