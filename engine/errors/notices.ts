/** Tells the user of a fall-back or a refused file. Play goes on. */
export type Notify = (message: string) => void;

/** Passes on each message only the first time, and no more than `most` in all. */
export function onceEach(notify: Notify, most = Infinity): Notify {
  const told = new Set<string>();
  return (message) => {
    if (told.has(message) || told.size >= most) return;
    notify(message);
    told.add(message);
  };
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
