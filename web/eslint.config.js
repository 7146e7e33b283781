import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const noImportsFrom = (...folders) => ({
  "no-restricted-imports": ["error", { patterns: folders.map((folder) => `**/${folder}/**`) }],
});

export default defineConfig(
  { ignores: ["dist", "package/dist", "package/wasm", "page/wasm", "test-results"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["page/src/engine/**"], rules: noImportsFrom("model", "view") },
  { files: ["page/src/model/**"], rules: noImportsFrom("view") },
);
