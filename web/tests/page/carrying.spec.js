// A change to one setting keeps the others, or says what it could not keep.

import { expect, LIGHTS_OUT, SEVEN, SLIDERS, test } from "./player.js";

test("another light keeps the goal and the dead buttons", async ({ player }) => {
  await player.visitPuzzle({ ...SLIDERS, goal: ["1?"], dead: ["01"] }, "00");
  await player.click("Lights: more");
  await player.expectStored({ puzzle: { goal: ["1?0"], dead: ["010"] } });
  await player.click("Lights: less", "Lights: less");
  await expect(player.notice).toContainText(
    "could not keep some dead buttons and part of the goal",
  );
});

test("a hexagon that grows keeps its holes", async ({ player }) => {
  await player.visitPuzzle(
    { shape: "hexagon", size: 2, holes: ["000", "010", "000"] },
    "000/000/000",
  );
  await player.unfold("Change the puzzle");
  await player.click("Side: more");
  await expect(player.cell("Row 3, light 3")).toHaveAccessibleName(/: hole/);
});

test("a hexagon stays one under another rule", async ({ player }) => {
  await player.visitPuzzle({ shape: "hexagon", size: 2, rule: "neighbors" }, "000/000/000");
  const middleOf = async (name) => (await player.cell(name).boundingBox()).x;
  const [left, right] = [await middleOf("Row 1, light 1"), await middleOf("Row 1, light 2")];
  expect(await middleOf("Row 2, light 2")).toBeCloseTo((left + right) / 2, 0);
});

test("more states keep the names of the old ones", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: 1, symbols: ["calm", "wind"] }, "0");
  await player.unfold("Change the puzzle");
  await player.click("States: more");
  await player.expectStored({ puzzle: { symbols: ["calm", "wind", expect.any(String)] } });
});

test("a pasted board of another size keeps what fits of the goal", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: 2, goal: ["10", "0?"] }, "00/00");
  await player.paste("010/110/011");
  await player.click("Use this board");
  await player.expectStored({ puzzle: { goal: ["100", "0?0", "000"] } });
  await expect(player.notice).toContainText("The goal was drawn for another size");
});

test("a change that ends a game says so", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN, [[10, 1]]);
  await player.unfold("Change the puzzle");
  await player.click("Rows: more");
  await expect(player.notice).toContainText("could not keep your presses so far");
});
