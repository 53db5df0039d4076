import { printable } from "../../../engine/errors/printable";

/** Some engines chatter after every move. */
const MOST_SHOWN = 10;

/** Shows each of an engine's first few remarks once, however many of its processes make it. */
export function remarkPrinter(engineName: string): (remark: string) => void {
  const shown = new Set<string>();
  return (remark) => {
    if (shown.has(remark) || shown.size >= MOST_SHOWN) return;
    shown.add(remark);
    console.error(`${engineName} says: ${printable(remark)}`);
  };
}
