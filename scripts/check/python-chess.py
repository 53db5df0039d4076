"""Has python-chess play, ponder, analyse and play Chess960 against the built program, in both protocols.

Run it after `npm run build`, with a Python that has the `chess` package. Any error or warning fails it.
"""

import logging
import sys
import time
from pathlib import Path

import chess
import chess.engine
from chess.engine import Limit, Mate

SNAIL = ["node", str(Path(__file__).resolve().parents[2] / "dist" / "snail.js"), "--set", "Log=off"]
MATE_IN_TWO = "8/3k4/7R/6R1/8/8/8/4K3 w - - 0 60"
STALEMATE = "k7/2Q5/8/8/8/8/8/4K3 b - - 0 60"
CASTLING_WINS = "3k4/8/8/8/8/8/1r6/R4K2 w A - 0 1"


class Complaints(logging.Handler):
    def __init__(self):
        super().__init__(logging.WARNING)
        self.messages = []

    def emit(self, record):
        self.messages.append(record.getMessage())


def play_out(engine, board, limit):
    game = object()
    while not board.is_game_over(claim_draw=True):
        result = engine.play(board, limit, game=game, info=chess.engine.INFO_ALL)
        assert result.move in board.legal_moves and result.info["pv"][0] == result.move, result
        board.push(result.move)


def plays(engine):
    engine.configure({"Hash": 16, "NullMove": "off", "MoveOverhead" if is_xboard(engine) else "Move Overhead": 20})
    engine.send_opponent_information(opponent=chess.engine.Opponent("Some One", "BOT", 2000, True))
    board = chess.Board()
    play_out(engine, board, Limit(depth=3))
    for limit in [Limit(time=0.1), Limit(nodes=500), Limit(white_clock=2, black_clock=2, remaining_moves=20)]:
        for _ in range(3):
            board.pop()
        assert engine.play(board, limit, game=object()).move in board.legal_moves


def ponders(engine):
    board = chess.Board()
    limit = Limit(white_clock=3, black_clock=3, white_inc=0.05, black_inc=0.05)
    hits = 0
    for turn in range(8):
        result = engine.play(board, limit, game="ponder", ponder=True)
        board.push(result.move)
        time.sleep(0.05)
        # Replies that are not hits are poor enough to be mated within these few moves.
        if board.is_game_over():
            board = chess.Board()
            continue
        is_hit = turn % 2 == 0 and result.ponder is not None
        hits += is_hit
        board.push(result.ponder if is_hit else next(iter(board.legal_moves)))
    assert hits > 0, "no reply was ever expected"


def analyses(engine):
    board = chess.Board()
    assert engine.analyse(board, Limit(depth=5))["depth"] >= 5
    only = [chess.Move.from_uci(move) for move in ["a2a3", "h2h4"]]
    assert engine.analyse(board, Limit(depth=3), root_moves=only)["pv"][0] in only
    assert engine.analyse(chess.Board(MATE_IN_TWO), Limit(mate=2))["score"].white() == Mate(2)
    assert engine.analyse(chess.Board(STALEMATE), Limit(depth=60))["score"].white().score() == 0
    with engine.analysis(board) as analysis:
        assert any(info.get("depth", 0) >= 4 for info in analysis)
    if not is_xboard(engine):
        assert len({info["pv"][0] for info in engine.analyse(board, Limit(depth=4), multipv=3)}) == 3


def analyses_at_a_level(engine):
    engine.configure({"Level": 8})
    assert engine.analyse(chess.Board(), Limit(depth=9))["depth"] >= 9
    engine.configure({"Level": 20})


def ends_with_different_lines(engine):
    if is_xboard(engine):
        return
    for nodes in range(2_000, 60_000, 2_000):
        lines = engine.analyse(chess.Board(), Limit(nodes=nodes), multipv=4, game=object())
        assert len({info["pv"][0] for info in lines}) == 4, (nodes, lines)


def plays_chess960(engine):
    board = chess.Board(CASTLING_WINS, chess960=True)
    assert board.san(engine.play(board, Limit(depth=3), game=object()).move) == "O-O-O+"
    play_out(engine, chess.Board.from_chess960_pos(333), Limit(depth=3))


def is_xboard(engine):
    return isinstance(engine.protocol, chess.engine.XBoardProtocol)


def main():
    complaints = Complaints()
    logging.getLogger().addHandler(complaints)
    for start in [chess.engine.SimpleEngine.popen_uci, chess.engine.SimpleEngine.popen_xboard]:
        with start(SNAIL) as engine:
            for check in [plays, ponders, analyses, analyses_at_a_level, ends_with_different_lines, plays_chess960]:
                check(engine)
                print(start.__name__, check.__name__, "ok", flush=True)
            engine.quit()
    if complaints.messages:
        sys.exit("\n".join(complaints.messages))


if __name__ == "__main__":
    main()
