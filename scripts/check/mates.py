"""Compares the mate solver's keys with those of an exhaustive search by python-chess.

Usage, after `npm run build`: mates.py COUNT [EPD]. Each position is asked for a mate in one, two or three. They are
small random endings, some near the fifty-move limit, or else the EPD's first.
"""

import random
import sys
from pathlib import Path

import chess
import chess.engine

SNAIL = ["node", str(Path(__file__).resolve().parents[2] / "dist" / "snail.js"), "--set", "Log=off"]


def mates(board, move, moves):
    board.push(move)
    try:
        if board.is_checkmate():
            return True
        if moves == 1 or board.is_stalemate() or board.halfmove_clock >= 100:
            return False
        return all(loses(board, defence, moves - 1) for defence in board.legal_moves)
    finally:
        board.pop()


def loses(board, defence, moves):
    board.push(defence)
    lost = board.halfmove_clock < 100 and any(mates(board, move, moves) for move in board.legal_moves)
    board.pop()
    return lost


def random_endings(dice):
    while True:
        board = chess.Board(None)
        men = "Kk" + dice.choice(["Q", "RR", "QPp", "RPn", "RBPp"])
        for man, square in zip(men, dice.sample(range(24, 64), len(men))):
            board.set_piece_at(square, chess.Piece.from_symbol(man))
        board.halfmove_clock = dice.choice([0, 0, 95, 96, 97])
        if board.is_valid() and not board.is_game_over():
            yield board


def main(count, epd=None):
    dice = random.Random(1)
    boards = (chess.Board(" ".join(line.split()[:4])) for line in open(epd)) if epd else random_endings(dice)
    solved = slowest = 0
    with chess.engine.SimpleEngine.popen_uci(SNAIL) as engine:
        for _, board in zip(range(int(count)), boards):
            moves = dice.choice([1, 2, 2, 3, 3])
            lines = engine.analyse(board, chess.engine.Limit(mate=moves), multipv=256)
            keys = [line for line in lines if 0 < (line["score"].relative.mate() or 0) <= moves]
            expected = {move for move in board.legal_moves if mates(board, move, moves)}
            assert {line["pv"][0] for line in keys} == expected, (board.fen(), moves, expected, keys)
            for line in keys:
                end = board.copy()
                for move in line["pv"]:
                    end.push(move)
                assert end.is_checkmate() and len(line["pv"]) == 2 * line["score"].relative.mate() - 1, line
            solved += bool(keys)
            slowest = max(slowest, lines[0]["time"] if moves == 2 else 0)
    print(f"{count} positions agree, {solved} with a mate. The slowest two-mover took {slowest} s.")


main(*sys.argv[1:])
