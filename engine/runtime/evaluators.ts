/** From the settings to an evaluator: the files that they name, and what to do when one is refused. */
import { InputError, isInputOrSystemError } from "../errors/input-error";
import { Notify } from "../errors/notices";
import { EvaluatorRecipe } from "../formats/evaluator-recipe";
import { parseNetFile, readNetFile } from "../formats/net-file";
import { Host } from "../host/host";
import { optionValues } from "../settings/option-values";
import { EVALUATOR_KINDS, Settings } from "../settings/table";

const BUILT_IN_NET = "snail.nnue";

/** A setting's file was refused. `instead` is how to play on, and `remedy` says so. */
class RefusedFile extends InputError {
  constructor(
    cause: string,
    readonly instead: Partial<Settings>,
    readonly remedy: string,
  ) {
    super(cause);
  }
}

/** @throws InputError if a file is refused. */
export function readRecipe(host: Host, settings: Settings): EvaluatorRecipe {
  const { Evaluator, WeightsFile, NetFile } = settings;
  const recipe = { kind: EVALUATOR_KINDS[Evaluator], options: optionValues(settings, "evaluator") };
  if (Evaluator !== "neural") {
    const read = (): number[] => readWeights(host, WeightsFile, Evaluator);
    if (WeightsFile === "") return recipe;
    return { ...recipe, weights: orElse(read, { WeightsFile: "" }, "the built-in weights") };
  }
  const net =
    NetFile === ""
      ? orElse(() => builtInNet(host), { Evaluator: "tapered" }, "the tapered evaluator")
      : orElse(() => readNetFile(host, NetFile), { NetFile: "" }, "the built-in net");
  if (WeightsFile === "") return { ...recipe, net };
  const cause =
    "WeightsFile is for a hand-written evaluator, but Evaluator is neural: set it to the one that the file names";
  throw new RefusedFile(cause, { WeightsFile: "" }, "the net");
}

/** A file that is refused gets a message, and play goes on with what is built in. */
export function chooseRecipe(host: Host, settings: Settings, notify: Notify): EvaluatorRecipe {
  try {
    return readRecipe(host, settings);
  } catch (error) {
    if (!(error instanceof RefusedFile)) throw error;
    notify(`${error.message}; using ${error.remedy}`);
    return chooseRecipe(host, { ...settings, ...error.instead }, notify);
  }
}

/** Changes whenever the file does that the evaluator is made from. */
export function evaluatorStamp({ files }: Host, { Evaluator, NetFile, WeightsFile }: Settings): string {
  return files.stamp(Evaluator === "neural" ? NetFile : WeightsFile);
}

/** Whether a file that has changed can take over. It may be half saved, so what is in use stays if it cannot. */
export function isUsableAgain(host: Host, settings: Settings, notify: Notify): boolean {
  try {
    readRecipe(host, settings.Evaluator === "neural" ? { ...settings, WeightsFile: "" } : settings);
    return true;
  } catch (error) {
    if (!(error instanceof RefusedFile)) throw error;
    notify(`${error.message}; keeping the evaluator as it was`);
    return false;
  }
}

function orElse<T>(read: () => T, instead: Partial<Settings>, remedy: string): T {
  try {
    return read();
  } catch (error) {
    throw isInputOrSystemError(error) ? new RefusedFile(error.message, instead, remedy) : error;
  }
}

/** Checked only once, since a page that is not isolated asks again, on its own thread, after every stop. */
const builtInNets = new WeakMap<Host, Uint8Array>();

function builtInNet(host: Host): Uint8Array {
  if (!builtInNets.has(host)) builtInNets.set(host, readBuiltInNet(host));
  return builtInNets.get(host)!;
}

function readBuiltInNet(host: Host): Uint8Array {
  let file: Uint8Array;
  try {
    file = host.readAsset(BUILT_IN_NET);
  } catch {
    throw new InputError("the built-in net is missing (NetFile can name another)");
  }
  return parseNetFile(host, file, BUILT_IN_NET);
}

function readWeights(host: Host, path: string, evaluatorName: string): number[] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It loads every evaluator's terms.
  const { readWeightsFile } = require("../formats/weights-file") as typeof import("../formats/weights-file");
  return readWeightsFile(host.files, path, evaluatorName);
}
