import { change, setStates } from "../../model/puzzle";
import { game } from "../../model/session";
import { Checkbox, Stepper } from "../controls";
import { FIELDS } from "../Message";

const MOST_STATES = 255;

export function StatesField() {
  const limits = { least: 2, most: MOST_STATES };
  return (
    <Stepper label={FIELDS.states} value={game.value.states} {...limits} onChange={setStates} />
  );
}

/** With two states, the two ways are the same. */
export function BothWaysField() {
  if (game.value.states === 2) return null;
  return (
    <Checkbox
      label={FIELDS.reversible}
      value={game.value.isReversible}
      onChange={(reversible) => change({ reversible: reversible || undefined })}
    />
  );
}
