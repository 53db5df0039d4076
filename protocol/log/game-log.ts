import { makeFen } from "../../engine/chess/fen";
import { Game, resultLine } from "../../engine/chess/game";
import { legalMoves } from "../../engine/chess/legal-moves";
import { playerName } from "../../engine/chess/pgn";
import { Move } from "../../engine/core/board/move";
import { Notify, onceEach } from "../../engine/errors/notices";
import { grouped } from "../../engine/formats/figures";
import { field, TABLE_HEAD, takebackField } from "../../engine/formats/log";
import { Limits } from "../../engine/runtime/search-types";
import { detailLines } from "./detail";
import { changes, Conditions, Entry, entryRow, header, numberedMove } from "./format";
import { LogFile } from "./log-file";
import { lastSwing, OwnMove, pgnLines, summary, verdict } from "./summary";

/** A GUI need not announce a new game. One that goes back further than this many plies has started one. */
const LONGEST_TAKEBACK = 20;
/** Of the notes that come while no file is open, the next one gets the latest few. */
const MAX_WAITING_NOTES = 10;

interface OpenLog {
  file: LogFile;
  /** As far as it has been written down. */
  game: Game;
  conditions: Conditions;
  ownMoves: OwnMove[];
  started: Date;
  opponent?: string;
}

/**
 * One file for each game, opened at the engine's first move in it. One that ends with that move, and with no result
 * from the GUI, was only a search, and joins the day's other searches.
 */
export class GameLog {
  opponent?: string;
  private open?: OpenLog;
  private waitingNotes: string[] = [];
  /** Once, not for every game of a match. */
  private readonly complain: Notify;

  constructor(
    private readonly findFolder: () => string,
    notify: Notify,
  ) {
    this.complain = onceEach(notify);
  }

  /** `game` stands before the move. If it does not continue the logged one, it gets a file of its own. */
  addOwnMove(game: Game, entry: Entry, conditions: Conditions): void {
    this.follow(game);
    const log = this.open ?? this.start(game, conditions, entry.limits);
    const { board, moves } = log.game;
    const name = numberedMove(board, entry.move);
    log.ownMoves.push({ ...entry, ply: moves.length, side: board.sideToMove, name });
    const swing = lastSwing(log.ownMoves);
    log.file.write([
      ...changes(log.conditions, conditions),
      entryRow(board, entry),
      ...(entry.line.tableHits ? [field("Tables", `${grouped(entry.line.tableHits)} tbhits`)] : []),
      ...(conditions.settings.LogDetail ? detailLines(board, entry, conditions.settings) : []),
      ...(swing ? [field("Swing", swing.text)] : []),
    ]);
    log.conditions = conditions;
    log.game.play(entry.move);
  }

  /** Writes down the moves and takebacks that lead to `game`, or closes the log if it is another game. */
  follow(game: Game): void {
    if (!this.open) return;
    const route = findRoute(this.open.game, game);
    if (!route) return this.close();
    if (route.back > 0) {
      const { game: logged, ownMoves } = this.open;
      logged.undo(route.back);
      this.open.ownMoves = ownMoves.filter(({ ply }) => ply < logged.moves.length);
      this.open.file.write([takebackField(route.back)]);
    }
    writeMoves(this.open, route.forward);
  }

  note(text: string): void {
    const line = field("Note", text);
    if (this.open) this.open.file.write([line]);
    else this.waitingNotes = [...new Set([...this.waitingNotes, line])].slice(-MAX_WAITING_NOTES);
  }

  /** Without a `result` from the GUI, the log gives the one on the board, if there is one. */
  close(result?: string): void {
    if (!this.open) return;
    const { file, game, ownMoves, started } = this.open;
    const isLoneSearch = ownMoves.length <= 1 && result === undefined;
    const outcome = game.outcome();
    result ??= outcome && resultLine(outcome);
    const pgn = pgnLines(game, ownMoves, { started, opponent: this.open.opponent, result });
    file.write([...(result ? [field("Result", result)] : []), "", ...summary(game, ownMoves), "", ...pgn]);
    if (isLoneSearch) file.mergeInto("searches");
    else file.closeAs(verdict(ownMoves, result));
    this.open = undefined;
  }

  private start(game: Game, conditions: Conditions, limits: Limits): OpenLog {
    const [started, opponent] = [new Date(), this.opponent];
    const folder = this.findFolder();
    const onFault = (cause: string): void => this.complain(`No log in ${folder}: ${cause}`);
    const file = new LogFile(folder, started, onFault, opponent ? ["vs", playerName(opponent)] : []);
    const top = header(started, conditions, { fen: makeFen(game.start), opponent, limits });
    file.write([...top, ...this.waitingNotes.splice(0), "", ...TABLE_HEAD]);
    this.open = { file, game: new Game(game.start), conditions, ownMoves: [], started, opponent };
    writeMoves(this.open, game.moves);
    return this.open;
  }
}

function writeMoves({ file, game }: OpenLog, moves: readonly Move[]): void {
  const lines: string[] = [];
  for (const move of moves) {
    lines.push(numberedMove(game.board, move));
    game.play(move);
  }
  file.write(lines);
}

/** The plies to take back and the moves to make to get from one game to the other, if they are the same game. */
function findRoute(from: Game, to: Game): { back: number; forward: readonly Move[] } | undefined {
  if (makeFen(from.start) !== makeFen(to.start)) {
    const forward = findStep(from, to);
    return forward && { back: 0, forward };
  }
  let shared = 0;
  while (shared < from.moves.length && from.moves[shared] === to.moves[shared]) shared++;
  const back = from.moves.length - shared;
  // Beyond the first move or two, losing more of a game than is kept means a new one with the same opening.
  const isTakeback = back <= Math.min(LONGEST_TAKEBACK, shared + 2);
  return isTakeback ? { back, forward: to.moves.slice(shared) } : undefined;
}

/** Some GUIs send a new FEN for every move, so the same game may be known only by its position. */
function findStep({ board }: Game, to: Game): Move[] | undefined {
  const hasArrived = (): boolean => board.state.hasSameKey(to.board.state);
  if (hasArrived()) return [];
  const step = legalMoves(board).find((move) => {
    board.makeMove(move);
    const isIt = hasArrived();
    board.unmakeMove();
    return isIt;
  });
  return step === undefined ? undefined : [step];
}
