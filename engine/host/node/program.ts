import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Host } from "../host";
import { host } from "../node";

/** V8's flags are private, and the first two together kill Node 26. So only versions that were tried get them. */
const TAKES_FLAGS = /^(20|22|24)\./.test(process.versions.node);

const withFlags: Partial<Host> = {
  compile(wasm) {
    setFlagsFromString("--no-liftoff");
    setFlagsFromString("--no-wasm-lazy-compilation");
    // They cost every loop a test. As in native code, `MAX_PLY` bounds the stack, and `allowTermination` ends a thread.
    setFlagsFromString("--no-wasm-stack-checks");
    // Its only gain is to save some of those tests.
    setFlagsFromString("--no-wasm-loop-unrolling");
    return host.compile(wasm);
  },
  optimisesAhead: true,
  // A closed pool's memory goes back only at a garbage collection, which a quiet engine never needs.
  reclaimMemory() {
    setFlagsFromString("--expose-gc");
    (runInNewContext("gc") as () => void)();
  },
};

/** For the `snail` program, which has its process to itself. */
export const programHost: Host = { ...host, prefersNative: true, ...(TAKES_FLAGS && withFlags) };
