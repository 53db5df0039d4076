/** A run's folder: `state.json` to go on from, `values.txt` to adopt, and `paths.svg` to look at. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeFileFault } from "../../engine/errors/file-fault";
import { InputError } from "../../engine/errors/input-error";
import { makeFolder, replaceFile } from "../shared/output-file";
import { drawPaths } from "./plot";
import { SpsaState } from "./spsa";

const VERSION = 1;

export class RunFolder {
  private readonly statePath: string;

  /** `conditions` stands for all that shapes the games. */
  constructor(
    private readonly folder: string,
    private readonly conditions: string,
  ) {
    this.statePath = join(folder, "state.json");
  }

  /** Gives the folder's run, or else saves `fresh` as its run. @throws InputError if it holds another. */
  open(fresh: SpsaState): SpsaState {
    if (!existsSync(this.statePath)) {
      makeFolder(this.folder);
      this.save(fresh);
      return fresh;
    }
    const { version, conditions, state } = this.read();
    if (version !== VERSION) throw new InputError(`${this.statePath} is not a run of version ${VERSION}`);
    const terms = (run?: SpsaState): string => JSON.stringify([run?.parameters, run?.pairs, run?.seed]);
    if (conditions === this.conditions && terms(state) === terms(fresh)) return state!;
    // A run that never got going, as after a mistyped option, has nothing to lose.
    if (state?.pairsDone === 0) return fresh;
    throw new InputError(
      `${this.folder} holds a run with other numbers, games or conditions: give its command again, or another --out`,
    );
  }

  save(state: SpsaState): void {
    const values = state.parameters.map(
      ({ name }, index) => `${name}, ${Number(state.values[index].toPrecision(6))}\n`,
    );
    replaceFile(this.statePath, JSON.stringify({ version: VERSION, conditions: this.conditions, state }));
    replaceFile(join(this.folder, "values.txt"), values.join(""));
    replaceFile(join(this.folder, "paths.svg"), drawPaths(state));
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
