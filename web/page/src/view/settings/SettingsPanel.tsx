// The puzzle's settings: the common ones first, and the rest folded away.

import { drawOn, type Layer } from "../../model/board";
import { suggestedNames } from "../../model/names";
import { patternOf, range } from "../../model/patterns";
import {
  change,
  formOf,
  isWired,
  setForm,
  setSize,
  setStates,
  showsTable,
  takesTopology,
} from "../../model/puzzle";
import { game } from "../../model/session";
import { showStage } from "../board/showStage";
import { Button, Choice, Disclosure, Select, Stepper, TextField } from "../controls";
import { FIELDS } from "../Message";
import { allIn, capitalized, goalState } from "../words";
import { RulePicker } from "./RulePicker";
import { areSettingsOpen, seek, Seekable } from "./sought";
import { TurningFields, StatesField } from "./StateFields";
import { WiringTable } from "./WiringTable";

export function SettingsPanel() {
  const { settings } = game.value;
  return (
    <Disclosure title="Change the puzzle" isCard open={areSettingsOpen}>
      <Choice
        label="Shape"
        value={formOf(settings)}
        onChange={(form) => {
          setForm(form);
          if (form === "wired") seek("table");
        }}
        options={[
          ["rectangle", "Rectangle"],
          ["hexagon", "Hexagon"],
          ["triangle", "Triangle"],
          ["ring", "Ring"],
          ["wired", "Dials or switches"],
        ]}
      />
      {!showsTable(game.value) && (
        <>
          <Seekable name="size">
            <SizeFields />
            <StatesField />
          </Seekable>
          <TurningFields />
          {isWired(settings) ? <WiringTable /> : <RulePicker />}
        </>
      )}
      <GoalField />
      <Disclosure title="More settings">
        {takesTopology(settings) && <TopologyField />}
        <NameFields />
        <div class="row">
          <Button icon="edit" onClick={() => draw("holes")}>
            Cut holes
          </Button>
          <Button icon="edit" onClick={() => draw("dead")}>
            Mark dead buttons
          </Button>
          <Button icon="edit" onClick={() => draw("costs")}>
            Set costs
          </Button>
        </div>
      </Disclosure>
    </Disclosure>
  );
}

function draw(layer: Layer): void {
  drawOn(layer);
  showStage();
}

function SizeFields() {
  const { settings, rows, cols } = game.value;
  switch (formOf(settings)) {
    case "wired":
      return null;
    case "ring":
      return (
        <Stepper
          label="Lamps"
          value={cols}
          least={3}
          onChange={(cols) => setSize({ rows, cols })}
        />
      );
    case "rectangle":
      return (
        <>
          <Stepper label="Rows" value={rows} onChange={(rows) => setSize({ rows, cols })} />
          <Stepper label="Columns" value={cols} onChange={(cols) => setSize({ rows, cols })} />
        </>
      );
    default: {
      const setSide = (side: number) => setSize({ rows: side, cols: side });
      return <Stepper label="Side" value={settings.size?.[0] ?? 1} onChange={setSide} />;
    }
  }
}

function GoalField() {
  const { settings, states, goal, cols } = game.value;
  const isPattern = Array.isArray(settings.goal);
  const alike = range(states).map(
    (state) => [String(state), capitalized(allIn(game.value, state))] as const,
  );
  const setGoal = (chosen: string) => {
    if (chosen === "pattern") {
      change({
        goal: patternOf(
          goal.map((state) => state ?? 0),
          cols,
        ),
      });
      return draw("goal");
    }
    change({ goal: { "0": "off", "1": "on", uniform: "uniform" }[chosen] ?? Number(chosen) });
  };
  return (
    <Seekable name="goal">
      <Select
        label="Goal"
        value={isPattern ? "pattern" : String(goalState(game.value) ?? "uniform")}
        onChange={setGoal}
        options={[...alike, ["uniform", "All alike, in any state"], ["pattern", "A pattern"]]}
      />
      {isPattern && <Button onClick={() => draw("goal")}>Draw the goal</Button>}
    </Seekable>
  );
}

function TopologyField() {
  return (
    <Select
      label={FIELDS.topology}
      value={game.value.settings.topology ?? "plane"}
      onChange={(topology) => change({ topology })}
      options={[
        ["plane", "Do not wrap"],
        ["cylinder", "Left joins right (cylinder)"],
        ["torus", "Both pairs join (torus)"],
        ["mobius", "Left joins right, flipped (Möbius)"],
        ["klein", "Both join, one flipped (Klein)"],
      ]}
    />
  );
}

function NameFields() {
  const { settings, states } = game.value;
  const name = (text: string) => {
    const names = text.split(",").map((name) => name.trim());
    if (text.trim()) setStates(names.length, names);
    else change({ symbols: undefined });
  };
  const inBrief = (names: string[]) => names.slice(0, 4).join(" ") + (names.length > 4 ? " …" : "");
  return (
    <>
      <TextField
        label={FIELDS.symbols}
        placeholder="such as: red, green, blue"
        value={settings.symbols?.join(", ") ?? ""}
        onChange={name}
      />
      <div class="row" role="group" aria-label="Ready names">
        {suggestedNames(states).map((names) => (
          <Button key={names[0]} onClick={() => setStates(states, names)}>
            {inBrief(names)}
          </Button>
        ))}
        <Button onClick={() => name("")}>No names</Button>
      </div>
    </>
  );
}
