import { ENDLESS, expect, LIGHTS_OUT, SEVEN, test } from "./player.js";

test("in play a click is a press, which can be undone and redone", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, "11000/10000/00000/00000/00000");
  await player.choose("Play");
  await expect(player.cells("press once")).toHaveCount(0);
  await player.clickCells([3, 3]);
  await expect(player.cells(": on")).toHaveCount(8);
  await expect(player.figures).toHaveText(["1", "1"]);
  await player.click("Undo");
  await expect(player.cells(": on")).toHaveCount(3);
  await player.click("Redo");
  await player.clickCells([3, 3], [1, 1]);
  await expect(player.game).toContainText("Solved in 3 presses!It can be done in 2 fewer.");
  await expect(player.cell(1, 1)).toBeDisabled();
  await player.click("Restart");
  await expect(player.figures).toHaveText(["0", "1"]);
});

test("hints lead to the end in the fewest presses", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN, []);
  for (let left = 7; left > 0; left--) {
    await player.click("Hint");
    await expect(player.game).toContainText(new RegExp(`${left} press(es)? to go`));
    await player.touch(player.cells("press once, next"));
  }
  await expect(player.game).toContainText("Solved in 7 presses!That is the fewest possible.");
});

test("a new board has the chosen difficulty", async ({ player }) => {
  await player.visit();
  await player.choose("Play");
  await expect(player.figures).toHaveText(["0", /^[2-4]$/]);
  await player.choose("Medium");
  await expect(player.figures).toHaveText(["0", /^([5-9]|10)$/]);
  await player.touch(player.cell(1, 1));
  await player.click("New board");
  await expect(player.figures).toHaveText(["0", /^([5-9]|10)$/]);
  await player.choose("Hard");
  await expect(player.game).toHaveAttribute("aria-busy", "false");
  await expect(player.figures).toHaveText(["0", /^([7-9]|1\d)$/]);
});

test("a player who is stuck gets the answer for the board as it is now", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN, [[10, 1]]);
  await player.click("Show the answer");
  await expect(player.answer).toContainText("6 presses proven fewest");
});

test("a dial can be turned back", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: 1, states: 5, reversible: true }, "1", []);
  await player.choose("↺ Back");
  await player.clickCells([1, 1]);
  await expect(player.game).toContainText("Solved in 1 press!");
});

test("a click on the dial of a hint turns it as the hint says", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: 1, states: 5, reversible: true }, "2", []);
  await player.click("Hint");
  await expect(player.game).toContainText("turn back twice");
  await player.clickCells([1, 1], [1, 1]);
  await expect(player.game).toContainText("Solved in 2 presses!");
});

test("a hint is never longer than the best known way", async ({ player }) => {
  await player.visitPuzzle(...ENDLESS, []);
  await expect(player.game).toContainText("Best known");
  const number = (text) => Number(text.replaceAll(",", ""));
  const known = number(await player.figures.last().textContent());
  await player.click("Hint");
  await expect(player.game).toContainText("to go");
  const [, toGo] = /([\d,]+) presses to go/.exec(await player.game.textContent());
  expect(number(toGo)).toBeLessThanOrEqual(known);
});

test("a game whose goal is not dark is dealt too, though a light is clicked at once", async ({
  player,
}) => {
  await player.visit();
  await player.pickGame("XL-25");
  await player.page.getByRole("radio", { name: "Play" }).evaluate(async (play) => {
    play.click();
    await Promise.resolve();
    document.querySelector("[role=grid] button").click();
  });
  await expect(player.figures).toHaveText(["0", /^[1-4]$/]);
});

test("every game in the gallery can be played out", async ({ player }) => {
  await player.visit();
  await player.choose("Play");
  await player.click("Games");
  const titles = await player.dialog.getByRole("strong").allTextContents();
  expect(titles).toEqual(expect.arrayContaining(["POJ 2965", "Hexagon", "Ring of lamps", "Dials"]));
  await player.click("Close");
  for (const title of titles) {
    await player.pickGame(title);
    await expect(player.game).toHaveAttribute("aria-busy", "false");
    await player.click("Show the answer", "Step through it");
    const presses = await player.answer.getByRole("checkbox").count();
    const next = player.page.getByRole("button", { name: /^Next (\d+ )?press/ });
    for (let made = 0; made < presses; made++) await player.touch(next);
    await expect(player.page.getByText("That was the last press"), title).toBeVisible();
    await player.choose("Play");
  }
});

test("a board is dealt even where its fewest presses cannot be proven", async ({ player }) => {
  await player.visitPuzzle({ rule: "queen", size: 16, states: 3 }, "0".repeat(256), []);
  await player.choose("Medium");
  await expect(player.figures).toHaveText(["0", /^[1-9]\d*$/]);
});
