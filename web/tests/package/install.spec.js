// What `npm pack` makes works outside the checkout, and so do the examples of its manual.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { ROOT, unlit } from "../command-line.js";
import { serving } from "../serve.js";

/** The manual's examples as one program, in which a comment `// → text` shows what is printed. */
const manual = readFileSync(join(ROOT, "docs/javascript.md"), "utf8");
const program = Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), (block) => block[1]).join("\n");
const shown = Array.from(program.matchAll(/\/\/ → (.*)/g), (comment) => comment[1]);

let project;
const env = { ...process.env, FORCE_COLOR: "0" };
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: project, env, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "unlit-"));
  write("package.json", `{ "type": "module" }`);
  write("main.js", program);
  const tarball = run("npm", "pack", "--silent", join(ROOT, "web/package")).trim();
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("it has the version of the command line", () => {
  const { version } = JSON.parse(readFileSync(join(project, "node_modules/unlit/package.json")));
  expect(unlit(["--version"]).split(/\s/)[1]).toBe(version);
});

test("it carries the notices of what it holds", () => {
  const notices = readFileSync(join(project, "node_modules/unlit/LICENSE-THIRD-PARTY"), "utf8");
  expect(notices).toMatch(/^serde_json [\d.]+ /m);
});

test("in Node.js", () => {
  expect(shown.length).toBeGreaterThan(5);
  expect(run("node", "main.js").trimEnd().split("\n")).toEqual(shown);
});

test("a call before init says so", () => {
  write(
    "early.js",
    `import { solve } from "unlit"; try { solve("1") } catch (e) { console.log(e.message) }`,
  );
  expect(run("node", "early.js")).toContain("await init()");
});

test("the module can be found by its path, and passed in", () => {
  write(
    "passed.js",
    `import { init, solve } from "unlit";
     await init(import.meta.resolve("unlit/wasm/unlit_bg.wasm"));
     console.log(solve("1").count);`,
  );
  expect(run("node", "passed.js")).toBe("1\n");
});

test("a lack of memory is a limit, after which all works again", () => {
  write(
    "greedy.js",
    `import { init, solve, Solver } from "unlit";
     await init();
     const solver = new Solver({ rule: "plus", size: 3 });
     try { solve("0".repeat(40_000_000)) } catch (error) { console.log(error.kind, error.message) }
     console.log(solver.solve("010/110/011").count, solve("1").count);`,
  );
  const printed = run("node", "--wasm-max-mem-pages=512", "greedy.js");
  expect(printed).toMatch(/^limit .*memory.*\n4 1\n$/);
});

test("its types need no DOM, check the examples, and catch a misspelt option", () => {
  const misspelt = [`{ rules: "plus" }`, `{ rule: "plush" }`].map(
    (options) => `// @ts-expect-error\nsolve("1", ${options});`,
  );
  const logging = "declare const console: { log(text: unknown): void };";
  write("main.ts", [logging, program, ...misspelt].join("\n"));
  const flags = ["--module", "nodenext", "--lib", "es2022"];
  const tsc = join(ROOT, "web/node_modules/typescript/bin/tsc");
  expect(run("node", tsc, "--noEmit", "--strict", ...flags, "main.ts")).toBe("");
});

test("under a bundler", async ({ page }) => {
  write("index.html", `<script type="module" src="main.js"></script>`);
  await build({ root: project, logLevel: "silent" });
  const logged = [];
  page.on("console", (message) => message.type() === "log" && logged.push(message.text()));
  await serving(join(project, "dist"), async (address) => {
    await page.goto(address);
    await expect.poll(() => logged).toEqual(shown);
  });
});
