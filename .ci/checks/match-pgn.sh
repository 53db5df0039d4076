#!/usr/bin/env bash
# pgn-extract must replay what `snail match` writes, with no complaint, and find the same SAN and results.
set -euo pipefail
PATH="$PATH:/usr/games"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
pgn="$work/games.pgn"
snail="snail --set Log=off"
scripted=tests/support/scripted-engine.js

match() { node dist/snail.js match "$@" --pgn "$pgn" >/dev/null; }

printf '%s\n' 'r3k2r/1P4P1/8/8/2pP4/8/1p4p1/R3K2R b KQkq d3 0 31' >"$work/odd.epd"
match "$snail" hoichess --games 4 --depth 2 --no-adjudication --init2 "book close"
match "$snail" "$snail" --games 2 --depth 2 --openings "$work/odd.epd" --name1 'A "quoted" \ name'
match "$snail" "$snail" --games 6 --depth 2 --chess960 --max-moves 40 --protocol2 xboard
match hoichess "$scripted --fault crash --at-move 3" --games 2 --depth 1 2>/dev/null
match hoichess "$scripted --fault 'say bestmove }[x'" --games 2 --depth 1 2>/dev/null
expected_games=16

fail() {
  echo "match-pgn: $1" >&2
  exit 1
}
pgn-extract -s -l "$work/complaints" --nobadresults -o "$work/replayed.pgn" "$pgn"
[ ! -s "$work/complaints" ] || fail "pgn-extract complains: $(cat "$work/complaints")"
[ "$(grep -c '^\[Event ' "$work/replayed.pgn")" = "$expected_games" ] || fail "not all $expected_games games were replayed"
[ "$(grep -c '^\[Forfeit ' "$pgn")" = 4 ] || fail "only the scripted engine should forfeit: $(grep -i forfeit "$pgn")"

# pgn-extract writes its own SAN, so any difference in a capture, check or disambiguation shows here.
moves() { grep -v '^\[' "$1" | tr '\n' ' ' | sed 's/{[^}]*}//g' | tr -s ' ' '\n' | grep -E '^[a-hKQRBNO]'; }
diff <(moves "$pgn") <(moves "$work/replayed.pgn") || fail "pgn-extract writes some moves differently"
echo "match-pgn: pgn-extract replayed $expected_games games"
