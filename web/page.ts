/** The page: one board, and four tabs that take turns at it. It knows Snail only through the public library. */
import { AnalyseTab } from "./analyse/tab";
import { Stage } from "./board/stage";
import { Game } from "./games/game";
import { GameInput } from "./games/input";
import { GameList } from "./games/list";
import { OpenGame, Owner } from "./games/open-game";
import { loadGames, onGamesChange } from "./games/store";
import { adoptVersion1 } from "./games/version-1";
import { OwnSettings } from "./inside/own-settings";
import { InsideTab } from "./inside/tab";
import { Opponent } from "./play/opponent";
import { PlayTab } from "./play/tab";
import { ReviewTab } from "./review/tab";
import { element, fill, isTyping } from "./shared/dom";
import { stopThinking } from "./shared/engine";
import { dismissNotice, notices } from "./shared/notice";
import { HandOver, Tab } from "./shared/tab";
import { themeButton } from "./theme";

type TabName = Owner | "inside";

class Page {
  private readonly main = document.querySelector("main")!;
  private readonly below = element("div", { class: "below" });
  private readonly panel = element("div", { class: "panel" });
  private readonly tabs: Record<Owner, Tab & { cursor: OpenGame }> & { inside: InsideTab };
  private current?: TabName;

  constructor(theme: HTMLElement) {
    const table = element("div", { class: "table" });
    fill(this.main, table, this.below, this.panel);
    const stage = new Stage(table);
    const own = new OwnSettings();
    const opponent = new Opponent(own);
    adoptVersion1(opponent);
    const [analyse, review] = (["analyse", "review"] as const).map(
      (name): HandOver =>
        (game) =>
          this.open(name, game),
    );
    this.tabs = {
      play: new PlayTab(stage, opponent, analyse, review),
      analyse: new AnalyseTab(stage, review),
      review: new ReviewTab(stage, analyse),
      inside: new InsideTab(stage, own),
    };
    const list = new GameList(
      () => this.game,
      (game) => this.open(this.tabFor(game), game),
      () => this.tab.enter(true),
    );
    document.querySelector("header")!.append(list.button, theme);
    onGamesChange((echoed) => {
      if (!this.game || !echoed.includes(this.game.id)) return;
      // An "Undo" from before would also undo the other tab's change.
      dismissNotice();
      this.tab.enter(true);
    });
    addEventListener("hashchange", () => this.followAddress());
    this.takePastesAndDrops();
    this.followAddress();
  }

  private get tab(): Tab {
    return this.tabs[this.current!];
  }

  private get game(): Game | undefined {
    return this.current === "inside" ? undefined : this.tabs[this.current!].cursor.game;
  }

  /** The current one, if it can show the game. */
  private tabFor({ sitting }: Game): Owner {
    if (this.current === "analyse" || this.current === "review") return this.current;
    return sitting ? "play" : "analyse";
  }

  private open(name: Owner, game: Game): void {
    this.go(name);
    this.tabs[name].cursor.open(game);
  }

  private go(name: TabName): void {
    location.hash = name;
    this.followAddress();
  }

  private followAddress(): void {
    const name = (Object.keys(this.tabs) as TabName[]).find((each) => `#${each}` === location.hash) ?? "play";
    if (name === this.current) return;
    this.main.dataset.tab = this.current = name;
    stopThinking();
    dismissNotice();
    for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
      link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    fill(this.panel, this.tab.panel);
    fill(this.below, this.tab.below);
    this.tab.enter();
  }

  /** The current tab's, or else that of `usual`, which is then entered. */
  private inputOr(usual: "analyse" | "review"): GameInput {
    document.querySelector<HTMLDialogElement>(".sheet[open]")?.close();
    if (!this.tab.input) this.go(usual);
    return this.tab.input!;
  }

  private takePastesAndDrops(): void {
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (!text || isTyping(event)) return;
      (this.current === "inside" ? this.tabs.inside : this.inputOr("analyse")).paste(text);
    });
    addEventListener("dragover", (event) => isTyping(event) || event.preventDefault());
    addEventListener("drop", (event) => {
      const files = [...event.dataTransfer!.files];
      if (files.length === 0 && isTyping(event)) return;
      event.preventDefault();
      if (files.length > 0) void this.inputOr("review").open(files);
      else this.inputOr("analyse").paste(event.dataTransfer!.getData("text"));
    });
  }
}

const theme = themeButton();
document.body.append(notices);
void loadGames().then(() => new Page(theme));
