import { failedReply } from "../../runtime/messages";
import { SearchWorker } from "../../runtime/search-worker";
import { SHARES_MEMORY } from "./sharing";

/** A browser ends a worker at once only while it is between two tasks, and else lets it run for seconds. */
function returnToEventLoop(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

const worker = new SearchWorker((reply) => postMessage(reply), {
  pause: SHARES_MEMORY ? undefined : returnToEventLoop,
});

onmessage = ({ data: { task, sentAt } }) => {
  // A page's clock stands still while the machine sleeps, so a worker that was started since then is ahead of it.
  Object.defineProperty(performance, "timeOrigin", { value: sentAt - performance.now(), configurable: true });
  worker.carryOut(task).catch((error: unknown) => postMessage(failedReply(error)));
};
