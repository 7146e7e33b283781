import { memo } from "preact/compat";
import type { Game } from "../../engine/game";
import type { Spot } from "../../model/arrangement";
import { signed } from "../../model/table";
import { isPlain, needsBadges, stateName, turnInBrief, turnInWords, withSign } from "../words";
import { toneOf } from "./Miniature";
import { handlersOf } from "./pointing";

export type Mark = "due" | "next" | "done";

interface CellProps {
  game: Game;
  spot: Spot;
  col: number;
  /** Its light's state, which is `null` where a goal leaves it open. */
  state: number | null | undefined;
  /** How often the answer presses its button. */
  steps: number | undefined;
  mark: Mark | undefined;
  /** What the button that is pointed at adds to its light. */
  change: number | undefined;
  /** Whether the presses will leave its light wrong. */
  staysWrong: boolean;
  cost: number | undefined;
  isEnabled: boolean;
  isCursor: boolean;
  onFocus: (spot: Spot) => void;
}

export const Cell = memo(function Cell(props: CellProps) {
  const {
    game,
    spot,
    col,
    state,
    steps,
    mark,
    change,
    staysWrong,
    cost,
    isEnabled,
    isCursor,
    onFocus,
  } = props;
  const { x, y, light, button, caption } = spot;
  const isHole = light !== undefined && !game.isLight[light];
  const isDead = button !== undefined && !isHole && !game.isLive[button];
  const hasState = state !== undefined && !isHole;
  const label = [
    `${spot.name}: ${hasState ? stateName(game, state) : isHole ? "hole" : "button"}`,
    isDead && "cannot be pressed",
    staysWrong && "stays wrong",
    cost && !isHole && `costs ${cost}`,
    steps && turnInWords(game, steps),
    mark !== "due" && mark,
  ];
  const text = hasState ? faceOf(game, state) : spot.legend;
  const isDial = hasState && state !== null && game.states > 2 && !game.hasGrid && caption;

  return (
    <div
      class="cell"
      role="gridcell"
      aria-colindex={col + 1}
      style={{ "--x": x, "--y": y, "--letters": Math.max(2, text?.length ?? 0) }}
      data-tone={hasState ? toneOf(state) : isHole ? "hole" : "button"}
      data-mark={mark}
      data-dead={isDead || undefined}
      data-reached={change === undefined ? undefined : true}
    >
      <button
        type="button"
        tabIndex={isCursor ? 0 : -1}
        aria-label={label.filter(Boolean).join(", ")}
        aria-disabled={!isEnabled}
        {...handlersOf(spot, onFocus)}
      />
      <div class="face" aria-hidden="true">
        {text && <span class="text">{text}</span>}
        {hasState && isPlain(game) && state === 1 && <span class="spark" />}
        {isDial && !game.settings.stops && (
          <span class="needle" style={{ rotate: `${state / game.states}turn` }} />
        )}
        {isDial && game.settings.stops && (
          <span class="track" style={{ "--along": state / (game.states - 1) }} />
        )}
        {staysWrong && <span class="stays-wrong">!</span>}
        {cost && !isHole && !isDead && <span class="cost">{cost}</span>}
        {isDead && <span class="dead">✕</span>}
        {mark && <span class="ring" />}
        {mark === "done" && <span class="badge">✓</span>}
        {steps && mark !== "done" && needsBadges(game) && (
          <span class={steps < 0 ? "badge backward" : "badge"}>{turnInBrief(game, steps)}</span>
        )}
        {change && needsBadges(game) && (
          <span class="change">
            {withSign(game.settings.stops ? change : signed(change, game.states))}
          </span>
        )}
        {caption && (
          <span class="caption" style={{ "--x": caption.x, "--y": caption.y }}>
            {caption.text}
          </span>
        )}
      </div>
    </div>
  );
});

function faceOf(game: Game, state: number | null): string | undefined {
  if (state === null) return "?";
  return isPlain(game) ? undefined : stateName(game, state);
}
