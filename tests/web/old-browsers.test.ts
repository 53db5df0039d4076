import { expect } from "chai";
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** What is tempting, passes the type checker and the browsers in CI, and is newer than the manual's oldest ones. */
const TOO_NEW = {
  "page.css":
    /light-dark\(|color-mix\(|\(from |@(scope|starting-style)|field-sizing|anchor\(|&|\{[^{}]*:[^{}]*;[^{}]*\{/g,
  "page.js":
    /AbortSignal\.any|URL\.(canParse|parse)\b|checkVisibility|requestIdleCallback|Popover|ViewTransition/g,
  "snail.js": /AbortSignal\.any|URL\.(canParse|parse)\b|requestIdleCallback|\.withResolvers|\.groupBy/g,
};

describe("the built page", () => {
  for (const [name, pattern] of Object.entries(TOO_NEW))
    it(`has nothing in ${name} that is known to be too new for Safari 16.4`, () => {
      expect(readFileSync(join(__dirname, "../../dist/web", name), "utf8").match(pattern)).to.equal(null);
    });
});
