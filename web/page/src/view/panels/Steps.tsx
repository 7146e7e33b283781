import { useLayoutEffect, useRef } from "preact/hooks";
import { nextTurn, startStepping, tick, ticked, turns } from "../../model/answer";
import { arrangementOf } from "../../model/arrangement";
import { pointed } from "../../model/board";
import { game } from "../../model/session";
import { showStage } from "../board/showStage";
import { Button } from "../controls";
import { counted, turnInWords } from "../words";

/** Of a longer answer, only the part with the next press is listed. */
const LISTED = 40;

/** The answer's presses, to be ticked off. */
export function Steps() {
  const [all, done, next] = [turns.value, ticked.value, nextTurn.value];
  const reached = done ? (next ? all.indexOf(next) : all.length - 1) : 0;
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
          {done.size} of {counted(all.length, "button")} done
          {next && `. Next: ${nameOf(next[0])}, ${turnInWords(game.value, next[1])}.`}
        </p>
      ) : (
        <Button icon="next" isPrimary onClick={begin}>
          Step through it
        </Button>
      )}
      <ul ref={list} class={game.value.states > 2 ? "steps wordy" : "steps"} aria-label="Presses">
        {all.slice(first, first + LISTED).map(([button, steps]) => (
          <li
            key={button}
            aria-current={button === next?.[0] ? "step" : undefined}
            onPointerEnter={() => (pointed.value = button)}
            onPointerLeave={() => (pointed.value = undefined)}
          >
            <label>
              <input
                type="checkbox"
                checked={done?.has(button) ?? false}
                onChange={() => tick(button)}
              />
              <span>
                {nameOf(button)}
                {game.value.states > 2 && `: ${turnInWords(game.value, steps)}`}
              </span>
            </label>
          </li>
        ))}
      </ul>
      {later > 0 && <p class="muted">After these come {counted(later, "more button")}.</p>}
    </>
  );
}
