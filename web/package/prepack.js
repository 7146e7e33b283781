// Brings in the files that the package shares with the rest of the project.

import { copyFileSync } from "node:fs";

copyFileSync("../../docs/javascript.md", "README.md");
for (const license of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${license}`, license);
