// A player, who knows the page only by its words. On a phone, each click is a tap.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "../command-line.js";

export const PAGE_FILE = join(ROOT, "web/dist/index.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;

export const linkTo = (contents) =>
  `#v1.${deflateSync(JSON.stringify(contents)).toString("base64url")}`;

export const statesOf = (rows) => Array.from(rows.replaceAll("/", ""), Number);

class Player {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    this.board = page.getByRole("grid");
    this.answer = page.getByRole("region", { name: "Answer" });
    this.game = page.getByRole("region", { name: "Game", exact: true });
    this.dialog = page.getByRole("dialog");
    this.notice = page.getByRole("alert");
    /** In play: the player's presses, and the fewest. */
    this.figures = this.game.getByRole("definition");
  }

  async visit(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(PAGE + link);
    await this.board.waitFor();
  }

  /** Opens the page on a puzzle, with a board of rows such as "010/110". */
  async visitPuzzle(puzzle, rows, presses) {
    await this.visit(linkTo({ puzzle, board: statesOf(rows), presses }));
    expect(await this.notice.allTextContents()).toEqual([]);
  }

  /** It waits for the answer first, whose coming could move the target. */
  async touch(locator) {
    await this.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
    await (this.hasTouch ? locator.tap() : locator.click());
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.touch(this.button(name));
  }

  choose(name) {
    return this.touch(this.page.getByRole("radio", { name, exact: true }));
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async type(label, text) {
    await this.field(label).fill(text);
    await this.field(label).blur();
  }

  async unfold(...titles) {
    for (const title of titles) await this.touch(this.page.getByText(title, { exact: true }));
  }

  async pickGame(title) {
    await this.click("Games");
    await this.touch(this.dialog.getByText(title, { exact: true }));
    await expect(this.page.locator("#title")).toHaveText(title);
    await expect(this.dialog).toBeHidden();
  }

  /** By its name, or by its row and column. */
  cell(name, col) {
    const start = col ? `Row ${name}, column ${col}` : name;
    return this.board.locator(`button[aria-label^="${start}:"]`);
  }

  async clickCells(...places) {
    for (const place of places) await this.touch(this.cell(...[place].flat()));
  }

  /** The cells whose labels have these words. */
  cells(words) {
    return this.board.getByRole("button", { name: words });
  }

  async paste(text) {
    await this.click("Open");
    await this.dialog.getByRole("textbox", { name: "Paste" }).fill(text);
  }

  /** Waits until the address holds this, which the page writes a moment after each change. */
  expectStored(part) {
    const stored = () => {
      const packed = this.page.url().split(/#v\d\./)[1];
      return packed ? JSON.parse(inflateSync(Buffer.from(packed, "base64url"))) : {};
    };
    return expect.poll(stored).toMatchObject(part);
  }

  /** Reloads the page, once its address holds this. */
  async reloadAt(part) {
    await this.expectStored(part);
    await this.page.reload();
    await this.board.waitFor();
  }

  /** Pastes or drops a text, a file or both on the page itself. */
  hand(how, { text, file }) {
    return this.page.evaluate(
      ([how, text, file]) => {
        const data = new DataTransfer();
        if (text) data.setData("text/plain", text);
        if (file) data.items.add(new File([file.text], file.name, { type: file.type }));
        const init = { bubbles: true, clipboardData: data, dataTransfer: data };
        const event = how === "paste" ? new ClipboardEvent(how, init) : new DragEvent(how, init);
        document.body.dispatchEvent(event);
      },
      [how, text, file],
    );
  }

  expectBoard(rows) {
    return this.expectStored({ board: statesOf(rows) });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return readFileSync(await download.path());
  }
}

/** Every test also fails if the page throws, logs an error or asks for anything but itself. */
export const test = base.extend({
  async player({ page, hasTouch }, use) {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) faults.push(request.url());
    });
    await use(new Player(page, hasTouch));
    expect(faults).toEqual([]);
  },
});

export { expect };

export const LIGHTS_OUT = { preset: "lights-out" };
/** It takes 7 presses. */
export const SEVEN = "00001/10110/10100/11011/10101";
/** One light is amiss, so it has no solution. */
export const NEARLY_SEVEN = "10001/10110/10100/11011/10101";
export const UNSOLVABLE = "10000/00000/00000/00000/00000";
/** With all its lights on, no search proves its fewest presses. */
export const ENDLESS = [{ rule: "plus", size: 159 }, "1".repeat(159 * 159)];
/** Two sliders, which take 4 presses from "66" if they go round, and 9 if they stop. */
export const SLIDERS = {
  states: 7,
  reversible: true,
  goal: 3,
  wiring: {
    lights: ["a", "b"],
    buttons: [
      {
        name: "a",
        toggles: [
          ["a", 1],
          ["b", -1],
        ],
      },
      { name: "b", toggles: [["b", 1]] },
    ],
  },
};
