import { expect } from "chai";
import { threadBranches } from "../../scripts/thread-branches";

const BINARYEN: string = "assemblyscript/binaryen";

/** Bit `n` of the input. Asking is recorded, so that a test made twice, too early or not at all shows. */
const bit = (n) => `(call $bit (local.get 0) (i32.const ${n}))`;
const and = (a, b) => `(if (result i32) ${a} (then ${b}) (else (i32.const 0)))`;
const or = (a, b) => `(if (result i32) ${a} (then (i32.const 1)) (else ${b}))`;
const not = (a) => `(i32.eqz ${a})`;

const CONDITIONS = {
  "and, or and not": or(and(bit(0), not(bit(1))), not(or(bit(2), and(bit(3), bit(0))))),
  "a choice after statements": `(if (result i32) ${bit(0)} (then (drop ${bit(1)}) ${bit(2)}) (else ${bit(3)}))`,
  "an inlined function's returns": `(block $f (result i32)
     (drop (br_if $f (i32.const 0) ${bit(0)}))
     (if ${bit(1)} (then (br $f ${and(bit(2), bit(3))})))
     (drop (br_if $f (i32.const 7) ${bit(2)}))
     ${bit(3)})`,
  "an exit that has to keep its value": `(block $f (result i32) (drop (br_if $f ${bit(0)} ${bit(1)})) ${bit(2)})`,
  "a negation": not(and(bit(0), bit(1))),
  "an inner block's exit": `(block $f (result i32)
     (drop (block $g (result i32) (drop (br_if $g (i32.const 1) ${bit(0)})) ${bit(1)}))
     ${bit(2)})`,
  "an exit by a table": `(block $f (result i32)
     (drop (block $g (result i32) (br_table $f $g ${bit(1)} ${bit(0)})))
     ${bit(2)})`,
  "a return from the middle": and(
    bit(0),
    `(block (result i32) (if ${bit(1)} (then (return (i32.const 9)))) ${bit(2)})`,
  ),
};

const USES = [
  (condition) => `(if (result i32) ${condition} (then (i32.const 5)) (else (i32.const 6)))`,
  (condition) => `(if ${condition} (then (drop ${bit(4)})) (else (drop ${bit(5)}))) (i32.const 0)`,
  (condition) => `(if ${condition} (then (drop ${bit(4)}))) (i32.const 0)`,
  (condition) => `(block $out (br_if $out ${condition}) (drop ${bit(4)})) (i32.const 0)`,
  (condition) => `(block $out (result i32) (drop (br_if $out ${condition} ${bit(3)})) (i32.const 8))`,
];

const moduleOf = (body) => `(module ;; a comment (
  (import "host" "bit" (func $bit (param i32 i32) (result i32)))
  (func $run (export "run") (param i32) (result i32) ${body}))`;

/** For each input, the bits asked for and then the result. */
async function behaviourOf(text) {
  const { default: binaryen } = await import(BINARYEN);
  const module = await WebAssembly.compile(binaryen.parseText(text).emitBinary());
  const events = [];
  const host = {
    bit(input, n) {
      events.push(`bit ${n}`);
      return input & (1 << n);
    },
  };
  const { run } = new WebAssembly.Instance(module, { host }).exports;
  for (let input = 0; input < 16; input++) events.push(`result ${run(input)}`);
  return events;
}

describe("threading branches", () => {
  for (const [name, condition] of Object.entries(CONDITIONS)) {
    it(`keeps the results and the order of the tests, for ${name}`, async () => {
      for (const use of USES) {
        const text = moduleOf(use(condition));
        expect(await behaviourOf(threadBranches(text))).to.deep.equal(await behaviourOf(text));
      }
    });
  }

  it("leaves no value between a condition's parts and the branch", () => {
    for (const use of [USES[2], USES[3]]) {
      for (const name of ["and, or and not", "a negation"]) {
        const text = moduleOf(use(CONDITIONS[name]));
        expect(text).to.include("(if (result i32)");
        expect(threadBranches(text)).not.to.match(/\((if|block)( \S+)? \(result/);
      }
    }
  });

  it("lets a function end in an if whose arms both return", async () => {
    const arms = "(then (return (i32.const 5))) (else (return (i32.const 6)))";
    const text = moduleOf(`(if ${and(bit(0), bit(1))} ${arms})`);
    expect(await behaviourOf(threadBranches(text))).to.deep.equal(await behaviourOf(text));
  });

  it("keeps a string as it is", () => {
    const text = String.raw`(module (data "a  ) ;; \" ("))`;
    expect(threadBranches(text)).to.equal(text);
  });
});
