// What a press does on a grid: a named rule, or a pattern that is drawn by clicking.

import { useMemo } from "preact/hooks";
import { blankBoard, createGame } from "../../engine/game";
import type { Pattern, Settings } from "../../engine/types";
import { cellsOf, patternOf, resized, type Sides, sidesOf } from "../../model/patterns";
import { formOf, setPress } from "../../model/puzzle";
import { game } from "../../model/session";
import { Miniature } from "../board/Miniature";
import { Choice, Stepper } from "../controls";
import { FIELDS } from "../Message";

const SAMPLE: Sides = { rows: 5, cols: 5 };
const RING_SAMPLE: Sides = { rows: 1, cols: 5 };
const MOST_DRAWN = 9;

type Presses = Record<string, [name: string, press: Settings]>;

const PRESSES: Presses = {
  plus: ["Plus", { rule: "plus" }],
  "row-column": ["Row and column", { rule: "row-column" }],
  king: ["Block", { rule: "king" }],
  x: ["Diagonals", { rule: "x" }],
  neighbors: ["Neighbors only", { rule: "neighbors" }],
  ring: ["All round", { rule: "ring" }],
  queen: ["Queen", { rule: "queen" }],
  knight: ["Knight", { rule: "knight" }],
  hex: ["Six neighbors", { rule: "hex" }],
  lines: ["Line switches", { rule: "lines" }],
  window: ["Sliding window", { window: ["11", "11"] }],
  stencil: ["Draw your own", { stencil: ["00000", "01100", "00110", "00101", "00000"] }],
};

const RING_PRESSES: Presses = {
  plus: ["Itself and both sides", { rule: "plus" }],
  neighbors: ["Both sides only", { rule: "neighbors" }],
  stencil: ["Draw your own", { stencil: ["00110"] }],
};

export function RulePicker() {
  const { rule, stencil, window } = game.value.settings;
  const isRing = formOf(game.value.settings) === "ring";
  const [presses, sample] = isRing ? [RING_PRESSES, RING_SAMPLE] : [PRESSES, SAMPLE];
  const options = useMemo(
    () => Object.entries(presses).map(([key, press]) => [key, tileOf(press, sample)] as const),
    [isRing],
  );
  const choose = (key: string) =>
    setPress(key === "stencil" ? { stencil: asStencil(sample, rule) } : { ...presses[key]?.[1] });
  return (
    <>
      <Choice
        label={FIELDS.rule}
        look="tiles"
        value={rule ?? (stencil ? "stencil" : "window")}
        onChange={choose}
        options={options}
      />
      {stencil && (
        <PatternEditor
          name="Stencil"
          pattern={stencil}
          isCentred
          onChange={(stencil) => setPress({ stencil })}
        >
          Click the lights that a press changes. The button is the one with the dot.
        </PatternEditor>
      )}
      {window && (
        <PatternEditor name="Window" pattern={window} onChange={(window) => setPress({ window })}>
          A press changes these lights, and only where they all fit on the board. The button is the
          one with the dot.
        </PatternEditor>
      )}
    </>
  );
}

/** A small board after one press in its middle. */
function sampleOf(press: Settings, { rows, cols }: Sides) {
  const game = createGame({ ...press, size: [rows, cols] });
  const button = game.hasGrid ? Math.floor(game.isLive.length / 2) : Math.floor(rows / 2);
  return { game, board: game.play(blankBoard(game), [[button, 1]]) };
}

function tileOf([name, press]: Presses[string], sample: Sides) {
  return (
    <>
      <Miniature {...sampleOf(press, sample)} />
      {name}
    </>
  );
}

/** Drawing begins from the rule that was chosen. */
function asStencil(sample: Sides, rule = "plus"): Pattern {
  return patternOf(Array.from(sampleOf({ rule }, sample).board), sample.cols);
}

interface PatternEditorProps {
  name: string;
  pattern: Pattern;
  /** The button is its middle cell, and not its first. */
  isCentred?: boolean;
  onChange: (pattern: Pattern) => void;
  children: string;
}

function PatternEditor({ name, pattern, isCentred, onChange, children }: PatternEditorProps) {
  const [cells, sides] = [cellsOf(pattern), sidesOf(pattern)];
  const { rows, cols } = sides;
  if (Math.max(rows, cols) > MOST_DRAWN) {
    return (
      <p class="muted">
        At {rows}×{cols}, this pattern is too large to draw here.
      </p>
    );
  }
  const resize = (to: Sides) => onChange(patternOf(resized(cells, sides, to, isCentred), to.cols));
  const limits = { most: MOST_DRAWN, step: isCentred ? 2 : 1 };
  return (
    <div class="pattern-editor" role="group" aria-label={name}>
      <p class="muted">{children}</p>
      <div class="drawing" style={{ "--cols": cols }}>
        {cells.map((cell, at) => (
          <button
            key={at}
            type="button"
            data-tone={cell}
            aria-label={`${name} row ${Math.floor(at / cols) + 1}, column ${(at % cols) + 1}`}
            aria-pressed={cell === 1}
            onClick={() => onChange(patternOf(cells.with(at, cell ? 0 : 1), cols))}
          >
            {at === (isCentred ? (cells.length - 1) / 2 : 0) && "●"}
          </button>
        ))}
      </div>
      <div class="stack">
        <Stepper
          label="Height"
          value={rows}
          {...limits}
          onChange={(rows) => resize({ rows, cols })}
        />
        <Stepper
          label="Width"
          value={cols}
          {...limits}
          onChange={(cols) => resize({ rows, cols })}
        />
      </div>
    </div>
  );
}
