#!/usr/bin/env bash
# The real xboard, without a screen, referees two games between the built program and HoiChess.
# It exits with 0 even after a forfeit, so the evidence is the PGN.
set -euo pipefail

GAMES=2
snail="$PWD/dist/snail.js"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# The logs go beside it.
cp "$OLDPWD/snail.ini" .

fail() {
  echo "xboard-match: $1" >&2
  cat match.pgn >&2 || true
  exit 1
}

expect_count() {
  [ "$2" -eq "$GAMES" ] || fail "expected $GAMES $1, but found $2"
}

# The depth limit ends each search. The clock is there only to catch an engine that falls silent.
timeout -k 2 300 xvfb-run -a /usr/games/xboard -noGUI \
  -fcp "node \"$snail\"" -fd . -scp /usr/games/hoichess -sd . \
  -mg "$GAMES" -tc 1 -inc 1 -depth 3 -xponder -autoCallFlag true -matchPause 100 -adjudicateDrawMoves 150 \
  -sgf match.pgn -popupExitMessage false -saveSettingsOnExit false -soundMove "" ||
  fail "xboard did not finish"

[ -s match.pgn ] || fail "xboard saved no game"
expect_count "finished games" "$(grep -cE '^\[Result "(1-0|0-1|1/2-1/2)"\]' match.pgn)"
grep -q '^\[White "Snail ' match.pgn || fail "Snail never had White"
grep -q '^\[Black "Snail ' match.pgn || fail "Snail never had Black"

endings=$(tr '\n' ' ' <match.pgn | grep -oE '\{[^}]*\} +(1-0|0-1|1/2-1/2)' || true)
echo "$endings"
if grep -iE 'forfeit|illegal|invalid|false|on time|exited' <<<"$endings"; then fail "a game was forfeited"; fi
expect_count "games ended over the board" \
  "$(grep -ciE 'mate|resign|repetition|fifty|50.move|material|long game' <<<"$endings")"
expect_count "logs with a result" "$(grep -l '^Result ' logs/*.log | wc -l)"
