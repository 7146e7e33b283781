import { useMemo } from "preact/hooks";
import { asksAboutStops, change, hasOwnLights, setStates } from "../../model/puzzle";
import { game } from "../../model/session";
import { Button, Checkbox, Stepper } from "../controls";
import { FIELDS } from "../Message";

const MOST_STATES = 255;

export function StatesField() {
  const limits = { least: 2, most: MOST_STATES };
  return (
    <Stepper label={FIELDS.states} value={game.value.states} {...limits} onChange={setStates} />
  );
}

/** What a button may do, as far as each choice has a meaning in this puzzle. */
export function TurningFields() {
  const { settings, states, isReversible } = game.value;
  const hasWays = states > 2 || settings.stops;
  const mayBeLitOnly = useMemo(() => hasOwnLights(game.value), [game.value]);
  return (
    <>
      {hasWays && (
        <Checkbox
          label={FIELDS.reversible}
          value={isReversible}
          onChange={(reversible) => change({ reversible: reversible || undefined })}
        />
      )}
      {hasWays && !settings.matrix && (
        <Checkbox
          label={FIELDS.stops}
          value={Boolean(settings.stops)}
          onChange={(stops) => change({ stops })}
        />
      )}
      {mayBeLitOnly && (
        <Checkbox
          label={FIELDS.lit_only}
          value={Boolean(settings.lit_only)}
          onChange={(isSet) => change({ lit_only: isSet || undefined })}
        />
      )}
    </>
  );
}

/** The two kinds look alike, and an answer for the wrong one is wrong. */
export function StopsQuestion() {
  if (!asksAboutStops(game.value)) return null;
  return (
    <div class="hint row" role="group" aria-labelledby="stops-question">
      <strong id="stops-question">Do your dials go all the way round?</strong>
      <Button onClick={() => change({ stops: false })}>Yes, they go round</Button>
      <Button onClick={() => change({ stops: true })}>No, they stop</Button>
    </div>
  );
}
