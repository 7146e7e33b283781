// Every screen passes axe in both themes, and fits its width. Its pictures are left in
// test-results, to be looked at.

import axe from "axe-core";
import { ENDLESS, expect, LIGHTS_OUT, NEARLY_SEVEN, SEVEN, test } from "./player.js";

const SCREENS = {
  async opening(player) {
    await player.visit();
    await player.button("Show me an example").waitFor();
  },
  async answer(player) {
    await player.visitPuzzle(LIGHTS_OUT, SEVEN);
    await player.unfold("For the curious");
    await player.page.getByText("Nullity", { exact: true }).waitFor();
  },
  async stepping(player) {
    await player.visitPuzzle({ preset: "lights-out-2000" }, "12100/11210/02120/00100/00000");
    await player.click("Use the nearest board", "Step through it");
    await player.touch(player.page.getByRole("button", { name: /^Next/ }));
  },
  async unsolvable(player) {
    await player.visitPuzzle(LIGHTS_OUT, NEARLY_SEVEN);
    await player.button("Use the nearest board").waitFor();
  },
  async searching(player) {
    await player.visitPuzzle(...ENDLESS);
    await player.button("Step through it").waitFor();
  },
  async hint(player) {
    await player.visitPuzzle({ shape: "hexagon", size: 3 }, "11000/11000/00110/00111/00011", []);
    await player.click("Hint");
    await player.cells("next").waitFor();
  },
  async victory(player) {
    await player.visitPuzzle({ rule: "lines", size: [3, 4] }, "1111/0000/0000", [[1, 1]]);
    await player.game.getByText("fewest possible").waitFor();
  },
  async settings(player) {
    await player.visitPuzzle({ stencil: ["010", "111", "010"], size: 4 }, "0110/1001/1001/0110");
    await player.unfold("Change the puzzle", "More settings");
    await player.click("Cut holes");
    await player.clickCells([1, 1]);
    await player.click("Mark dead buttons");
    await player.clickCells([2, 2]);
    await player.field("Goal").selectOption("A pattern");
    await player.clickCells([3, 3], [4, 4], [4, 4]);
  },
  async table(player) {
    await player.visit();
    await player.pickGame("Dials");
    await player.clickCells("A", "B", "C", "C", "D", "D");
    await player.touch(player.field("Buttons turn both ways"));
    await player.click("Step through it");
  },
  async sliders(player) {
    await player.visit();
    await player.pickGame("Lock of sliders");
    await player.click("Step through it");
  },
  async costs(player) {
    await player.visitPuzzle({ ...LIGHTS_OUT, costs: Array(25).fill(1).with(9, 40) }, SEVEN);
    await player.answer.getByText("proven cheapest").waitFor();
  },
  async lessons(player) {
    await player.visitPuzzle({ rule: "plus", size: 3 }, "010/110/011");
    await player.unfold("How it is solved");
    await player.click("Later", "Later");
    await player.unfold("Solve it by hand");
    await player.page.getByText("Press at the top").waitFor();
  },
  async ring(player) {
    await player.visitPuzzle(
      { rule: "plus", size: [1, 5], topology: "cylinder", goal: "on" },
      "00000",
    );
    await player.click("Size: 5");
  },
  async gallery(player) {
    await player.visit();
    await player.click("Games");
  },
  async reading(player) {
    await player.visit();
    await player.paste("A path:\n1 2\n2 3");
    await player.field("Read it as").selectOption("Graph");
    await player.unfold("How to read it");
    await player.button("Use this puzzle").waitFor();
  },
  async question(player) {
    await player.visit();
    await player.paste("XOX\nOOX\nXOO");
    await player.button("X is lit").waitFor();
  },
  async sharing(player) {
    await player.visitPuzzle(LIGHTS_OUT, SEVEN);
    await player.button("Step through it").waitFor();
    await player.click("Share");
  },
  async notice(player) {
    await player.visit("#v1.cut");
    await player.pickGame("Ring of lamps");
    await player.click("Fill");
    await player.page.evaluate(() => (location.hash = "v1.cut-again"));
    await player.notice.waitFor();
  },
};

for (const [name, show] of Object.entries(SCREENS)) {
  test(name, async ({ player, page }, { project }) => {
    await show(player);
    await page.evaluate(axe.source);
    const backgrounds = new Set();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
      backgrounds.add(
        await page.evaluate(() => getComputedStyle(document.documentElement).background),
      );
      const fullPage = !(await player.dialog.isVisible());
      await page.screenshot({
        fullPage,
        path: `test-results/${name}-${project.name}-${colorScheme}.png`,
      });
    }
    expect(backgrounds.size).toBe(2);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(page.viewportSize().width);
  });
}
