// The board, with what a click on it does now and the buttons that go with that.

import type { ComponentChildren } from "preact";
import { nextTurn, plan } from "../../model/answer";
import { type Activity, activity, drawOn, hasSetRinged, marks } from "../../model/board";
import { exhibitOf } from "../../model/gallery";
import { isDealing, isWon, switchTo } from "../../model/play";
import { formOf } from "../../model/puzzle";
import { current, game, mode } from "../../model/session";
import { Button, Choice } from "../controls";
import { Icon } from "../Icon";
import { seek, type Setting } from "../settings/sought";
import { allIn, counted, goalState, inPlainWords, isPlain } from "../words";
import { Board } from "./Board";
import { Miniature } from "./Miniature";
import { Score } from "./Score";
import { Toolbar } from "./Toolbar";

export function Stage() {
  const exhibit = exhibitOf(game.value);
  return (
    <section class="stage" id="stage" data-activity={activity.value} aria-labelledby="title">
      <div class="heading">
        <div>
          <h2 id="title">{exhibit?.title ?? "Your own puzzle"}</h2>
          <p class="muted">{exhibit?.about ?? inPlainWords(game.value)}</p>
        </div>
        <div class="shortcuts">
          <Size />
          <Goal />
        </div>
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
      <Score />
      <div class="console">
        <Prompt />
        <Board />
      </div>
      <Toolbar />
    </section>
  );
}

function Size() {
  const { settings, rows, cols } = game.value;
  const form = formOf(settings);
  if (form === "wired") return null;
  const size = { rectangle: `${rows}×${cols}`, ring: cols }[form as string] ?? settings.size?.[0];
  return <Shortcut to="size">Size: {size}</Shortcut>;
}

function Goal() {
  const state = goalState(game.value);
  if (state !== undefined) return <Shortcut to="goal">Goal: {allIn(game.value, state)}</Shortcut>;
  if (game.value.settings.goal === "uniform") return <Shortcut to="goal">Goal: all alike</Shortcut>;
  return (
    <Shortcut to="goal">
      Goal: <Miniature game={game.value} board={game.value.goal} label="a pattern" />
    </Shortcut>
  );
}

/** A setting's value, which leads to its field. */
function Shortcut({ to, children }: { to: Setting; children: ComponentChildren }) {
  return (
    <button type="button" class="button" onClick={() => seek(to)}>
      {children}
      <Icon name="down" />
    </button>
  );
}

function settingPrompt(): string {
  if (hasSetRinged.value)
    return "That edited the board. To press instead, undo and “Step through it”.";
  if (marks.value.size > 0 && !current.value.some(Boolean)) {
    return "The rings solve this blank board. Click the lights to match your game.";
  }
  return isPlain(game.value)
    ? "Click the lights that are on in your game."
    : "Click each light until it matches your game.";
}

function steppingPrompt(): string {
  if (nextTurn.value) return "Make each press in your game, and click it here.";
  const wrong = plan.value?.wrong.length;
  return wrong
    ? `That was the last press. Your game keeps ${counted(wrong, "light")} wrong.`
    : "That was the last press: it is solved.";
}

function playingPrompt(): string {
  if (isDealing.value) return "Dealing a board…";
  if (!isWon.value) return "A click is now a real press. Reach the goal.";
  return game.value.isSolved(current.value) ? "Solved!" : "As near as it gets!";
}

function Prompt() {
  const prompts: Record<Activity, string> = {
    set: settingPrompt(),
    step: steppingPrompt(),
    play: playingPrompt(),
    costs: "Click the buttons that have the cost below.",
    holes: "Click to cut a hole, or to fill one.",
    dead: "Click the buttons that cannot be pressed.",
    goal: "Click to draw the goal. “?” means any state.",
  };
  const isDrawing = activity.value !== mode.value && activity.value !== "step";
  return (
    <div class="prompt">
      <p aria-live="polite">{prompts[activity.value]}</p>
      {isDrawing && <Button onClick={drawOn}>Done</Button>}
    </div>
  );
}
