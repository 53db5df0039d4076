/** Tells the user of a fall-back or a refused file. Play goes on. */
export type Notify = (message: string) => void;

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
