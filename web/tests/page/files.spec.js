import { inShell, unlit } from "../command-line.js";
import { expect, LIGHTS_OUT, SEVEN, SLIDERS, test } from "./player.js";

test("a board is pasted or dropped anywhere, at any size", async ({ player }) => {
  await player.visit();
  await player.hand("paste", { text: "Level 7\n.#.\n##.\n.##" });
  await expect(player.dialog).toContainText("Line 1 set aside");
  await player.click("Use this board");
  await expect(player.answer).toContainText("4 presses proven fewest");
  await player.hand("drop", { file: { text: "P1 2 2\n1 1\n1 0\n", name: "board.pbm" } });
  await player.click("Use this board");
  await player.expectBoard("11/10");
});

test("cells that a spreadsheet copies with their picture are read", async ({ player }) => {
  await player.visit();
  const file = { text: "\x89PNG", name: "image.png", type: "image/png" };
  await player.hand("paste", { text: "1\t1\n1\t0\n", file });
  await player.click("Use this board");
  await player.expectBoard("11/10");
});

test("the answer to which symbol is lit holds for one text only", async ({ player }) => {
  await player.visit();
  await player.paste("XOX/OOX/XOO");
  await player.click("O is lit");
  await player.dialog.getByRole("textbox", { name: "Paste" }).fill("OXX/OOX/XOO");
  await expect(player.dialog).toContainText("Which symbol is lit?");
});

test("a pasted wiring or graph is offered as one", async ({ player }) => {
  for (const [text, kind] of [
    ["A: owl fox\nB: fox bear", "wiring"],
    ["1 2\n2 3\n3 4\n4 1", "graph"],
  ]) {
    await player.visit();
    await player.paste(text);
    await expect(player.dialog).toContainText(`it can be read as a ${kind}`);
    await expect(player.button("Use this puzzle")).toBeVisible();
  }
});

test("a batch of large boards is shown a few at a time", async ({ player }) => {
  await player.visit();
  await player.click("Open");
  await player.unfold("How to read it");
  await player.touch(player.field("Several boards"));
  const text = `${`${"01".repeat(75)}\n`.repeat(150)}\n`.repeat(20);
  await player.hand("drop", { file: { text, name: "boards.txt" } });
  await expect(player.button("Use this board")).toHaveCount(1);
  await player.click("Show more boards");
  await expect(player.button("Use this board")).toHaveCount(2);
});

test("two symbols that could each be lit get a question", async ({ player }) => {
  await player.visit();
  await player.paste("XOX/OOX/XOO");
  await expect(player.dialog).toContainText("Which symbol is lit?");
  await expect(player.dialog).not.toContainText("Line 1");
  await player.click("O is lit", "Use this board");
  await player.expectBoard("010/110/011");
});

test("a graph whose first line could be a header asks", async ({ player }) => {
  await player.visit();
  await player.paste("hub gate\n1 2\n2 3");
  await player.field("Read it as").selectOption("Graph");
  await expect(player.dialog).toContainText("could be");
  await player.click("First line is a header: yes");
  await expect(player.dialog).toContainText("3 lights");
  await player.click("Use this puzzle", "Fill");
  await expect(player.cell("2")).toHaveAccessibleName("2: on, press once");
});

test("a Flip ID brings its own wiring", async ({ player }) => {
  await player.visit();
  await player.paste("3x3:d074191345d1644c17058,b68");
  await player.click("Use this board");
  await expect(player.answer).toContainText("2 presses proven fewest");
});

test("of a judge's input, one board is picked", async ({ player }) => {
  await player.visit();
  await player.paste("[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}\n[##] (0,1) {1,1}");
  await player.unfold("How to read it");
  await player.field("Input of a judge").selectOption("aoc2025-10");
  await expect(player.button("Use this board")).toHaveCount(2);
  await player.touch(player.button("Use this board").first());
  await expect(player.answer).toContainText("2 presses proven fewest");
});

test("a board that is too large points to the command line", async ({ player }) => {
  await player.visit();
  await player.paste(`${"01".repeat(150)}\n`.repeat(2));
  await expect(player.dialog).toContainText(/no more than 200×200 lights.*command line/);
});

test("names from a file stay text", async ({ player, page }) => {
  const name = "<img src=x onerror=alert(1)>'$(id)";
  await player.visit();
  await player.paste(`"${name}": "<b>lamp</b>"`);
  await player.field("Read it as").selectOption("Wiring");
  await player.click("Use this puzzle", "Fill");
  await expect(player.answer.getByRole("listitem")).toHaveText(name);
  await expect(page.locator("img, b")).toHaveCount(0);
  await player.click("Share");
  expect(inShell(await player.field("The same on the command line").inputValue())).toContain(name);
});

test("a saved puzzle file opens here and on the command line", async ({ player }) => {
  await player.visit();
  await player.pickGame("Dials");
  await player.click("Share");
  const buffer = await player.download("Save the puzzle file");
  expect(unlit(["describe", "--puzzle", "-"], buffer)).toBe(String(buffer));
  await player.visitPuzzle(LIGHTS_OUT, "11111/00000/00000/00000/00000");
  await player.click("Open");
  const file = { name: "puzzle.json", mimeType: "application/json", buffer };
  await player.dialog.getByLabel("choose a file").setInputFiles(file);
  await player.click("Use this puzzle");
  await expect(player.page.locator("#title")).toHaveText("Dials");
  await player.expectBoard("0000");
});

test("the picture is saved, and the link copied", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visitPuzzle(LIGHTS_OUT, SEVEN);
  await player.click("Share");
  expect(String(await player.download("Save as SVG"))).toContain("7 presses, proven fewest");
  expect(String((await player.download("Save as PNG")).subarray(1, 4))).toBe("PNG");
  await expect(player.dialog).toContainText("points at a file on your own device");
  await player.click("Copy the link");
  await expect(player.dialog).toContainText("Copied.");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
  await player.visit(link);
  await expect(player.answer).toContainText("7 presses");
});

const COMMANDS = [
  [LIGHTS_OUT, SEVEN],
  [{ preset: "merlin" }, "100/000/000"],
  [{ rule: "lines", size: [2, 3] }, "011/100"],
  [{ shape: "hexagon", size: 2, holes: ["100", "000", "000"] }, "010/111/011"],
  [{ stencil: ["011"], size: [1, 3], dead: ["001"], goal: "on", topology: "cylinder" }, "001"],
  [{ rule: "plus", size: 2, symbols: ["1", "2", "3", "4", "5"], reversible: true }, "01/34"],
  [{ rule: "plus", size: 2, symbols: [".", "@"] }, "11/10"],
  [{ rule: "plus", size: 3, lit_only: true }, "000/011/100"],
  [{ ...SLIDERS, stops: true }, "66"],
];

test("the command gives the same answer as the page", async ({ player }) => {
  for (const [puzzle, board] of COMMANDS) {
    await player.visitPuzzle(puzzle, board);
    await expect(player.answer).toContainText("proven fewest");
    const [count] = /\d+ press(es)?/.exec(await player.answer.textContent());
    await player.click("Share");
    const command = await player.field("The same on the command line").inputValue();
    expect(inShell(command), command).toContain(`\n${count}, proven fewest`);
  }
});

test("a picture gives the goal by the name of its state", async ({ player }) => {
  await player.visitPuzzle({ rule: "plus", size: 1, symbols: ["1", "2", "3"], goal: "on" }, "0");
  await expect(player.answer).toContainText("proven fewest");
  await player.click("Share");
  expect(String(await player.download("Save as SVG"))).toContain("goal all 2");
});
