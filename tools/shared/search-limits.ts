import { Limits } from "../../engine/runtime/search-types";

export const DEFAULT_SECONDS = 1;

/** The limits that a tool's `--time`, `--depth` and `--nodes` give. With none of them, the default time holds. */
export function limitsOf({ time, depth, nodes }: { time?: number; depth?: number; nodes?: number }): Limits {
  const seconds = time ?? ((depth ?? nodes) ? undefined : DEFAULT_SECONDS);
  return { depth, nodes, moveTime: seconds && seconds * 1000 };
}
