import { element } from "./dom";

/** Long enough for any browser to have begun saving. */
const KEPT_MS = 60_000;

export function download(name: string, text: string): void {
  // A browser may add `.txt` to the name of what calls itself text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
