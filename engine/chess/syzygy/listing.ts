import { describeFileFault } from "../../errors/file-fault";
import { Notify } from "../../errors/notices";
import { printable } from "../../errors/printable";
import { Files } from "../../host/files";
import { materialOf, menOfName, MOST_MEN, nameOf } from "./material";

/** Which tables there are, as plain data that can be sent to a worker. */
export interface TableListing {
  /** Paths, by the table's name. */
  readonly wdl: Readonly<Record<string, string>>;
  readonly dtz: Readonly<Record<string, string>>;
  /** The men of the largest WDL table, or 0 if there is none. */
  readonly mostMen: number;
}

/** How a UCI client writes an empty string. */
const NO_PATH = "<empty>";
const TABLE_PATH = /(?:^|[\\/])(K[QRBNP]*vK[QRBNP]*)\.rtb([wz])$/i;

/** Goes by the files' names alone. Of two copies of a table, that in the earlier folder counts. */
export function listTables(files: Files, syzygyPath: string, notify: Notify): TableListing {
  const wdl: Record<string, string> = {};
  const dtz: Record<string, string> = {};
  for (const folder of foldersOf(syzygyPath, files.listSeparator)) {
    for (const { name, isDtz, path } of tablesIn(files, folder, notify)) (isDtz ? dtz : wdl)[name] ??= path;
  }
  const mostMen = Math.max(0, ...Object.keys(wdl).map((name) => name.length - 1));
  if (mostMen === 0 && Object.keys(dtz).length > 0) {
    notify("The Syzygy folders hold only .rtbz files, which are of no use without the .rtbw files.");
  }
  return { wdl, dtz, mostMen };
}

/** Windows puts quotes around a path that is copied. */
function foldersOf(syzygyPath: string, separator: string): Set<string> {
  const folders = syzygyPath.split(separator).map((folder) => folder.trim().replace(/^"|"$/g, ""));
  return new Set(folders.filter((folder) => folder !== "" && folder !== NO_PATH));
}

interface FoundTable {
  name: string;
  isDtz: boolean;
  path: string;
}

function tablesIn(files: Files, folder: string, notify: Notify): FoundTable[] {
  let paths: string[];
  try {
    paths = files.list(folder);
  } catch (error) {
    const isFile = (error as { code?: string }).code === "ENOTDIR";
    const cause = isFile ? "it is not a folder" : describeFileFault(error);
    notify(`The Syzygy folder ${printable(folder)} cannot be read: ${cause}.`);
    return [];
  }
  const tables = paths.flatMap((path) => tableAt(path) ?? []);
  if (tables.length === 0) {
    notify(
      `The Syzygy folder ${printable(folder)} holds no .rtbw or .rtbz table. Folders inside it are not searched.`,
    );
  }
  return tables;
}

function tableAt(path: string): FoundTable | undefined {
  const match = TABLE_PATH.exec(path);
  if (!match) return undefined;
  const men = menOfName(match[1]);
  if (men.length <= 2 || men.length > MOST_MEN) return undefined;
  return { name: nameOf(materialOf(men)), isDtz: match[2].toLowerCase() === "z", path };
}
