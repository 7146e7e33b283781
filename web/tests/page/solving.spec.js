import { ENDLESS, expect, LIGHTS_OUT, SEVEN, test, UNSOLVABLE } from "./player.js";

test("it opens on Lights Out, and the answer follows each click", async ({ player }) => {
  await player.visit();
  await expect(player.cells(": off")).toHaveCount(25);
  await player.clickCells([1, 1], [1, 2], [2, 1]);
  await expect(player.answer).toContainText("1 press proven fewest");
  await expect(player.cell(1, 1)).toHaveAccessibleName("Row 1, column 1: on, press once");
  await player.click("All on");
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
  await player.click("Done");
  await expect(player.cells(": on")).toHaveCount(13);
});

test("an unsolvable board says why, and offers the nearest", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, UNSOLVABLE);
  await expect(player.answer).toContainText("No solution");
  await expect(player.answer).toContainText(/an even number of the \d+ ringed lights/);
  await expect(player.answer).toContainText("It differs in 1 light (Row 1, column 1)");
  await player.click("Use the nearest board");
  await expect(player.cells(": off")).toHaveCount(25);
});

test("a dial's mark says how often and which way", async ({ player }) => {
  await player.visit();
  await player.pickGame("Dials");
  // This is where one turn of A and two of C leave the dials.
  await player.field("A click sets").selectOption("E");
  await player.clickCells("A", "B");
  await player.field("A click sets").selectOption("the next state");
  await player.clickCells("C", "C", "D", "D");
  await expect(player.answer).toContainText("3 presses proven fewest");
  await expect(player.cell("A")).toHaveAccessibleName("A: E, turn back once");
  await expect(player.cell("C")).toHaveAccessibleName("C: S, turn forward twice");
  await expect(player.board).toContainText("↺1");
});

test("a long search shows its bounds, and can be stopped and resumed", async ({ player }) => {
  await player.visitPuzzle(...ENDLESS);
  await expect(player.answer).toContainText(/The fewest is between [\d,]+ and [\d,]+/);
  await expect(player.answer).toContainText("not proven fewest");
  // To step through an answer ends its search, however far that has come.
  await player.click("Step through it", "Done", "Search on");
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
