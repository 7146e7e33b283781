// On a phone, upright or sideways, what the player must read is in view with the board.

import { expect, LIGHTS_OUT, SEVEN, SLIDERS, test } from "./player.js";

async function expectInView(player, words) {
  const score = player.page.locator(".score");
  const read = ({ dataset }) => `${dataset.main} ${dataset.detail}`;
  await expect.poll(() => score.evaluate(read)).toContain(words);
  await expect(score).toBeInViewport({ ratio: 1 });
  await expect(player.board).toBeInViewport({ ratio: 0.9 });
}

test("the count", async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, SEVEN);
  await expectInView(player, "7 presses · proven fewest");
});

test("the hint's words and the result, also for dials", async ({ player }) => {
  await player.visitPuzzle(SLIDERS, "34", []);
  await player.click("Hint");
  await expectInView(player, "Hint: b");
  await player.clickCells("b");
  await expectInView(player, "Solved in 1 press!");
});

test("a wide table keeps the names of its rows", async ({ player, page }) => {
  const lights = Array.from("abcdefghijklmnopqrst");
  const wiring = { lights, buttons: lights.map((name) => ({ name, toggles: [[name, 1]] })) };
  await player.visitPuzzle({ wiring }, "0".repeat(20));
  await player.click("Button a on light t: nothing");
  expect(await page.locator(".wiring").evaluate((table) => table.scrollLeft)).toBeGreaterThan(0);
  await expect(player.field("Name of button 1")).toBeInViewport({ ratio: 1 });
});
