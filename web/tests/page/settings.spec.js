// Each setting is made by pointing, and then checked in the puzzle that the address holds.

import { expect, LIGHTS_OUT, test } from "./player.js";

test.beforeEach(async ({ player }) => {
  await player.visitPuzzle(LIGHTS_OUT, "11000/10000/00000/00000/00001");
  await player.unfold("Change the puzzle", "More settings");
});

test("size, rule and topology, which undo takes back", async ({ player }) => {
  await player.click("Rows: less", "Rows: less", "Columns: less");
  await player.expectBoard("1100/1000/0000");
  await expect(player.answer).toContainText("1 press proven fewest");
  await player.choose("Knight");
  await player.field("Edges").selectOption("torus");
  await player.expectStored({ puzzle: { size: [3, 4], rule: "knight", topology: "torus" } });
  await player.click("Undo", "Undo", "Undo");
  await player.expectStored({ puzzle: { size: [3, 5], rule: "plus" } });
});

test("a size past the page's limit points to the command line", async ({ player }) => {
  await player.type("Rows", "5000");
  await expect(player.notice).toContainText(/no more than 200×200 lights.*command line/);
  await expect(player.field("Rows")).toHaveValue("5");
});

test("a stencil and a window are drawn by clicking", async ({ player }) => {
  await player.choose("Draw your own");
  await player.click("Height: less", "Width: less", "Stencil row 1, column 1");
  await player.expectStored({ puzzle: { stencil: ["110", "111", "010"] } });
  await player.choose("Sliding window");
  await player.click("Width: more", "Window row 2, column 3");
  await player.expectStored({ puzzle: { window: ["110", "111"] } });
  await expect(player.cell(5, 5)).toHaveAccessibleName(/cannot be pressed/);
});

test("states, their names, and turning both ways", async ({ player }) => {
  await player.click("States: more", "A B C", "States: more");
  await player.touch(player.field("Buttons turn both ways"));
  await player.expectStored({ puzzle: { symbols: ["A", "B", "C", "D"], reversible: true } });
  await player.type("Names of the states", "calm, wind, storm");
  await player.field("Goal").selectOption("All at storm");
  await player.expectStored({ puzzle: { states: 3, goal: 2 } });
  await expect(player.cell(1, 1)).toHaveAccessibleName(/: wind/);
  await player.click("States: less");
  await player.expectStored({ puzzle: { symbols: ["calm", "wind"], goal: 1 } });
});

test("holes, dead buttons and a goal are drawn, and survive a resize", async ({ player }) => {
  await player.click("Cut holes");
  await player.clickCells([1, 1], [1, 2], [1, 2]);
  await expect(player.cell(1, 1)).toHaveAccessibleName(/: hole/);
  await player.click("Mark dead buttons");
  await player.clickCells([2, 2]);
  await player.field("Goal").selectOption("A pattern");
  await player.clickCells([1, 3], [2, 1], [2, 1]);
  await player.click("Done");
  await player.type("Rows", "2");
  await player.click("Columns: more");
  await player.expectStored({
    puzzle: { holes: ["100000", "000000"], dead: ["000000", "010000"], goal: ["001000", "?00000"] },
  });
  await player.expectBoard("000000/100000");
});

test("the size and the goal above the board lead to their fields", async ({ player }) => {
  await player.unfold("Change the puzzle");
  await player.click("Goal: all off");
  await expect(player.field("Goal")).toBeFocused();
  await expect(player.field("Goal")).toBeInViewport();
  await player.click("Size: 5×5");
  await expect(player.button("Rows: less")).toBeFocused();
  await expect(player.field("Columns")).toBeInViewport();
});

test("an answer that the settings cut short says so", async ({ player }) => {
  await player.click("Clear");
  await expect(player.button("Show me an example")).toBeVisible();
  await player.click("Fill", "Show the rest");
  await expect(player.field("Rows")).toBeHidden();
  await expect(player.button("Show the rest")).toBeHidden();
});

test("shapes", async ({ player }) => {
  const cells = player.board.getByRole("gridcell");
  await player.choose("Hexagon");
  await player.click("Side: more", "Cut holes");
  await expect(cells).toHaveCount(37);
  await player.clickCells("Row 7, light 1");
  await expect(player.cells(": hole")).toHaveCount(1);
  await player.choose("Triangle");
  await expect(cells).toHaveCount(15);
  await player.choose("Ring");
  await player.click("Lamps: less");
  await expect(player.page.getByText("A ring of 9 lamps.")).toBeVisible();
  await expect(player.field("Knight")).toBeHidden();
  await player.choose("Draw your own");
  await player.expectStored({ puzzle: { stencil: ["01110"] } });
  await expect(player.cell("Lamp 9")).toBeVisible();
  await player.choose("Rectangle");
  await player.choose("Line switches");
  await expect(cells).toHaveCount(35);
});

test("a table says which button turns which light, and by how much", async ({ player }) => {
  await player.choose("Dials or switches");
  await expect(player.page.getByRole("table")).toBeInViewport();
  await player.click("States: more", "States: more", "Lights: less", "Lights: less");
  await player.type("Name of light 1", "owl");
  await player.click(
    ...["nothing", "+1", "+2"].map((amount) => `Button owl on light B: ${amount}`),
  );
  const owl = {
    name: "owl",
    toggles: [
      ["owl", 1],
      ["B", -1],
    ],
  };
  await player.expectStored({ puzzle: { wiring: { lights: ["owl", "B"], buttons: [owl, {}] } } });
  await player.type("Name of light 2", "owl");
  await expect(player.notice).toContainText("listed twice");
  await player.touch(player.page.getByLabel("Each light is its own button"));
  await player.click("Buttons: more");
  await expect(player.cells(": button")).toHaveCount(3);
});
