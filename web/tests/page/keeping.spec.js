// Nothing that the player has done is lost: undo, a reload and the browser's Back bring it back.

import { expect, LIGHTS_OUT, NEARLY_SEVEN, SEVEN, SLIDERS, test } from "./player.js";

const UPSETS = {
  "a new board": (player) => player.click("New board"),
  "another game": (player) => player.pickGame("Hexagon"),
  "a cell of the table": (player) => player.click("Button b on light a: nothing"),
  "clearing the table": (player) => player.click("Clear the table"),
};

for (const [name, upset] of Object.entries(UPSETS)) {
  test(`in play, undo takes back ${name}`, async ({ player }) => {
    await player.visitPuzzle(SLIDERS, "66", [[2, 1]]);
    await upset(player);
    await expect(player.figures.first()).toHaveText("0");
    await player.click("Undo");
    await expect(player.figures).toHaveText(["1", "4"]);
    await player.expectStored({ board: [6, 6], presses: [[2, 1]] });
  });
}

test("a difficulty waits for the next board", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN, [[10, 1]]);
  await player.choose("Hard");
  await player.expectStored({ presses: [[10, 1]], difficulty: "hard" });
});

test("an edit that ends a waiting game says so", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN, [[10, 1]]);
  await player.click("Show the answer");
  await player.clickCells([1, 1]);
  await expect(player.notice).toContainText("ended your game");
  await player.click("Undo", "Play on");
  await expect(player.figures).toHaveText(["1", "7"]);
});

test("renaming a dial keeps the game", async ({ player }) => {
  await player.visitPuzzle(SLIDERS, "66", [[2, 1]]);
  await player.type("Name of light 1", "owl");
  await expect(player.cell("owl")).toBeVisible();
  await expect(player.figures).toHaveText(["1", "4"]);
});

test("a reload keeps undo, the difficulty and the direction", async ({ player, page }) => {
  await player.visitPuzzle(SLIDERS, "66", []);
  await player.choose("Medium");
  await player.choose("↺ Back");
  await player.clickCells("b");
  await player.reloadAt({ presses: [[2, -1]], difficulty: "medium", back: true });
  await expect(page.getByRole("radio", { name: "Medium" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "↺ Back" })).toBeChecked();
  await player.click("Undo", "Undo", "Undo");
  await player.expectBoard("66");
});

test("the browser's Back returns to the game that was left", async ({ player, page }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN, [[10, 1]]);
  await player.pickGame("Hexagon");
  await player.expectStored({ puzzle: { shape: "hexagon" } });
  await page.goBack();
  await expect(player.figures).toHaveText(["1", "7"]);
  await page.goForward();
  await expect(page.locator("#title")).toHaveText("Hexagon");
});

test("ticks outlast a reload and Play, and are undone one by one", async ({ player, page }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN);
  await player.click("Step through it", "Next press", "Next press");
  await player.reloadAt({ walk: { ticked: [1, 2] } });
  await expect(player.answer).toContainText("2 of 7 buttons done");
  await page.keyboard.press("Control+z");
  await expect(player.answer).toContainText("1 of 7 buttons done");
  await player.choose("Play");
  await player.choose("Set the board");
  await expect(player.answer).toContainText("1 of 7 buttons done");
});

test("a look at the answer keeps the count of presses", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, "11000/10000/00000/00000/00000", []);
  await player.clickCells([5, 5], [5, 5]);
  await player.click("Show the answer");
  await player.choose("Play");
  await player.clickCells([1, 1]);
  await expect(player.game).toContainText("Solved in 3 presses!It can be done in 2 fewer.");
});

test("the nearest presses leave the player's own board, and never claim a solution", async ({
  player,
}) => {
  await player.visitPuzzle(LIGHTS_OUT, NEARLY_SEVEN);
  await player.click("Use the nearest board");
  await player.expectBoard(NEARLY_SEVEN);
  await player.reloadAt({ nearest: true });
  await expect(player.cells("stays wrong")).toHaveCount(1);
  await player.clickCells([1, 1], [1, 1]);
  await expect(player.answer).toContainText("Your board has no solution");
  const presses = await player.answer.getByRole("checkbox").count();
  await player.choose("Play");
  await expect(player.game).toContainText("Your board has no solution");
  for (let made = 0; made < presses; made++) {
    await player.click("Hint");
    await player.touch(player.cells("next"));
  }
  await expect(player.game).toContainText("As near as it gets");
  await expect(player.page.getByText(/Solved/)).toHaveCount(0);
});
