import { iconButton } from "./shared/dom";
import { restore, store } from "./shared/storage";

const ICON = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16m0-12 3-3m-3 8 6.5-6M12 18l8-7";

/** The page follows the system, unless the user has asked for the other theme. */
export function themeButton(): HTMLElement {
  const { dataset } = document.documentElement;
  dataset.theme = restore<string>("theme", String) ?? "";
  return iconButton("Light or dark", ICON, () => {
    const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    dataset.theme = dataset.theme === opposite ? "" : opposite;
    store("theme", dataset.theme);
  });
}
