// For the site's scripts and the browser tests, whose callbacks run in the page.

import js from "@eslint/js";
import globals from "globals";

const ours = { whypixel: "readonly", whypixelStorage: "readonly" };

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...ours } },
    rules: { "no-empty": ["error", { allowEmptyCatch: true }] },
  },
];
