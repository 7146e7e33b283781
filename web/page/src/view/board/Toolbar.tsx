import { nextTurn, stepBack, stepForwards, stopStepping, ticked } from "../../model/answer";
import { activity, brush, fill } from "../../model/board";
import { range } from "../../model/patterns";
import { askForHint, deal, isWon, restart, turnsBack } from "../../model/play";
import { canRedo, canUndo, game, moves, redo, undo } from "../../model/session";
import { Button, Choice, Select } from "../controls";
import { isPlain, stateName } from "../words";

export function Toolbar() {
  if (activity.value === "step") return <SteppingTools />;
  return (
    <div class="toolbar">
      <Button icon="undo" isBare isDisabled={!canUndo.value} onClick={undo}>
        Undo
      </Button>
      <Button icon="redo" isBare isDisabled={!canRedo.value} onClick={redo}>
        Redo
      </Button>
      {activity.value === "set" && <SettingTools />}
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
    <div class="toolbar">
      <Button icon="back" isDisabled={!ticked.value?.size} onClick={stepBack}>
        Back
      </Button>
      <Button icon="next" isPrimary isDisabled={!nextTurn.value} onClick={stepForwards}>
        {presses === 1 ? "Next press" : `Next ${presses} presses`}
      </Button>
      <Button onClick={stopStepping}>Return to the unsolved board</Button>
    </div>
  );
}

function PlayingTools() {
  return (
    <>
      <Button isDisabled={moves.value.length === 0} onClick={restart}>
        Restart
      </Button>
      <Button icon="hint" isDisabled={isWon.value} onClick={askForHint}>
        Hint
      </Button>
      {game.value.isReversible && (
        <Choice
          label="A click turns"
          value={turnsBack.value ? "back" : "forward"}
          onChange={(way) => (turnsBack.value = way === "back")}
          options={[
            ["forward", "↻ Forward"],
            ["back", "↺ Back"],
          ]}
        />
      )}
    </>
  );
}
