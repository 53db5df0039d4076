/** A run's folder: `state.json` to go on from, `values.txt` to adopt, and `paths.svg` to look at. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeFileFault } from "../../engine/errors/file-fault";
import { InputError } from "../../engine/errors/input-error";
import { makeFolder } from "../shared/output-file";
import { declareOutputs, OutputFile } from "../shared/outputs";
import { Parameter } from "./parameters";
import { drawPaths } from "./plot";
import { SpsaState } from "./spsa";

const VERSION = 1;

export class RunFolder {
  private readonly paths: string[];
  private files: OutputFile[] = [];
  private conditions = "";

  /** @throws InputError if one of the run's `inputs` is among the folder's files. */
  constructor(
    private readonly folder: string,
    inputs: (string | undefined)[],
  ) {
    this.paths = ["state.json", "values.txt", "paths.svg"].map((name) => join(folder, name));
    declareOutputs(this.paths, inputs);
  }

  /**
   * Gives the folder's run, or else saves `fresh` as its run. `conditions` stands for all that shapes the games.
   *
   * @throws InputError if the folder holds another run or other files of these names, and `force` is not set.
   */
  open(fresh: SpsaState, conditions: string, force = false): SpsaState {
    this.conditions = conditions;
    const hasRun = existsSync(this.statePath);
    let state = fresh;
    try {
      if (hasRun) state = this.runLike(fresh);
    } catch (error) {
      if (!force) throw error;
    }
    makeFolder(this.folder);
    this.files = this.paths.map((path) => new OutputFile(path, force || hasRun));
    if (!hasRun) this.save(fresh);
    return state;
  }

  /** What the folder's run began with, if it has played any games. A damaged one is for `open` to report. */
  begunWith(): { conditions: string; parameters: Parameter[] } | undefined {
    try {
      const { conditions, state } = this.read();
      return state?.pairsDone ? { conditions: String(conditions), parameters: state.parameters } : undefined;
    } catch {
      return undefined;
    }
  }

  save(state: SpsaState): void {
    const values = state.parameters.map(
      ({ name }, index) => `${name}, ${Number(state.values[index].toPrecision(6))}\n`,
    );
    const json = JSON.stringify({ version: VERSION, conditions: this.conditions, state });
    [json, values.join(""), drawPaths(state)].forEach((text, index) => this.files[index].write(text));
  }

  private get statePath(): string {
    return this.paths[0];
  }

  private runLike(fresh: SpsaState): SpsaState {
    const { version, conditions, state } = this.read();
    if (version !== VERSION) throw new InputError(`${this.statePath} is not a run of version ${VERSION}`);
    const terms = (run?: SpsaState): string => JSON.stringify([run?.parameters, run?.pairs, run?.seed]);
    if (conditions === this.conditions && terms(state) === terms(fresh)) return state!;
    // A run that never got going, as after a mistyped option, has nothing to lose.
    if (state?.pairsDone === 0) return fresh;
    throw new InputError(
      `${this.folder} holds a run with other numbers, games or conditions: give its command again, another --out, or --force`,
    );
  }

  private read(): { version?: number; conditions?: string; state?: SpsaState } {
    try {
      return { ...JSON.parse(readFileSync(this.statePath, "utf8")) };
    } catch (error) {
      throw new InputError(
        `cannot read ${this.statePath}: ${error instanceof SyntaxError ? "it is damaged" : describeFileFault(error)}`,
      );
    }
  }
}
