import js from "@eslint/js";
import tseslint from "typescript-eslint";

/** From the top down. A layer may import from itself and from the layers below it. */
const LAYERS = [
  { files: ["tools/**"], imports: ["**/tools/**"] },
  { files: ["protocol/**"], imports: ["**/protocol/**"] },
  {
    files: ["engine/*.ts", "engine/book/**"],
    imports: ["engine", "game", "budget", "search-run", "search-types", "book", "library"].map(
      (name) => `**/${name}`,
    ),
  },
  { files: ["engine/threads/**"], imports: ["**/threads/**"] },
  { files: ["engine/settings/**", "engine/notation/**"], imports: ["**/settings/**", "**/notation/**"] },
  { files: ["engine/search/**"], imports: ["**/search/**"] },
  { files: ["engine/eval/**", "engine/hash/**"], imports: ["**/eval/**", "**/hash/**"] },
  { files: ["engine/board/**"], imports: ["**/board/**"] },
  { files: ["engine/platform/**"], imports: [] },
];

const importDirection = LAYERS.slice(1).map(({ files }, index) => ({
  files,
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            group: LAYERS.slice(0, index + 1).flatMap((layer) => layer.imports),
            message: "Imports run one way, from the tools down to the platform.",
          },
        ],
      },
    ],
  },
}));

/** Also compiled by AssemblyScript, where these constructs compile but mean something else. */
const portable = {
  files: ["engine/{board,hash,search,eval}/**", "engine/threads/core.ts"],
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
