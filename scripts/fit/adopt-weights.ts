/** Makes a weights file's numbers an evaluator's built-in ones: `npm run adopt-weights EVALUATOR FILE`. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { TermTable } from "../../engine/core/eval/term-table";
import { InputError } from "../../engine/errors/input-error";
import { declarationsOf, termsOf } from "../../engine/formats/evaluator-recipe";
import { readWeightsFile } from "../../engine/formats/weights-file";
import { nodeFiles } from "../../engine/host/node/files";
import { asTyped, formatted, ROOT, runScript } from "../shared";

/** A number in the source, with the blanks before it. */
interface Place {
  start: number;
  end: number;
  startsLine: boolean;
}

/** The source with only its weights changed. Comments and line breaks stay, and tables stay in columns. */
export function replaceWeights(source: string, terms: TermTable, weights: readonly number[]): string {
  const placesByName = findDeclarations(source);
  const edits = declarationsOf(terms).flatMap((term) => {
    const values = weights.slice(term.firstWeight, term.firstWeight + term.weights);
    // Shared terms are declared in other files, which is no obstacle while they stay as they are.
    if (values.every((value, index) => value === terms.defaultWeight(term.firstWeight + index))) return [];
    const texts = values.map(String);
    const places = placesByName.get(term.name) ?? [];
    if (places.length !== term.weights) {
      throw new InputError(`the source does not spell out the ${term.weights} weights of ${term.name}`);
    }
    const width = places.some((place) => place.startsLine)
      ? Math.max(...texts.map((text) => text.length))
      : 0;
    return places.map((place, index) => {
      const startsPair = term.isPaired && index % 2 === 0;
      const gap =
        place.startsLine || (startsPair && width > 0) ? "  " : source[place.start - 1] === "[" ? "" : " ";
      return { ...place, text: gap + texts[index].padStart(width) };
    });
  });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
}

/** A declaration is a call whose first argument is the term's name. */
function findDeclarations(source: string): Map<string, Place[]> {
  const file = ts.createSourceFile("terms.ts", source, ts.ScriptTarget.Latest);
  const placeOf = (number: ts.Node): Place => {
    let start = number.getStart(file);
    while (source[start - 1] === " ") start--;
    return { start, end: number.end, startsLine: source[start - 1] === "\n" };
  };
  const found = new Map<string, Place[]>();
  const visit = (node: ts.Node): void => {
    const [name, ...rest] = ts.isCallExpression(node) ? node.arguments : [];
    if (name && ts.isStringLiteral(name)) {
      const values = rest.flatMap((value) => (ts.isArrayLiteralExpression(value) ? value.elements : [value]));
      found.set(name.text, values.filter(isNumber).map(placeOf));
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

function isNumber(node: ts.Node): boolean {
  return ts.isNumericLiteral(ts.isPrefixUnaryExpression(node) ? node.operand : node);
}

async function main([evaluator, weightsFile]: string[]): Promise<void> {
  if (weightsFile === undefined) throw new InputError("usage: npm run adopt-weights EVALUATOR FILE");
  const terms = termsOf(evaluator);
  const path = join(ROOT, "engine", "core", "eval", evaluator, "terms.ts");
  const source = replaceWeights(
    readFileSync(path, "utf8"),
    terms,
    readWeightsFile(nodeFiles, asTyped(weightsFile), evaluator),
  );
  writeFileSync(path, await formatted(path, source));
}

if (require.main === module) runScript(() => main(process.argv.slice(2)));
