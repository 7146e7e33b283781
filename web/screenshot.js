// Takes docs/page.png from the built page.

import { chromium } from "@playwright/test";
import { chromiumPath } from "./tests/browsers.js";
import { LIGHTS_OUT, linkTo, PAGE, SEVEN, statesOf } from "./tests/page/player.js";

const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage({ viewport: { width: 1120, height: 660 } });
await page.goto(PAGE + linkTo({ puzzle: LIGHTS_OUT, board: statesOf(SEVEN) }));
await page.getByText("proven fewest").waitFor();
await page.screenshot({ path: "../docs/page.png" });
await browser.close();
