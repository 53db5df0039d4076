import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Call inside a `describe`: gives each of its tests an empty folder with a space in its name. */
export function useScratchFolder() {
  const scratch = {
    path: "",
    write(name: string, content: string | Uint8Array): string {
      writeFileSync(join(scratch.path, name), content);
      return join(scratch.path, name);
    },
  };
  beforeEach(() => (scratch.path = realpathSync(mkdtempSync(join(tmpdir(), "snail test-")))));
  afterEach(() => rmSync(scratch.path, { recursive: true, force: true }));
  return scratch;
}
