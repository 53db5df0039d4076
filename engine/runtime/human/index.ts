/** How people move: for the levels, and for those who ask. A full-strength engine never loads this. */
import { loadSetup } from "../../chess/setup";
import { Game } from "../../chess/game";
import { Board } from "../../core/board/board";
import { Move } from "../../core/board/move";
import { Finding, MoveScorer } from "../../core/search/move-scorer";
import { buildEvaluator } from "../../formats/evaluator-recipe";
import { Host } from "../../host/host";
import { resolveSettings } from "../../settings/presets";
import { MIN_ELO } from "../../settings/table";
import { readRecipe } from "../evaluators";
import { drawsAllowed, FITTED_RATINGS, interpolate, isOpening } from "../levels";
import { Findings, findingsOf } from "./findings";
import { HumanModel, HumanMove } from "./model";

export const MODEL_FILE = "human.model";

/** The net is not asked about ratings beyond these. */
const KNOWN_RATINGS = [800, 2400];
/** Below the fitted ratings, the chances are evened out more and more, to this power at the lowest. */
const BEGINNERS_POWER = 0.6;
/** From this rating up, a level that is this far ahead and has been getting nowhere lets the search choose. */
const STUCK = { elo: 1150, lead: 300, plies: 16 };

/** The chances to a power: above 1 it favours the likely moves, and below 1 the unlikely ones. */
export function sharpened(moves: HumanMove[], power: number): HumanMove[] {
  const total = moves.reduce((sum, { chance }) => sum + chance ** power, 0);
  return moves.map(({ move, chance }) => ({ move, chance: chance ** power / total }));
}

export class People {
  private static readonly byHost = new WeakMap<Host, People>();
  private scoring?: { board: Board; scorer: MoveScorer };

  constructor(
    private readonly host: Host,
    private readonly model: HumanModel,
  ) {}

  /** With the built-in model. */
  static of(host: Host): People {
    if (!People.byHost.has(host))
      People.byHost.set(
        host,
        new People(host, HumanModel.parse(host, host.readAsset(MODEL_FILE), MODEL_FILE)),
      );
    return People.byHost.get(host)!;
  }

  /** Every legal move with its chance, likeliest first. Without `findings`, it scores the moves in this thread. */
  moves(game: Game, elo: number, findings = this.score(game)): HumanMove[] {
    const moves = this.model.moves(game.board, findings, interpolate(elo, KNOWN_RATINGS, KNOWN_RATINGS));
    return sharpened(moves, interpolate(elo, [MIN_ELO, FITTED_RATINGS[0]], [BEGINNERS_POWER, 1]));
  }

  /** The moves that a level's search may choose among: as a rule, just one. */
  candidates(
    game: Game,
    elo: number,
    findings: Findings,
    allowed?: readonly Move[],
  ): readonly Move[] | undefined {
    const { board } = game;
    if (isStuck(board, elo, findings)) return allowed;
    // The model knows the first moves by heart, so to sharpen them would only narrow the repertoire.
    const moves = sharpened(
      this.moves(game, elo, findings).filter(({ move }) => allowed?.includes(move) ?? true),
      isOpening(board) ? 1 : interpolate(elo, FITTED_RATINGS, this.model.sharpness),
    );
    if (moves.length === 0) return allowed;
    return Array.from({ length: Math.floor(drawsAllowed(elo, board) + Math.random()) }, () => {
      let ticket = Math.random();
      return (moves.find(({ chance }) => (ticket -= chance) < 0) ?? moves[0]).move;
    });
  }

  private score({ start, moves }: Game): Findings {
    if (!this.scoring) {
      const evaluator = buildEvaluator(readRecipe(this.host, resolveSettings({})));
      this.scoring = { board: evaluator.board, scorer: new MoveScorer(evaluator) };
    }
    const { board, scorer } = this.scoring;
    loadSetup(board, start);
    for (const move of moves) board.makeMoveOrPass(move);
    return findingsOf({ scoreMoves: () => scorer.scoreMoves(), finding: (index) => scorer.findings[index] });
  }
}

function isStuck(board: Board, elo: number, findings: Findings): boolean {
  if (elo < STUCK.elo || board.state.halfmoveClock < STUCK.plies) return false;
  return findings.some((score, at) => at % Finding.Count === Finding.Depth3 && score >= STUCK.lead);
}
