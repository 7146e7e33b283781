import { nextTurn, stepBack, stepForwards, stepping, stopStepping } from "../../model/answer";
import { activity, brush, costBrush, fill } from "../../model/board";
import { askForHint } from "../../model/hint";
import { range } from "../../model/patterns";
import { deal, isDealing, isWon, restart } from "../../model/play";
import { canRedo, canUndo, commit, game, moves, position, redo, undo } from "../../model/session";
import { Button, Choice, Select, Stepper } from "../controls";
import { isPlain, stateName } from "../words";

const MOST_COST = 1_000_000;

export function Toolbar() {
  return (
    <div class="toolbar">
      <Button icon="undo" isBare isDisabled={!canUndo.value} onClick={undo}>
        Undo
      </Button>
      <Button icon="redo" isBare isDisabled={!canRedo.value} onClick={redo}>
        Redo
      </Button>
      {activity.value === "set" && <SettingTools />}
      {activity.value === "step" && <SteppingTools />}
      {activity.value === "costs" && (
        <Stepper
          label="Cost"
          value={costBrush.value}
          most={MOST_COST}
          onChange={(cost) => (costBrush.value = cost)}
        />
      )}
      {activity.value === "play" && <PlayingTools />}
    </div>
  );
}

function SettingTools() {
  const states = range(game.value.states).map(
    (state) => [String(state), stateName(game.value, state)] as const,
  );
  return (
    <>
      <Button onClick={() => fill(0)}>Clear</Button>
      {isPlain(game.value) && <Button onClick={() => fill(1)}>Fill</Button>}
      <Button onClick={() => void deal("medium")}>Random</Button>
      {states.length > 2 && (
        <Select
          label="A click sets"
          value={String(brush.value ?? "")}
          onChange={(state) => (brush.value = state ? Number(state) : undefined)}
          options={[["", "the next state"], ...states]}
        />
      )}
    </>
  );
}

function SteppingTools() {
  const presses = Math.abs(nextTurn.value?.[1] ?? 1);
  return (
    <>
      <Button icon="back" isDisabled={!stepping.value?.ticked.length} onClick={stepBack}>
        Back
      </Button>
      <Button icon="next" isPrimary repeats isDisabled={!nextTurn.value} onClick={stepForwards}>
        {presses === 1 ? "Next press" : `Next ${presses} presses`}
      </Button>
      <Button onClick={stopStepping}>Return to the unsolved board</Button>
    </>
  );
}

function PlayingTools() {
  return (
    <>
      <Button isDisabled={moves.value.length === 0} onClick={restart}>
        Restart
      </Button>
      <Button icon="hint" isDisabled={isWon.value || isDealing.value} onClick={askForHint}>
        Hint
      </Button>
      {game.value.isReversible && (
        <Choice
          label="A click turns"
          value={position.value.turnsBack ? "back" : "forward"}
          onChange={(way) => commit({ turnsBack: way === "back" })}
          options={[
            ["forward", "↻ Forward"],
            ["back", "↺ Back"],
          ]}
        />
      )}
    </>
  );
}
