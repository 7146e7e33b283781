import { ENDLESS, expect, LIGHTS_OUT, NEARLY_SEVEN, SEVEN, test, UNSOLVABLE } from "./player.js";

test("it opens on Lights Out, and the answer follows each click", async ({ player }) => {
  await player.visit();
  await expect(player.cells(": off")).toHaveCount(25);
  await player.clickCells([1, 1], [1, 2], [2, 1]);
  await expect(player.answer).toContainText("1 press proven fewest");
  await expect(player.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: on, press once");
  await player.click("Fill");
  await expect(player.answer).toContainText("15 presses proven fewest");
  await expect(player.cells("press once")).toHaveCount(15);
  await player.click("Clear");
  await expect(player.answer).toContainText("already at its goal");
  await player.click("Show me an example");
  await expect(player.answer).toContainText("proven fewest");
});

test("stepping through the presses puts the lights out", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN);
  await player.click("Step through it", "Next press");
  await expect(player.cell(2, 5)).toHaveAccessibleName(/done$/);
  await player.clickCells([5, 4]);
  await player.touch(player.answer.getByRole("checkbox", { name: "Row 5, column 3" }));
  await expect(player.answer).toContainText("3 of 7 buttons done. Next: Row 3, column 1");
  await player.click("Back");
  await expect(player.cell(5, 3)).toHaveAccessibleName(/press once$/);
  await player.click(...Array(5).fill("Next press"));
  await expect(player.cells(": off")).toHaveCount(25);
  await player.click("Return to the unsolved board");
  await expect(player.cells(": on")).toHaveCount(13);
});

test("an unsolvable board says why, and offers the nearest", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, UNSOLVABLE);
  await expect(player.answer).toContainText("No solution");
  await expect(player.answer).toContainText(/an even number of the \d+ ringed lights/);
  await expect(player.answer).toContainText("It differs in 1 light (Row 1, column 1)");
  await expect(player.answer).toContainText(/check the board, the goal, .* the edges wrap/);
  await expect(player.answer).toContainText("That is the solved board itself");
  await expect(player.button("Use the nearest board")).toBeHidden();
});

test("the nearest board's answer says what it leaves wrong", async ({ player, page }) => {
  await player.visitPuzzle(LIGHTS_OUT, NEARLY_SEVEN);
  await player.click("Use the nearest board");
  await expect(player.answer).toContainText("your game will still have 1 light wrong");
  await player.click("Step through it");
  const presses = await player.answer.getByRole("checkbox").count();
  await player.click(...Array(presses).fill("Next press"));
  await expect(page.getByText("Your game keeps 1 light wrong")).toBeVisible();
  await player.click("Return to the unsolved board", "Clear");
  await expect(player.answer).not.toContainText("wrong");
});

test("a step says how many presses it makes", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: 1, states: 4 }, "1");
  await player.click("Step through it", "Next 3 presses");
  await expect(player.cell(1, 1)).toHaveAccessibleName(/: 0, .*done$/);
});

test("rings on a blank board, and a click on one, are explained", async ({ player, page }) => {
  await player.visitPuzzle({ rule: "plus", size: 3, goal: "on" }, "000/000/000");
  await expect(page.getByText("The rings solve this blank board")).toBeVisible();
  await player.clickCells([1, 1]);
  await expect(page.getByText("That edited the board")).toBeVisible();
  await player.click("Undo");
  await player.clickCells([1, 2]);
  await expect(page.getByText("Click the lights that are on in your game")).toBeVisible();
});

test("dials come with their table, and turn one way until told", async ({ player, page }) => {
  await player.visit();
  await player.pickGame("Dials");
  const card = page.getByRole("region", { name: "Make this table match your game" });
  await expect(card.getByText("Do your dials go all the way round?")).toBeInViewport();
  await player.clickCells("A", "B");
  await expect(player.answer).toContainText("only if the table matches your game");
  await expect(player.cell("A")).toHaveAccessibleName("A: E, press 3 times");
  await player.touch(card.getByLabel("Buttons turn both ways"));
  await expect(player.cell("A")).toHaveAccessibleName("A: E, turn back once");
});

test("a dial's mark says how often and which way", async ({ player }) => {
  await player.visit();
  await player.pickGame("Dials");
  await player.touch(player.field("Buttons turn both ways"));
  // This is where one turn of A and two of C leave the dials.
  await player.field("A click sets").selectOption("E");
  await player.clickCells("A", "B");
  await player.field("A click sets").selectOption("the next state");
  await player.clickCells("C", "C", "D", "D");
  await expect(player.answer).toContainText("3 presses proven fewest");
  await expect(player.cell("A")).toHaveAccessibleName("A: E, turn back once");
  await expect(player.cell("C")).toHaveAccessibleName("C: S, turn forward twice");
  await expect(player.board).toContainText("−1");
});

test("a long search shows its bounds, and can be stopped and resumed", async ({ player }) => {
  await player.visitPuzzle(...ENDLESS);
  await expect(player.answer).toContainText(/The fewest is between [\d,]+ and [\d,]+/);
  await expect(player.answer).toContainText("not proven fewest");
  // To step through an answer ends its search, however far that has come.
  await player.click("Step through it", "Return to the unsolved board", "Search on");
  await expect(player.answer).toContainText("Searching…");
  await player.click("Stop");
  await expect(player.answer).toContainText(/between [\d,]+ and [\d,]+\.The search has stopped/);
});

test("an earlier board's answer is never shown for a later one", async ({ player, page }) => {
  await player.visitPuzzle(...ENDLESS);
  await expect(player.answer).toContainText("not proven fewest");
  await page.evaluate(() => {
    window.stale = [];
    new MutationObserver(() => {
      const isCleared = document.querySelector("[aria-label^='Row 1, column 1: off']");
      const marks = document.querySelectorAll("[data-mark], .steps").length;
      if (isCleared && marks) window.stale.push(marks);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await player.click("Clear");
  await expect(player.answer).toContainText("already at its goal");
  expect(await page.evaluate(() => window.stale)).toEqual([]);
});

test("of 100×100, only the part in sight is drawn, and all can be reached", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: 100 }, "0".repeat(10_000));
  expect(await player.board.getByRole("gridcell").count()).toBeLessThan(1200);
  await player.page.locator(".viewport").evaluate((viewport) => viewport.scrollTo(1e5, 1e5));
  await player.clickCells([100, 100], [100, 99], [99, 100]);
  await expect(player.answer).toContainText("1 press proven fewest");
  await player.touch(player.page.locator(".overview > div"));
  await expect(player.cell(50, 50)).toBeVisible();
});

test("the curious get the rank, the nullity and the quiet patterns", async ({ player, page }) => {
  await player.visit();
  await player.unfold("For the curious");
  const figures = page.getByRole("definition");
  await expect(figures).toHaveText(["23", "2", "8,388,608", "4"]);
  await expect(page.getByRole("img", { name: "Quiet pattern" })).toHaveCount(2);
  await player.pickGame("Mini Lights Out");
  await expect(figures).toHaveText(["16", "0", "65,536", "1"]);
  await expect(page.getByText("This puzzle has none")).toBeVisible();
});

test("a puzzle that is too large to solve here points to the command line", async ({ player }) => {
  await player.visitPuzzle({ rule: "queen", size: 120, states: 3 }, "0".repeat(120 * 120));
  await expect(player.answer).toContainText(/cannot solve so large a puzzle.*command line/);
});
