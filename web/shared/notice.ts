import { button, element, fill } from "./dom";

const SHOWN_MS = 8000;

export const notices = element("div", { class: "notice", role: "status" });
let timer: number | undefined;

/** A passing message, with perhaps one thing to do about it. */
export function notify(message: string, offer?: { label: string; act(): void }): void {
  const take = (): void => {
    dismissNotice();
    offer?.act();
  };
  fill(notices, element("span", {}, message), offer && button(offer.label, take));
  clearTimeout(timer);
  timer = window.setTimeout(dismissNotice, SHOWN_MS);
}

export function dismissNotice(): void {
  fill(notices);
}

/** The library's messages are clauses. */
export function sentence(cause: unknown): string {
  const text = cause instanceof Error ? cause.message : String(cause);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
