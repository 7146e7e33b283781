import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/chromium.js";

// Tests wait on conditions. These limits only end a test that would never pass.
export default defineConfig({
  testDir: "tests",
  timeout: 300_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  forbidOnly: true,
  reporter: "dot",
  use: {
    actionTimeout: 60_000,
    launchOptions: { executablePath: chromiumPath() },
  },
  projects: [
    { name: "package", testDir: "tests/package", fullyParallel: false },
    { name: "desktop", testDir: "tests/page", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      testDir: "tests/page",
      use: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
    },
  ],
});
