// `node screenshot.js PAGE PICTURE` has a built page solve a board, and takes its picture.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./tests/browsers.js";
import { LIGHTS_OUT, linkTo, SEVEN, statesOf } from "./tests/page/player.js";

const [file, picture] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ viewport: { width: 1120, height: 660 } });
await page.goto(pathToFileURL(file).href + linkTo({ puzzle: LIGHTS_OUT, board: statesOf(SEVEN) }));
await page.getByText("7 presses proven fewest").waitFor();
await page.screenshot({ path: picture });
await browser.close();
