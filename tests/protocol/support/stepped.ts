/** A conversation with the real engine, whose search thread is this one and works only when a test lets it. */
import { setImmediate as turn } from "node:timers/promises";
import { host } from "../../../engine/host/node";
import { Engine } from "../../../engine/runtime/engine";
import { SearchRequest } from "../../../engine/runtime/search-types";
import { SearchWorker } from "../../../engine/runtime/search-worker";
import { Layer } from "../../../engine/settings/values";
import { Conversation } from "../../../protocol/conversation";
import { stackOf } from "../../support/stacks";

export class SteppedGui {
  readonly requests: SearchRequest[] = [];
  readonly conversation: Conversation;
  threadsStarted = 0;
  private readonly tasks: (() => void)[] = [];
  private readonly output: string[] = [];

  /** Nothing can stop a search in this thread, so `MaxDepth` must. */
  constructor(ini: Layer = {}) {
    const startWorker = ({ onReply }) => {
      this.threadsStarted++;
      const worker = new SearchWorker(onReply, {});
      return { post: (task) => this.tasks.push(() => worker.carryOut(task)), setBusy() {}, async end() {} };
    };
    this.conversation = new Conversation({
      stack: stackOf({
        Log: false,
        Backend: "js",
        Hash: 1,
        MaxDepth: 2,
        Evaluator: "snail",
        ...ini,
      }),
      send: (line) => this.output.push(line),
      onQuit() {},
      makeEngine: (settings, onNotice) => {
        const engine = new Engine({ ...host, startWorker }, settings, onNotice);
        const search = engine.search.bind(engine);
        engine.search = (request) => (this.requests.push(request), search(request));
        return engine;
      },
    });
  }

  /** Lets the thread do its next task, and says whether there was one. */
  async step(): Promise<boolean> {
    await turn();
    const task = this.tasks.shift();
    await task?.();
    return task !== undefined;
  }

  /** Sends the lines in one write, lets the thread work until it is idle, and gives all that was said. */
  async say(...lines: string[]): Promise<string[]> {
    this.conversation.read(lines.map((line) => `${line}\n`).join(""));
    while (await this.step());
    return this.output.splice(0);
  }
}
