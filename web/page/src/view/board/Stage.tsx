// The board, with what a click on it does now and the buttons that go with that.

import { nextTurn } from "../../model/answer";
import { type Activity, activity, drawOn } from "../../model/board";
import { exhibitOf } from "../../model/gallery";
import { isWon, switchTo } from "../../model/play";
import { game, mode } from "../../model/session";
import { Button, Choice } from "../controls";
import { Icon } from "../Icon";
import { allIn, goalState, isPlain } from "../words";
import { Board } from "./Board";
import { Miniature } from "./Miniature";
import { Toolbar } from "./Toolbar";

export function Stage() {
  const exhibit = exhibitOf(game.value);
  return (
    <section class="stage" id="stage" data-activity={activity.value} aria-labelledby="title">
      <div class="heading">
        <div>
          <h2 id="title">{exhibit?.title ?? "Your own puzzle"}</h2>
          <p class="muted">{exhibit?.about ?? game.value.summary}</p>
        </div>
        <Goal />
      </div>
      <Choice
        label="Mode"
        look="tabs"
        value={mode.value}
        onChange={switchTo}
        options={[
          [
            "set",
            <>
              <Icon name="edit" /> Set the board
            </>,
          ],
          [
            "play",
            <>
              <Icon name="play" /> Play
            </>,
          ],
        ]}
      />
      <div class="console">
        <Prompt />
        <Board />
      </div>
      <Toolbar />
    </section>
  );
}

function Goal() {
  const state = goalState(game.value);
  if (state !== undefined) return <p class="goal">Goal: {allIn(game.value, state)}</p>;
  if (game.value.settings.goal === "uniform") return <p class="goal">Goal: all alike</p>;
  return (
    <p class="goal">
      Goal: <Miniature game={game.value} board={game.value.goal} label="a pattern" />
    </p>
  );
}

function Prompt() {
  const prompts: Record<Activity, string> = {
    set: isPlain(game.value)
      ? "Click the lights that are on in your game."
      : "Click each light until it matches your game.",
    step: nextTurn.value
      ? "Make each press in your game, and click it here."
      : "That was the last press: it is solved.",
    play: isWon.value ? "Solved!" : "A click is now a real press. Reach the goal.",
    holes: "Click to cut a hole, or to fill one.",
    dead: "Click the buttons that cannot be pressed.",
    goal: "Click to draw the goal. “?” means any state.",
  };
  const isDetour = activity.value !== mode.value;
  return (
    <div class="prompt">
      <p aria-live="polite">{prompts[activity.value]}</p>
      {isDetour && <Button onClick={drawOn}>Done</Button>}
    </div>
  );
}
