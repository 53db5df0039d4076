/**
 * AssemblyScript computes `a && b` as a number even where it only decides a branch, and neither Binaryen nor
 * V8 undoes that: the processor builds a 0 or a 1, and then tests it. This rewrites such conditions as plain
 * jumps, as a C compiler would. It works on WebAssembly's folded text format, as Binaryen prints it: no two
 * labels in a function have the same name. A block may give one value at most.
 */
type Term = string | Term[];

/** A comment, a bracket, a string or a word. */
const TOKEN = /;;.*|[()]|"(?:[^"\\]|\\.)*"|[^\s()]+/g;

function parse(text: string): Term {
  const open: Term[][] = [[]];
  for (const [token] of text.matchAll(TOKEN)) {
    if (token.startsWith(";;")) continue;
    if (token === "(") open.push([]);
    else {
      const term = token === ")" ? open.pop()! : token;
      open.at(-1)!.push(term);
    }
  }
  return open[0][0];
}

function print(term: Term): string {
  return typeof term === "string" ? term : `(${term.map(print).join(" ")})`;
}

function is(term: Term | undefined, operator: string): term is Term[] {
  return Array.isArray(term) && term[0] === operator;
}

/** An `if` or a `block`, taken apart. */
function partsOf(term: Term[]): { label?: string; result: Term[]; operands: Term[] } {
  const label = typeof term[1] === "string" ? term[1] : undefined;
  const rest = term.slice(label ? 2 : 1);
  const result = rest.filter((part) => is(part, "result"));
  return { label, result, operands: rest.slice(result.length) };
}

function mentions(term: Term, label: string): boolean {
  return typeof term === "string" ? term === label : term.some((part) => mentions(part, label));
}

function isCompound(condition: Term): boolean {
  return is(condition, "i32.eqz") ? isCompound(condition[1]) : is(condition, "if") || is(condition, "block");
}

let labels = 0;

function newLabel(): string {
  return `$threaded${labels++}`;
}

/** Statements that run `body`, and jump to `yes` or `no` by the value of its last term. */
function decide(body: Term[], yes: string, no: string): Term[] {
  const statements = body.slice(0, -1);
  const condition = body.at(-1)!;
  if (is(condition, "i32.const")) return [...statements, ["br", condition[1] === "0" ? no : yes]];
  if (is(condition, "i32.eqz")) return decide([...statements, condition[1]], no, yes);
  if (is(condition, "if")) {
    const [test, then, otherwise] = partsOf(condition).operands;
    const first = decide((then as Term[]).slice(1), yes, no);
    return [...statements, fork(test, first), ...decide((otherwise as Term[]).slice(1), yes, no)];
  }
  if (is(condition, "block")) {
    const { label, operands } = partsOf(condition);
    const inner = label ? operands.map((term) => redirect(term, label, yes, no)) : operands;
    // If some exit could not be redirected, the block must stay and give its value.
    if (!label || !mentions(inner, label)) return decide([...statements, ...inner], yes, no);
  }
  return [...statements, ["br_if", no, ["i32.eqz", condition]], ["br", yes]];
}

/** A block that runs `body` if `condition` holds. */
function fork(condition: Term, body: Term[]): Term {
  const yes = newLabel();
  const no = newLabel();
  return ["block", no, ["block", yes, ...decide([condition], yes, no)], ...body];
}

/** Turns the returns of an inlined function, which leave the block `label` with a value, into jumps. */
function redirect(term: Term, label: string, yes: string, no: string): Term {
  if (typeof term === "string") return term;
  if (is(term, "br") && term[1] === label) return ["block", ...decide([term[2]], yes, no)];
  if (term[0] === "drop" && is(term[1], "br_if")) {
    const [, target, value, condition] = term[1];
    if (target === label && is(value, "i32.const")) return ["br_if", value[1] === "0" ? no : yes, condition];
  }
  return term.map((part) => redirect(part, label, yes, no));
}

function rewriteJump(jump: Term[]): Term {
  const [, target, ...operands] = jump;
  const carriesValue = operands.length > 1;
  return !carriesValue && isCompound(operands[0]) ? fork(operands[0], [["br", target]]) : jump;
}

function rewriteIf(term: Term[]): Term {
  const { result, operands } = partsOf(term);
  const [condition, then, otherwise] = operands as Term[][];
  if (!isCompound(condition)) return term;
  if (!otherwise) return fork(condition, then.slice(1));
  // Two arms and no result may mean that neither arm ever ends, and a block could not stand in for that.
  if (result.length === 0) return term;
  const end = newLabel();
  const first = ["br", end, ["block", ...result, ...then.slice(1)]];
  return ["block", end, ...result, fork(condition, [first]), ...otherwise.slice(1)];
}

/** From the inside out, so that nothing is rewritten twice. */
function rewrite(original: Term): Term {
  if (typeof original === "string") return original;
  const term = original.map(rewrite);
  return term[0] === "br_if" ? rewriteJump(term) : term[0] === "if" ? rewriteIf(term) : term;
}

export function threadBranches(moduleText: string): string {
  return print(rewrite(parse(moduleText)));
}
