// Brings in the files that the package shares with the rest of the project.

import { copyFileSync, writeFileSync } from "node:fs";
import { noticesOf } from "../notices.js";

copyFileSync("../../docs/javascript.md", "README.md");
for (const license of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${license}`, license);
writeFileSync("LICENSE-THIRD-PARTY", noticesOf("npm"));
