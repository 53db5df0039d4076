import { sha256 } from "@noble/hashes/sha2.js";
import { now } from "../core/platform";
import { InputError } from "../errors/input-error";
import { Host } from "./host";
import { utf8In } from "./web/encoding";
import { SHARES_MEMORY } from "./web/sharing";

/** Defined by the build: the worker as text, and the other files in base 64. */
declare const EMBEDDED_FILES: Record<string, string>;

let workerUrl: string | undefined;

function noFiles(): never {
  throw new InputError("a page has no files");
}

export const host: Host = {
  files: {
    open: noFiles,
    readSmall: noFiles,
    list: noFiles,
    exists: () => false,
    stamp: () => "",
    listSeparator: ";",
    resolve: (path) => path,
  },
  cores: globalThis.navigator?.hardwareConcurrency ?? 1,
  memoryBytes: Infinity,
  sharesMemory: SHARES_MEMORY,
  readAsset(name) {
    const text = atob(EMBEDDED_FILES[name]);
    const bytes = new Uint8Array(text.length);
    // On the page's own thread, where `map` takes several times as long.
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  },
  sha256,
  compile: (wasm) => WebAssembly.compile(wasm),
  optimisesAhead: false,
  startWorker({ onReply, onDeath }) {
    workerUrl ??= URL.createObjectURL(
      new Blob([EMBEDDED_FILES["search.worker.js"]], { type: "text/javascript" }),
    );
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onDeath(new Error(event.message ?? "the page's Content-Security-Policy must allow worker-src blob:"));
    };
    return {
      post: (task) => worker.postMessage({ task, sentAt: now() }),
      setBusy() {},
      async end() {
        worker.onmessage = null;
        worker.terminate();
      },
    };
  },
  loadText: async (bytes) => utf8In(bytes) ?? (await import("../text.js")).decodeText(bytes),
  warn: (message) => console.warn(`Snail: ${message}`), // eslint-disable-line no-console -- A page's place for warnings.
};
