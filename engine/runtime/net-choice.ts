import { InputError, isInputOrSystemError } from "../errors/input-error";
import { Notify } from "../errors/notices";
import { parseNetFile, readNetFile } from "../formats/net-file";
import { readAsset } from "../host/node/assets";

const BUILT_IN_NET = "snail.nnue";

/** The image of the net at `path`, or of the built-in one for "". @throws InputError with the reason. */
export function loadNet(path: string): Uint8Array {
  if (path !== "") return readNetFile(path);
  let file: Buffer;
  try {
    file = readAsset(BUILT_IN_NET);
  } catch {
    throw new InputError("the built-in net is missing (NetFile can name another)");
  }
  return parseNetFile(file, BUILT_IN_NET);
}

/** Falls back from the user's net to the built-in one, and from that to none, and says why. */
export function chooseNet(path: string, notify: Notify): Uint8Array | undefined {
  try {
    return loadNet(path);
  } catch (error) {
    if (!isInputOrSystemError(error)) throw error;
    notify(`${error.message}; using the ${path === "" ? "tapered evaluator" : "built-in net"}`);
    return path === "" ? undefined : chooseNet("", notify);
  }
}
