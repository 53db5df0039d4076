import { programHost } from "../../engine/host/node/program";
import { Engine } from "../../engine/runtime/engine";
import { resolveSettings } from "../../engine/settings/presets";
import { Settings } from "../../engine/settings/table";

/** Runs `use` on a real engine with its threads, and closes it afterwards. */
export async function withEngine<T>(
  chosen: Partial<Settings>,
  use: (engine: Engine, notices: string[]) => Promise<T>,
  host = programHost,
) {
  const notices: string[] = [];
  const engine = new Engine(host, resolveSettings({ Hash: 4, ...chosen }), (notice) => notices.push(notice));
  try {
    return await use(engine, notices);
  } finally {
    await engine.close();
  }
}
