import { useLayoutEffect, useRef } from "preact/hooks";
import type { Turn } from "../../engine/types";
import { nextPlace, nextTurn, startStepping, stepping, tick } from "../../model/answer";
import { arrangementOf } from "../../model/arrangement";
import { pointed } from "../../model/board";
import { game } from "../../model/session";
import { showStage } from "../board/showStage";
import { Button } from "../controls";
import { counted, needsBadges, turnAt, turnInWords } from "../words";

/** Of a longer answer, only the part with the next press is listed. */
const LISTED = 40;

/** The answer's presses, to be ticked off. */
export function Steps({ turns: all }: { turns: readonly Turn[] }) {
  const done = stepping.value && new Set(stepping.value.ticked);
  const next = nextTurn.value;
  const reached = done ? (nextPlace.value ?? all.length - 1) : 0;
  const { isOrdered } = game.value;
  const noun = isOrdered ? "step" : "button";
  const first = reached - (reached % LISTED);
  const later = all.length - first - LISTED;
  const nameOf = (button: number) => arrangementOf(game.value).ofButton.get(button)?.name;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    // Only the list scrolls, since the player may be looking at the board.
    const item = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (item) list.current?.scrollTo(0, item.offsetTop - list.current.clientHeight / 2);
  }, [next]);
  const begin = () => {
    startStepping();
    showStage();
  };
  return (
    <>
      {done ? (
        <p class="progress" role="status">
          <progress aria-hidden="true" max={all.length} value={done.size} />
          {done.size} of {counted(all.length, noun)} done
          {next && `. Next: ${turnAt(game.value, next)}.`}
        </p>
      ) : (
        <Button icon="next" isPrimary onClick={begin}>
          Step through it
        </Button>
      )}
      <ul
        ref={list}
        class={needsBadges(game.value) || isOrdered ? "steps wordy" : "steps"}
        aria-label="Presses"
      >
        {all.slice(first, first + LISTED).map(([button, steps], index) => (
          <li
            key={first + index}
            aria-current={first + index === nextPlace.value ? "step" : undefined}
            onPointerEnter={() => (pointed.value = button)}
            onPointerLeave={() => (pointed.value = undefined)}
          >
            <label>
              <input
                type="checkbox"
                checked={done?.has(first + index) ?? false}
                onChange={() => tick(first + index)}
              />
              <span>
                {isOrdered && `${first + index + 1}. `}
                {nameOf(button)}
                {needsBadges(game.value) && `: ${turnInWords(game.value, steps)}`}
              </span>
            </label>
          </li>
        ))}
      </ul>
      {later > 0 && <p class="muted">After these come {counted(later, `more ${noun}`)}.</p>}
    </>
  );
}
