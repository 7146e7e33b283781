// Puzzles in which the order of presses matters, or their cost.

import { expect, SLIDERS, test } from "./player.js";

test("dials ask whether they go round, and the steps of sliders keep their order", async ({
  player,
}) => {
  await player.visitPuzzle(SLIDERS, "66");
  await expect(player.answer).toContainText(/4 presses.*the dials go all the way round/);
  await player.click("No, they stop");
  await expect(player.answer).toContainText("9 presses proven fewest");
  await expect(player.button("Button a on light b: −1")).toBeVisible();
  await player.touch(player.answer.getByRole("checkbox").last());
  await expect(player.cells(/: 3/)).toHaveCount(2);
});

test("a slider at its end does not move, and hints find the way", async ({ player }) => {
  await player.visitPuzzle({ ...SLIDERS, stops: true }, "66", []);
  await player.clickCells("b");
  await expect(player.notice).toBeVisible();
  await expect(player.figures).toHaveText(["0", "9"]);
  await player.click("Dismiss");
  for (let made = 0; made < 9; made++) {
    await player.click("Hint");
    await player.touch(player.cells("next"));
  }
  await expect(player.game).toContainText("Solved in 9 presses!That is the fewest possible.");
});

test("only lit buttons", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: 3 }, "000/011/100");
  await expect(player.answer).toContainText("2 presses proven fewest");
  await player.unfold("Change the puzzle");
  await player.touch(player.field("Only lit buttons can be pressed"));
  await expect(player.answer).toContainText("4 presses proven fewest");
  await expect(player.cells(/: on, press once/)).toHaveCount(1);
});

test("costs are set by pointing", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: [1, 2] }, "11");
  await expect(player.cell(1, 2)).toHaveAccessibleName(/press once/);
  await player.unfold("Change the puzzle", "More settings");
  await player.click("Set costs");
  await player.clickCells([1, 2]);
  await player.click("Done");
  await expect(player.cell(1, 1)).toHaveAccessibleName(/costs 1, press once/);
  await expect(player.answer).toContainText("proven cheapest");
});
