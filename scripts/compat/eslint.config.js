/**
 * Holds the pages to Safari 16.4, which has all of Baseline 2022. A later feature may be listed here if that Safari,
 * Chrome 120 and Firefox 121 have it (see MDN), or if a page is whole without it.
 */

import css from "@eslint/css";
import parser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";

const available = 2022;
const PAGES = "{src,examples,scripts/compat/too-new}/**";

const ignoreFeatures = [
  "abortsignal-timeout",
  "aria-attribute-reflection",
  "array-by-copy",
  "compression-streams",
  "constructed-stylesheets",
  "cookie-enabled",
  "execcommand",
  "inert",
  "js-modules-workers",
  "keyboard-events",
  "print", // only Firefox for Android came late, in 114
  "web-audio",
  // Used only after asking whether they are there.
  "notifications",
  "push",
  "vibration",
];

const allowed = {
  allowAtRules: ["container"],
  allowFunctions: ["color-mix", "fit-content"],
  allowProperties: [
    ...["accent-color", "container", "container-type", "mask", "mask-composite", "outline", "paint-order"],
    ...["backdrop-filter", "user-select"], // beside their -webkit- forms
    ...["forced-color-adjust", "print-color-adjust"], // Safari forces no colours, and has the second
    ...["scrollbar-color", "scrollbar-width"], // only a finish
  ],
  allowSelectors: ["has"],
  allowUnits: ["cqw", "cqh", "cqmin"],
};

/** What the Baseline rule overlooks. */
const overlooked = [
  { selector: "Rule :matches(Rule, Atrule)", message: "Safari 16.4 has no nested CSS." },
  { selector: "Block > Raw", message: "Safari 16.4 has no nested CSS, if that is what this is." },
  { selector: "Raw[value=/light-dark\\(/]", message: "Safari 16.4 has no light-dark(): see --if-light in tokens.css." },
  {
    selector: "Function > Identifier[name=from]:not(Atrule[name=supports] *, Function[name=/gradient/] > *)",
    message: "Safari 16.4 has no relative colours.",
  },
  { selector: "Value > Identifier[name=safe]", message: "Safari 16.4 has no safe alignment." },
  { selector: "Atrule[name=container] FeatureFunction", message: "Safari 16.4 has no style queries." },
];

export default [
  {
    files: [`${PAGES}/*.js`],
    languageOptions: { parser, parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available,
          ignoreFeatures,
          includeWebApis: { preset: "type-aware" },
          includeJsBuiltins: { preset: "type-aware" },
        },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.flags=/v/]", message: "Safari 16.4 has no v flag." },
      ],
    },
  },
  {
    files: [`${PAGES}/*.css`],
    language: "css/css",
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", { available, ...allowed }],
      "no-restricted-syntax": ["error", ...overlooked],
    },
  },
];
