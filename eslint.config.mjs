import js from "@eslint/js";
import tseslint from "typescript-eslint";

/** From the top down. A folder may import from those beside it in its row, and from the rows below. */
const LAYERS = [
  ["tools"],
  ["protocol"],
  ["engine/runtime"],
  ["engine/settings", "engine/formats", "engine/chess"],
  ["engine/host"],
  ["engine/errors"],
  ["engine/core/search"],
  ["engine/core/eval", "engine/core/hash"],
  ["engine/core/board"],
  ["engine/core/platform"],
];

const importDirection = LAYERS.slice(1).map((folders, index) => ({
  files: folders.map((folder) => `${folder}/**`),
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            group: LAYERS.slice(0, index + 1).flatMap((row) =>
              row.map((path) => `**/${path.split("/").at(-1)}/**`),
            ),
            message: "Imports run one way, from the tools down to the platform.",
          },
        ],
      },
    ],
  },
}));

/** Also compiled by AssemblyScript, where these constructs compile but mean something else. */
const portable = {
  files: ["engine/core/**"],
  ignores: ["engine/core/platform/**"],
  rules: {
    "no-restricted-syntax": [
      "error",
      { selector: "[operator=/^[/]=?$/]", message: "Use divide() or ratio(): / differs between back ends." },
      {
        selector: "MemberExpression[object.name='Math']",
        message: "Use the integer helpers of the platform module.",
      },
    ],
  },
};

export default tseslint.config(
  { ignores: ["dist", "build"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["tests/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      eqeqeq: "error",
    },
  },
  { files: ["engine/**"], rules: { "no-console": "error" } },
  { files: ["snail.ts"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["**/*.{js,cjs,mjs}"],
    rules: { "no-undef": "off", "@typescript-eslint/no-require-imports": "off" },
  },
  ...importDirection,
  portable,
);
