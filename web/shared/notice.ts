import { button, CLOSE_ICON, element, iconButton } from "./dom";

/** Each has one message at most. News goes with the next change of game or tab, and the others with their cause. */
type Topic = "news" | "engine" | "storage" | "games";

export interface Offer {
  label: string;
  act(): void;
}

export const notices = element("div", { class: "notices", role: "status" });

/** A message that stays in the window, with perhaps one thing to do about it. */
export function notify(message: string, offer?: Offer, topic: Topic = "news"): void {
  const dismiss = (): void => dismissNotice(topic);
  const take = (): void => {
    dismiss();
    offer?.act();
  };
  dismiss();
  const parts = [element("span", {}, message), offer && button(offer.label, take)];
  notices.append(
    element(
      "div",
      { class: "notice", "data-topic": topic },
      ...parts,
      iconButton("Dismiss", CLOSE_ICON, dismiss),
    ),
  );
}

export function dismissNotice(topic: Topic = "news"): void {
  notices.querySelector(`[data-topic=${topic}]`)?.remove();
}

/** The library's messages are clauses. */
export function sentence(cause: unknown): string {
  const text = cause instanceof Error ? cause.message : String(cause);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
