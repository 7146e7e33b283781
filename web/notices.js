// The copyright notices of all that a download bundles, as the lock files name it.
// `node web/notices.js binary|python|npm|page` prints them.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const ROOT = dirname(import.meta.dirname);
const WASM = ["--package=unlit-wasm", "--target=wasm32-unknown-unknown"];

/** For each download, the flags that pick its crates, and the npm packages in it. */
const DOWNLOADS = {
  binary: { crates: ["--package=unlit"] },
  python: { crates: ["--package=unlit-python"] },
  npm: { crates: WASM },
  page: { crates: [...WASM, "--features=page"], hasNpmPackages: true },
};

const read = (...path) =>
  readFileSync(join(...path), "utf8")
    .replaceAll("\r", "")
    .trim();

function cargo(...args) {
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity };
  return execFileSync("cargo", [...args, "--locked", "--quiet"], options);
}

function crates(flags) {
  const tree = cargo("tree", ...flags, "--edges=normal,no-proc-macro", "--prefix=none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", "--all-features"));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** What the page imports is not marked as being for development only. */
function npmPackages() {
  const { packages } = JSON.parse(read(ROOT, "web/package-lock.json"));
  return Object.entries(packages)
    .filter(([path, { dev, devOptional }]) => path && !dev && !devOptional)
    .map(([path]) => join(ROOT, "web", path))
    .map((folder) => ({ ...JSON.parse(read(folder, "package.json")), folder }));
}

/** Its licence files at any depth, since a font or a table within may have one of its own. */
function textsOf({ name, license, folder, main, authors = [] }) {
  const files = readdirSync(folder, { recursive: true })
    .filter((path) => /^(licen[cs]e|copying|copyright|notice)/i.test(basename(path)))
    .sort();
  // Where there is a choice, we take the MIT licence, which is the shortest.
  const hasChoice = files.some((path) => /mit/i.test(path)) && / OR |\//.test(license);
  const taken = files.filter((path) => !hasChoice || !/apache/i.test(path));
  if (taken.length > 0) return taken.map((path) => read(folder, path));

  if (!license.includes("MIT")) throw new Error(`${name} has no text for its licence, ${license}`);
  const banner = main && /^\/\*!(.*?)\*\//s.exec(read(folder, main))?.[1].trim();
  const holders = banner ?? `Copyright ${authors.join(", ") || `the authors of ${name}`}`;
  return [`${holders}\n\nUnder the MIT licence, whose terms stand above.`];
}

export function noticesOf(download) {
  const { crates: flags, hasNpmPackages } = DOWNLOADS[download];
  const ownersByText = new Map([[read(ROOT, "LICENSE-MIT"), ["unlit (MIT OR Apache-2.0)"]]]);
  const standard = "Copyright The Rust Project Contributors\n\nUnder the MIT licence, as above.";
  ownersByText.set(standard, ["Rust's standard library (MIT OR Apache-2.0)"]);
  for (const part of [...crates(flags), ...(hasNpmPackages ? npmPackages() : [])]) {
    const owner = `${part.name} ${part.version} (${part.license})`;
    for (const text of textsOf(part)) {
      ownersByText.set(text, [...(ownersByText.get(text) ?? []), owner]);
    }
  }
  const sections = Array.from(
    ownersByText,
    ([text, owners]) => `${owners.join("\n")}\n\n${text}\n`,
  );
  return sections.join(`\n${"=".repeat(40)}\n\n`);
}

if (process.argv[1] === import.meta.filename) process.stdout.write(noticesOf(process.argv[2]));
