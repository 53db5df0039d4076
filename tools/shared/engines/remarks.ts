import { Notify, onceEach } from "../../../engine/errors/notices";
import { printable } from "../../../engine/errors/printable";

/** Some engines chatter after every move. */
const MOST_SHOWN = 10;

/** Shows each of an engine's first few remarks once, however many of its processes make it. */
export function remarkPrinter(engineName: string): Notify {
  return onceEach((remark) => console.error(`${engineName} says: ${printable(remark)}`), MOST_SHOWN);
}
