/** The page: one board, and four tabs that take turns at it. It knows Snail only through the public library. */
import { AnalyseTab } from "./analyse/tab";
import { Stage } from "./board/stage";
import { OwnSettings } from "./inside/own-settings";
import { InsideTab } from "./inside/tab";
import { PlayTab } from "./play/tab";
import { ReviewTab } from "./review/tab";
import { element, fill, isTyping } from "./shared/dom";
import { stopThinking } from "./shared/engine";
import { GameInput } from "./shared/game-input";
import { dismissNotice, notices } from "./shared/notice";
import { HandOver, Tab } from "./shared/tab";
import { themeButton } from "./theme";

const main = document.querySelector("main")!;
const table = element("div", { class: "table" });
const below = element("div", { class: "below" });
const panel = element("div", { class: "panel" });
fill(main, table, below, panel, notices);
document.querySelector("header")!.append(themeButton());

function handOver(name: "analyse" | "review"): HandOver {
  return (game, side, ply) => {
    go(name);
    tabs[name].open(game, side, ply);
  };
}

const stage = new Stage(table);
const own = new OwnSettings();
const tabs: { play: Tab; analyse: AnalyseTab; review: Tab & { open: HandOver }; inside: Tab } = {
  play: new PlayTab(stage, own, handOver("review")),
  analyse: new AnalyseTab(stage, handOver("review")),
  review: new ReviewTab(stage, handOver("analyse")),
  inside: new InsideTab(stage, own),
};
type TabName = keyof typeof tabs;
let current: TabName | undefined;

function go(name: TabName): void {
  location.hash = name;
  followAddress();
}

function followAddress(): void {
  const name = (Object.keys(tabs) as TabName[]).find((each) => `#${each}` === location.hash) ?? "play";
  if (name === current) return;
  const tab: Tab = tabs[(current = name)];
  stopThinking();
  dismissNotice();
  main.dataset.tab = name;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  fill(panel, tab.panel);
  fill(below, tab.below);
  tab.enter();
}

/** The current tab's, or else that of `usual`, which is then entered. */
function inputOr(usual: "analyse" | "review"): GameInput {
  if (!(tabs[current!] as Tab).input) go(usual);
  return (tabs[current!] as Tab).input!;
}

addEventListener("hashchange", followAddress);
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text && !isTyping(event)) inputOr("analyse").paste(text);
});
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void inputOr("review").open(file);
});
followAddress();
