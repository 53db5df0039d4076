import js from "@eslint/js";
import { basename } from "node:path";
import tseslint from "typescript-eslint";

/** From the top down. A folder may import from those beside it in its row, and from the rows below. */
const LAYERS = [
  ["tests"],
  ["scripts"],
  ["tools"],
  ["protocol", "engine/library"],
  ["engine/runtime"],
  ["engine/review"],
  ["engine/settings", "engine/formats", "engine/chess"],
  ["engine/host"],
  ["engine/errors"],
  ["engine/core/search"],
  ["engine/core/eval", "engine/core/hash"],
  ["engine/core/board"],
  ["engine/core/platform"],
];

const NODE_HOST = ["engine/host/node.ts", "engine/host/node/**"];
const ASK_THE_HOST = "The engine also runs in a browser: ask the host that it was given.";
const NO_NODE = { regex: "^(node:|#host)|/host/node", message: ASK_THE_HOST };

const ONLY_THE_LIBRARY = {
  regex: "^(node:|#host)|\\.\\./(engine/(?!text)|(protocol|tools|scripts|snail)(/|$))",
  message: "The page uses only the public library: import from ../engine itself.",
};

function forbid(files, patterns) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

function upward(folder) {
  const above = LAYERS.slice(
    0,
    LAYERS.findIndex((row) => row.includes(folder)),
  ).flat();
  const names = above.map((path) => path.split("/").at(-1));
  const entryPoints = folder.startsWith("engine") ? ["index$", "snail$"] : ["snail$"];
  return {
    regex: `\\.\\./(core/)?(${[...names.map((name) => `${name}(/|$)`), ...entryPoints].join("|")})`,
    message: "Imports run one way, from the tests down to the platform.",
  };
}

const importDirection = [
  ...LAYERS.slice(1)
    .flat()
    .map((folder) =>
      forbid([`${folder}/**`], [upward(folder), ...(folder.startsWith("engine") ? [NO_NODE] : [])]),
    ),
  forbid(["engine/core/*.ts"], [upward("engine/core/search"), NO_NODE]),
  forbid(NODE_HOST, [upward("engine/host")]),
  forbid(["engine/library/index.ts"], [upward("engine/library")]),
  forbid(["web/**"], [ONLY_THE_LIBRARY]),
  // A worker's file is an entry point, like `snail.ts`.
  forbid(["engine/host/*/search.worker.ts"], [upward("engine/runtime")]),
  {
    files: ["engine/**"],
    ignores: NODE_HOST,
    rules: {
      "no-restricted-globals": [
        "error",
        ...["process", "Buffer", "__dirname", "__filename", "setImmediate"].map((name) => ({
          name,
          message: ASK_THE_HOST,
        })),
      ],
    },
  },
];

/** The tools' files that run as JavaScript and also go into their WebAssembly modules. */
const PORTABLE_TOOLS = [
  "tools/label/cheap-move.ts",
  "tools/label/stockfish-layout.ts",
  "tools/shared/dice.ts",
  "tools/shared/shards/layout.ts",
  "tools/shared/shards/write-record.ts",
  "tools/train/parameters.ts",
];

/** So a file cannot get into a module without joining that list. `others` are the starts of further paths. */
function onlyPortable(...others) {
  const listed = PORTABLE_TOOLS.map((path) => `\\..*/${basename(path, ".ts")}$`);
  return {
    regex: `^(?!${["\\..*/engine/core/", ...listed, ...others].join("|")})`,
    message: "This compiles to WebAssembly, so it imports only engine/core and PORTABLE_TOOLS.",
  };
}

/** Read by both compilers, to which these constructs mean different things. */
const portable = {
  files: ["engine/core/**", ...PORTABLE_TOOLS],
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
  { files: ["snail.ts", "tools/cli.ts"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  {
    files: ["**/*.{js,cjs,mjs}"],
    rules: { "no-undef": "off", "@typescript-eslint/no-require-imports": "off" },
  },
  ...importDirection,
  forbid(PORTABLE_TOOLS, [onlyPortable()]),
  forbid(["tools/*/wasm/**"], [onlyPortable("\\./")]),
  portable,
);
