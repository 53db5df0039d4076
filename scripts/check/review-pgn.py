"""Given a PGN file and its review, fails unless python-chess finds in the second all that it finds in the first.
With --copy, the second must hold nothing else."""

import io
import logging
import re
import sys
from pathlib import Path

import chess.pgn


def games(path):
    data = Path(path).read_bytes()
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252")
    # python-chess takes a blank line among the moves for the end of the game.
    stream = io.StringIO(re.sub(r"\n\n+(?=[^\[\n])", "\n", text.replace("\r\n", "\n")))
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def compare(old, new):
    for word in (old.comment + " " + getattr(old, "starting_comment", "")).split():
        assert word in new.comment + " " + new.starting_comment, (word, new.comment)
    assert old.nags <= new.nags, (old.nags, new.nags)
    assert [node.move for node in old.variations] == [node.move for node in new.variations[: len(old.variations)]]
    assert bool(old.variations) == bool(new.variations)
    for pair in zip(old.variations, new.variations):
        compare(*pair)


def contents(node):
    comments = [text.split() for text in (node.comment, node.starting_comment)]
    return node.move, comments, node.nags, node.clock(), [contents(child) for child in node.variations]


logging.disable()
sys.setrecursionlimit(10_000)
inputs, reviews = map(games, sys.argv[1:3])
assert len(inputs) == len(reviews) > 0, (len(inputs), len(reviews))
for game, review in zip(inputs, reviews):
    for name, value in game.headers.items():
        assert review.headers[name] == value or (name, value) == ("Result", "*"), (name, value, review.headers[name])
    if "--copy" in sys.argv:
        assert contents(game) == contents(review), game.headers
        continue
    assert not review.errors, review.errors
    compare(game, review)
    for node in review.mainline():
        if not node.move:
            break
        assert node.eval() is not None or node.board().is_checkmate(), node
