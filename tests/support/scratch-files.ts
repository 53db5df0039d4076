import { join } from "node:path";
import { useScratchFolder } from "./scratch-folder";

/** Call inside a `describe`. The result names a new path each time, and fills it if given content. */
export function scratchFiles() {
  const scratch = useScratchFolder();
  let made = 0;
  return (content?: string | Uint8Array) => {
    const name = `file${made++}`;
    return content === undefined ? join(scratch.path, name) : scratch.write(name, content);
  };
}
