"""python-chess as the oracle of the checks: `oracle.py FOLDER...`, with a question on each line of input.

`FEN` is answered with its WDL and DTZ. `FEN;WDL` is answered with the two values that the files store for it, the
DTZ being read as that of a position of this WDL. A dash stands for no answer.
"""

import sys

import chess
import chess.syzygy


def or_dash(probe, board):
    try:
        return probe(board)
    except chess.syzygy.MissingTableError:
        return "-"


def stored_dtz(tables, board, wdl):
    value, success = tables.probe_dtz_table(board, wdl)
    return value if success > 0 else "-"


with chess.syzygy.Tablebase() as tables:
    for folder in sys.argv[1:]:
        tables.add_directory(folder)
    for line in sys.stdin:
        fen, _, wdl = line.partition(";")
        board = chess.Board(fen)
        if wdl:
            print(tables.probe_wdl_table(board), stored_dtz(tables, board, int(wdl)))
        else:
            print(or_dash(tables.probe_wdl, board), or_dash(tables.probe_dtz, board))
