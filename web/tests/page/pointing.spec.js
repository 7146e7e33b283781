// The keyboard alone, and what only a mouse can do.

import { expect, LIGHTS_OUT, test } from "./player.js";

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test("a board is set, played and undone by keys alone", async ({ player, page }) => {
  await player.visit();
  await keys(page, ...Array(7).fill("Tab"));
  await expect(player.cell(1, 1)).toBeFocused();
  await keys(page, "Space", "ArrowRight", "Enter", "ArrowDown", "Home", "Space");
  await expect(player.answer).toContainText("1 press proven fewest");
  await keys(page, "Shift+Tab", "ArrowRight", "Tab", "ArrowUp");
  await expect(page.locator("[data-reached]")).toHaveCount(3);
  await keys(page, "Enter");
  await expect(player.game).toContainText("Solved in 1 press!");
  await keys(page, "Control+z");
  await expect(player.cells(": on")).toHaveCount(3);
  await keys(page, "Control+Shift+z");
  await expect(player.cells(": on")).toHaveCount(0);
});

test("keys reach a cell that is out of sight", async ({ player, page }) => {
  await player.visitPuzzle({ rule: "plus", size: 60 }, "0".repeat(3600));
  await player.cell(1, 1).focus();
  await keys(page, "End", "PageDown");
  await expect(player.cell(11, 60)).toBeFocused();
  await expect(player.cell(11, 60)).toBeInViewport();
});

test("a dialog gives the focus back", async ({ player, page }) => {
  await player.visit();
  await keys(page, "Tab", "Enter", "Tab", "Tab", "Enter");
  await expect(page.locator("#title")).toHaveText("Mini Lights Out");
  await expect(player.button("Games")).toBeFocused();
});

test.describe("a mouse", () => {
  test.use({ isMobile: false, hasTouch: false });

  test("shows what a button changes", async ({ player, page }) => {
    await player.visit();
    await player.cell(3, 3).hover();
    await expect(page.locator("[data-reached]")).toHaveCount(5);
    await player.pickGame("Dials");
    await player.cell("B").hover();
    await expect(page.locator(".change")).toHaveText(["−1", "+1", "+1"]);
  });

  test("paints by dragging, as one step of undo", async ({ player, page }) => {
    await player.visitPuzzle(LIGHTS_OUT, "01000/00000/00000/00000/00000");
    await player.cell(1, 1).hover();
    await page.mouse.down();
    for (const col of [2, 3, 2, 1]) await player.cell(1, col).hover();
    await page.mouse.up();
    await player.expectBoard("11100/00000/00000/00000/00000");
    await player.click("Undo");
    await player.expectBoard("01000/00000/00000/00000/00000");
  });

  test("goes back a state with its other button", async ({ player }) => {
    await player.visitPuzzle({ rule: "plus", size: 1, states: 5 }, "0");
    await player.cell(1, 1).click({ button: "right" });
    await player.expectBoard("4");
  });
});
