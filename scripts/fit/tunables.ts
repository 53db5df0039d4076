/** `npm run tunables [-- --adopt FILE]`: lists the search's tunable numbers as OpenBench takes them, or sets them. */
import { Command } from "commander";
import { readFileSync, writeFileSync } from "node:fs";
import { InputError } from "../../engine/errors/input-error";
import { quote } from "../../engine/errors/printable";
import {
  describeRetired,
  formatParameter,
  isRetired,
  parameterOf,
  rowsOf,
} from "../../tools/spsa/parameters";
import { listTunables, tunableSources, withValues } from "../build/tunable-calls";
import { asTyped, runScript } from "../shared";

function readValues(path: string): Map<string, number> {
  const tunables = listTunables();
  const rows = rowsOf(path).filter(({ cells: [name] }) => {
    if (isRetired(name)) console.error(describeRetired(name));
    return !isRetired(name);
  });
  return new Map(
    rows.map(({ place, cells: [name, text, ...rest] }) => {
      const tunable = tunables.find((each) => each.name === name);
      if (!tunable) throw new InputError(`${place}: the search has no number called ${quote(name)}`);
      const value = text && rest.length === 0 ? Math.round(Number(text)) : NaN;
      if (value >= tunable.least && value <= tunable.most) return [name, value];
      throw new InputError(
        `${place}: expected "${name}, VALUE", with a value from ${tunable.least} to ${tunable.most}`,
      );
    }),
  );
}

runScript(async () => {
  const { adopt } = new Command("npm run tunables --")
    .option("--adopt <file>", 'write these lines of "Name, value" into the source', asTyped)
    .parse()
    .opts<{ adopt?: string }>();
  if (adopt === undefined)
    return console.log(listTunables().map(parameterOf).map(formatParameter).join("\n"));
  const values = readValues(adopt);
  for (const path of tunableSources()) writeFileSync(path, withValues(readFileSync(path, "utf8"), values));
  console.log(`Set ${values.size} numbers in the source.`);
});
