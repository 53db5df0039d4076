import {
  addMoves,
  deleteMove,
  describeGame,
  GameState,
  lineAfter,
  NodeId,
  positionAt,
  promoteVariation,
  repeatMove,
  ROOT,
} from "../../engine";
import { Stage } from "../board/stage";
import { Sitting } from "../games/game";
import { OpenGame } from "../games/open-game";
import { removeGames } from "../games/store";
import { endOf } from "../shared/cursor";
import { button, card, element, fill, row } from "../shared/dom";
import { downloadGames } from "../shared/download";
import { engineWith, settle, stopThinking, think } from "../shared/engine";
import { MoveList } from "../shared/move-list";
import { moveName, resultText, sideName, situation } from "../shared/notation";
import { notify } from "../shared/notice";
import { HandOver, Tab } from "../shared/tab";
import { NextGame } from "./next-game";
import { Opponent } from "./opponent";

const MOVE_MS = 800;
/** An answer that comes while the user's piece is still sliding is easily missed. */
const LEAST_MOVE_MS = 250;
/** The tab of the browser in which the user moved answers first, unless it has been closed. */
const ECHO_MS = 5000;
const HINT_MS = 400;
const THINKING = "Snail is thinking…";

export class PlayTab implements Tab {
  readonly panel: HTMLElement;
  readonly cursor: OpenGame;
  private readonly next: NextGame;
  private isEcho = false;
  private readonly status = element("h2", { "aria-live": "polite" });
  private readonly remark = element("p", { class: "quiet", "aria-live": "polite" });
  private readonly moves = new MoveList();
  private readonly hintButton = button("Hint", () => this.hint());
  private readonly takeBackButton = button("Take back", () => this.takeBack());
  private readonly resignButton = button("Resign", () => this.resign());
  private readonly gameButtons: HTMLButtonElement[];

  constructor(
    private readonly stage: Stage,
    private readonly opponent: Opponent,
    analyse: HandOver,
    review: HandOver,
  ) {
    this.next = new NextGame(
      opponent,
      () => this.isUntouched && this.newGame(),
      () => this.newGame(),
    );
    this.cursor = new OpenGame(
      "play",
      () => this.show(),
      () => this.next.make(),
    );
    this.gameButtons = [
      button("Review", () => review(this.cursor.game)),
      button("Analyse", () => analyse(this.cursor.game)),
      button("Save PGN", () => downloadGames([this.cursor.tree])),
    ];
    this.panel = element(
      "div",
      {},
      card(
        element("div", {}, this.status, this.remark),
        row(this.hintButton, this.takeBackButton, this.resignButton),
        this.moves.element,
        row(...this.gameButtons),
      ),
      this.next.element,
    );
  }

  enter(isEcho = false): void {
    this.isEcho = isEcho;
    this.cursor.resume();
    this.isEcho = false;
    // The user's own settings may have changed since a game was laid out that has not begun.
    const isOutdated = JSON.stringify(this.sitting.settings) !== JSON.stringify(this.opponent.settings);
    if (!isEcho && isOutdated && this.isUntouched) this.newGame();
  }

  private get sitting(): Sitting {
    return this.cursor.game.sitting!;
  }

  private get end(): NodeId {
    return endOf(this.cursor.tree);
  }

  private get lastOwnMove(): NodeId | undefined {
    const { tree } = this.cursor;
    return lineAfter(tree).findLast(
      (id) => (tree.nodes[id].ply % 2 === 1) === (this.sitting.side === "white"),
    );
  }

  /** It holds nothing of the user's: at most Snail's first move. */
  private get isUntouched(): boolean {
    const { tree } = this.cursor;
    const nodes = Object.values(tree.nodes);
    return this.lastOwnMove === undefined && nodes.length <= 2 && nodes.every(({ comments }) => !comments);
  }

  private show(): void {
    const { cursor, end } = this;
    const state = describeGame(positionAt(cursor.tree, end));
    const result = state.outcome?.result ?? cursor.tree.tags.Result;
    const isOver = result !== "*";
    const isUsersTurn = !isOver && state.turn === this.sitting.side;
    const canMove = isUsersTurn && cursor.id === end;
    this.stage.show(cursor, canMove ? (san) => this.play(san) : undefined);
    this.moves.show(cursor);
    fill(
      this.status,
      isOver
        ? this.verdict(result)
        : !isUsersTurn
          ? THINKING
          : state.inCheck
            ? "Check. Your move"
            : "Your move",
    );
    fill(
      this.remark,
      cursor.id === end
        ? this.lastNews(state, result)
        : "You are looking at another position than the game's last.",
    );
    this.hintButton.disabled = !canMove;
    this.takeBackButton.disabled = this.lastOwnMove === undefined;
    this.resignButton.disabled = isOver || this.lastOwnMove === undefined;
    for (const each of this.gameButtons) each.disabled = end === ROOT;
    if (isOver) stopThinking();
    else if (isUsersTurn) think(() => engineWith(this.sitting.settings).ready());
    else this.answer(this.isEcho);
  }

  private verdict(result: string): string {
    if (result === "1/2-1/2") return "A draw";
    return (result === "1-0") === (this.sitting.side === "white") ? "You win" : "Snail wins";
  }

  private lastNews(state: GameState, result: string): string {
    if (state.outcome) return situation(state);
    if (result === "1/2-1/2") return resultText(result);
    if (result !== "*")
      return `${sideName(result === "1-0" ? "black" : "white")} resigns, ${resultText(result)}`;
    if (this.end === ROOT) return "Drag a piece, or tap it and then its square.";
    return [moveName(this.cursor.node), state.opening].filter(Boolean).join(" · ");
  }

  /** Snail claims every draw. */
  private play(san: string): void {
    this.cursor.edit((tree) => {
      const id = addMoves(tree, this.end, [san]);
      tree.tags.Result = describeGame(positionAt(tree, id)).outcome?.result ?? "*";
      return id;
    });
  }

  private answer(waits: boolean): void {
    const { level, settings } = this.sitting;
    const position = positionAt(this.cursor.tree, this.end);
    think(
      async (signal) => {
        fill(this.status, THINKING);
        if (waits) await settle(signal, ECHO_MS);
        const search = engineWith(settings).bestMove({ ...position, level, moveTime: MOVE_MS, signal });
        const [best] = await Promise.all([search, settle(signal, LEAST_MOVE_MS)]);
        signal.throwIfAborted();
        this.play(best!.san);
      },
      () => fill(this.status, "Snail could not move"),
    );
  }

  /** By an analysis, since no level weakens one. */
  private hint(): void {
    think(async (signal) => {
      const search = { ...this.cursor.position, multiPv: 1, moveTime: HINT_MS, signal };
      for await (const { pv, san } of engineWith(this.sitting.settings).analyse(search)) {
        this.stage.board.point([{ move: pv[0], kind: "best" }]);
        fill(this.remark, `Snail would play ${san[0]}.`);
      }
    });
  }

  /** Moves that have notes or variations stay, as a variation. */
  private takeBack(): void {
    const { tree, game } = this.cursor;
    const own = this.lastOwnMove!;
    const parent = tree.nodes[own].parent!;
    const hasNotes = [parent, ...lineAfter(tree, parent)].some(
      (id) => tree.nodes[id].children.length > 1 || (id !== parent && tree.nodes[id].comments),
    );
    // Before the first move there is none to hang a variation on, so the game stays in the list as it is.
    if (hasNotes && parent === ROOT) {
      const fresh = structuredClone({ ...tree, tags: { ...tree.tags, Result: "*" } });
      for (const child of [...fresh.nodes[ROOT].children]) deleteMove(fresh, child);
      return this.cursor.open({ ...this.next.make(), tree: fresh, sitting: game.sitting });
    }
    this.cursor.edit(() => {
      tree.tags.Result = "*";
      if (hasNotes) promoteVariation(tree, repeatMove(tree, parent));
      else deleteMove(tree, own);
      return endOf(tree);
    });
  }

  private resign(): void {
    const settleAs = (result: string): void =>
      this.cursor.edit((tree) => {
        tree.tags.Result = result;
        return endOf(tree);
      });
    settleAs(this.sitting.side === "white" ? "0-1" : "1-0");
    notify("You resigned.", { label: "Play on", act: () => settleAs("*") });
  }

  private newGame(): void {
    const { game } = this.cursor;
    const { isUntouched } = this;
    if (isUntouched) removeGames(game);
    const next = this.next.make();
    engineWith(next.sitting!.settings).newGame();
    this.cursor.open(next);
    if (isUntouched) return;
    if (game.tree.tags.Result === "*") notify("Your unfinished game is kept under “Games”.");
    // On a phone the button is far below the board.
    scrollTo(0, 0);
  }
}
