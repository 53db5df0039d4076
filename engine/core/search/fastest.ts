import { NegaScout } from "./negascout";

/**
 * For WebAssembly and native code, this folder is compiled a second time with `modern`'s switches as constants. The build
 * gives this function a body that runs that copy, on the very same objects, while no switch differs.
 */
export function searchRoot(tree: NegaScout, depthInPlies: i32, alpha: i32, beta: i32): i32 {
  return tree.searchRoot(depthInPlies, alpha, beta);
}
