// Random actions on the page's model, with no view. It runs in a browser, for the sake of workers.

import { effect } from "@preact/signals";
import * as answer from "../../page/src/model/answer";
import { arrangementOf } from "../../page/src/model/arrangement";
import { click, drawOn, fill } from "../../page/src/model/board";
import { GALLERY } from "../../page/src/model/gallery";
import { decodeLink, encodeLink } from "../../page/src/model/link";
import * as play from "../../page/src/model/play";
import * as puzzle from "../../page/src/model/puzzle";
import * as session from "../../page/src/model/session";
import * as tables from "../../page/src/model/table";

const { game, position } = session;

let state;
/** The generator of Park and Miller. */
const random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
const pick = (choices) => choices[Math.floor(random() * choices.length)];
const flag = () => pick([true, undefined]);
const clickSomewhere = () => click(pick(arrangementOf(game.value).spots), random() < 0.3);

function changeTable(changed) {
  if (puzzle.showsTable(game.value)) puzzle.setTable(changed(tables.tableOf(game.value)));
}

const ACTIONS = [
  ...Array(8).fill(clickSomewhere),
  ...Array(3).fill(answer.stepForwards),
  ...Array(2).fill(() => play.switchTo(pick(["set", "play"]))),
  ...Array(2).fill(() => session.mode.value === "set" && answer.startStepping()),
  answer.stopStepping,
  () => answer.takeNearest(random() < 0.7),
  () => fill(pick([0, 1])),
  () => drawOn(pick([undefined, undefined, "holes", "dead", "goal", "costs"])),
  () => play.setDifficulty(pick(["easy", "medium", "hard"])),
  () => play.deal("easy"),
  play.restart,
  () => session.commit({ turnsBack: random() < 0.5 }),
  () => puzzle.choose(pick(GALLERY).game),
  () => puzzle.setForm(pick(["rectangle", "hexagon", "triangle", "ring", "wired"])),
  () => puzzle.setSize({ rows: pick([2, 3, 4]), cols: pick([3, 4]) }),
  () => puzzle.setStates(pick([2, 3, 4])),
  () => puzzle.change(pick([{ reversible: flag() }, { stops: flag() }, { lit_only: flag() }])),
  () => puzzle.change({ goal: pick(["off", "on", "uniform"]) }),
  () => changeTable((table) => tables.withDialCount(table, pick([2, 3, 5]))),
  () => changeTable((table) => tables.withAmount(table, 0, 1, pick([-1, 0, 1]))),
];

function when(isReady) {
  return new Promise((resolve) => {
    const stop = effect(() => void (isReady() && resolve(queueMicrotask(() => stop()))));
  });
}

/** A position as plain data. */
const plain = ({ game, start, ...rest }) =>
  JSON.parse(JSON.stringify({ ...rest, game: game.file, start: [...start] }));

/** Each position beside what its link gives, and the two ends beside what undo and redo give. */
window.playAtRandom = async (seed, count) => {
  state = seed;
  Math.random = random;
  const first = plain(position.value);
  const linked = [];
  for (let done = 0; done < count; done++) {
    pick(ACTIONS)();
    await when(() => !play.isDealing.value);
    await answer.search.value.run(0);
    const link = await encodeLink(position.value);
    linked.push([plain(position.value), plain(await decodeLink(link))]);
  }
  const last = plain(position.value);
  while (session.canUndo.value) session.undo();
  const undone = plain(position.value);
  while (session.canRedo.value) session.redo();
  return {
    linked,
    ends: [
      [first, undone],
      [last, plain(position.value)],
    ],
  };
};
