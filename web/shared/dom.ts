/** Building elements. A string always becomes text, so nothing from a file can become markup. */

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export const CLOSE_ICON = "M6 6l12 12M18 6 6 18";

export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  return furnish(document.createElement(name), attributes, children);
}

export function shape<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Name] {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

function furnish<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? "" : String(value));
  fill(made, ...children);
  return made;
}

export function button(label: Child, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** `path` is drawn with a line, in a square of 24. */
export function iconButton(label: string, path: string, onClick: () => void): HTMLButtonElement {
  const icon = shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: path }));
  return button(icon, onClick, { class: "icon", title: label, "aria-label": label });
}

/** A window over the page, with a heading and a way out. */
export function sheet(title: string, ...children: Child[]): HTMLDialogElement {
  const close = iconButton("Close", CLOSE_ICON, () => made.close());
  const body = element(
    "div",
    { class: "stack" },
    row(element("h2", { class: "grow" }, title), close),
    ...children,
  );
  const made = element("dialog", { class: "sheet", "aria-label": title }, body);
  made.addEventListener("mousedown", ({ target }) => target === made && made.close());
  document.body.append(made);
  return made;
}

/** `choices` are the labels, by value. */
export function select(
  choices: Record<string, string>,
  chosen: string,
  onChange: (value: string) => void,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    element("option", { value, selected: value === chosen }, label),
  );
  const made = element("select", {}, ...options);
  made.addEventListener("change", () => onChange(made.value));
  return made;
}

export function labelled(label: Child, control: Element): HTMLLabelElement {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

export function card(...children: Child[]): HTMLElement {
  return element("section", { class: "card" }, ...children);
}

export function row(...children: Child[]): HTMLElement {
  return element("div", { class: "row" }, ...children);
}

/** The first cell of each row heads it. */
export function table(head: Child[], rows: Child[][], foot: Child[][] = []): HTMLTableElement {
  const line = ([name, ...cells]: Child[]): HTMLElement =>
    element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, cell)));
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...head.map((cell) => element("th", { scope: "col" }, cell)))),
    element("tbody", {}, ...rows.map(line)),
    element("tfoot", {}, ...foot.map(line)),
  );
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");
}
