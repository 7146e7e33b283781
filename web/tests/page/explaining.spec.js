// The page's lessons, on the player's own board.

import { expect, LIGHTS_OUT, SEVEN, test } from "./player.js";

async function turnToLastPage(player) {
  await player.button("Later").waitFor();
  while (await player.button("Later").isEnabled()) await player.click("Later");
}

test("the elimination goes step by step to the answer", async ({ player, page }) => {
  await player.visitPuzzle({ rule: "plus", size: [2, 3] }, "110/100");
  await player.unfold("How it is solved");
  await expect(page.getByRole("row", { name: /^row 1/ })).toHaveText("row 111·1··1");
  await turnToLastPage(player);
  await expect(page.getByText("That makes 4 solutions")).toBeVisible();
  await expect(page.getByText("1 press (best)")).toBeVisible();
});

test("the chase has its table, and ends on a solved board", async ({ player, page }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN);
  await player.unfold("Solve it by hand");
  await expect(page.locator(".lookup tbody tr")).toHaveCount(7);
  await turnToLastPage(player);
  await expect(page.getByText(/^Solved, in \d+ presses/)).toBeVisible();
});

test("the weights of a large witness can be read", async ({ player, page }) => {
  await player.visitPuzzle({ rule: "plus", size: 17, states: 3 }, "1".padEnd(17 * 17, "0"));
  await player.unfold("The numbers as a list");
  await expect(page.getByRole("group", { name: "Each light's number" })).toContainText(
    /×1: Row \d+, column \d+.*×2: Row/,
  );
});
