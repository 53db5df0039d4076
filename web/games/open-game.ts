import { GameTree, NodeId, ROOT } from "../../engine";
import { Cursor, endOf } from "../shared/cursor";
import { Side } from "../shared/notation";
import { dismissNotice } from "../shared/notice";
import { restore, store } from "../shared/storage";
import { Game, keepPlace, newGame, placeIn, reviewOf } from "./game";
import { findGame, saveGames } from "./store";

export type Owner = "play" | "analyse" | "review";

/** Each tab of the browser comes back to its own game, and a new one starts with the latest. */
export function rememberOpen(owner: Owner, { id }: Game): void {
  for (const area of ["local", "session"] as const) store(`open.${owner}`, id, area);
}

/** The game that a tab has open. Every edit is stored, and so is the place. */
export class OpenGame extends Cursor {
  game: Game;
  private isListed = false;

  /** `blank` makes the game to show when there is none. */
  constructor(
    private readonly owner: Owner,
    onChange: () => void,
    private readonly blank: () => Game = newGame,
  ) {
    const [own, latest] = (["session", "local"] as const).map((area) =>
      restore<string>(`open.${owner}`, String, area),
    );
    const game = findGame(own) ?? findGame(latest) ?? blank();
    super(game.tree, onChange);
    this.game = game;
  }

  /** At the place where it was left. */
  open(game: Game): void {
    dismissNotice();
    rememberOpen(this.owner, game);
    this.isListed = false;
    this.game = game;
    this.resume();
  }

  /** Catches up with what other tabs, of the page or of the browser, have done to the game. */
  resume(): void {
    const listed = findGame(this.game.id);
    this.game = listed ?? (this.isListed ? this.blank() : this.game);
    this.isListed = !!listed;
    const { tree, sitting } = this.game;
    const place = placeIn(this.game);
    store(`open.${this.owner}`, this.game.id, "session");
    this.side = place?.side ?? sitting?.side ?? "white";
    this.show(tree, place?.id ?? (this.owner === "review" ? ROOT : endOf(tree)));
  }

  override visit(id: NodeId): void {
    this.locate(id);
    this.keepPlace();
    this.onChange();
  }

  override turnTo(side: Side): void {
    super.turnTo(side);
    this.keepPlace();
  }

  protected override get isClosed(): boolean {
    return super.isClosed || !!this.game.sitting;
  }

  protected override record(change: (tree: GameTree) => NodeId | void): NodeId | void {
    const { game } = this;
    const { reviewed } = game;
    const wasReviewed = !!reviewOf(game);
    const id = super.record(change);
    // They were figures for other moves.
    if (wasReviewed && !reviewOf(game)) {
      delete game.tree.tags.WhiteAccuracy;
      delete game.tree.tags.BlackAccuracy;
    }
    if (game.reviewed === reviewed) {
      delete game.original;
      dismissNotice();
    }
    if (!this.isListed) {
      game.added = Date.now();
      rememberOpen(this.owner, game);
    }
    this.isListed = true;
    void saveGames(game);
    return id;
  }

  private keepPlace(): void {
    if (this.isListed) keepPlace(this.game, { id: this.id, side: this.side });
  }
}
