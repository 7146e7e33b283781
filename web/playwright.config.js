import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/browsers.js";

// Tests wait on conditions. These limits only end a test that would never pass.
export default defineConfig({
  testDir: "tests",
  timeout: 300_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  workers: "100%",
  forbidOnly: true,
  reporter: "dot",
  use: {
    actionTimeout: 60_000,
    launchOptions: { executablePath: chromiumPath() },
  },
  projects: [
    { name: "package", testDir: "tests/package", fullyParallel: false },
    { name: "model", testDir: "tests/model" },
    { name: "firefox", testDir: "tests/firefox" },
    {
      name: "desktop",
      testDir: "tests/page",
      testIgnore: "small-screens.spec.js",
      use: {
        viewport: { width: 1280, height: 800 },
        launchOptions: { executablePath: chromiumPath(), ignoreDefaultArgs: ["--hide-scrollbars"] },
      },
    },
    {
      name: "phone",
      testDir: "tests/page",
      // These try the model and the mouse, which the size of the screen does not change.
      testIgnore: ["keeping.spec.js", "carrying.spec.js", "mishaps.spec.js"],
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
    },
    {
      name: "sideways",
      testDir: "tests/page",
      testMatch: "*screens.spec.js",
      use: { viewport: { width: 740, height: 360 }, isMobile: true, hasTouch: true },
    },
  ],
});
