#!/usr/bin/env bash
# python-chess and pgn-extract must read what `snail review` writes, and find in it all that was in the input.
set -euo pipefail
source .ci/install.sh
PATH="$PATH:/usr/games"
apt_install pgn-extract
python="$(conda_env python-chess chess=1.11.2)/bin/python"
samples=${PGN_SAMPLES:-../shared/data/games/samples}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
  echo "review-pgn: $1" >&2
  exit 1
}
# A line of moves for each game that pgn-extract accepts.
extracted() {
  pgn-extract -s -l "$work/complaints" --allownullmoves -C -N -V --notags --nomovenumbers --noresults -w 100000 "$1" | grep . || true
}

shopt -s nullglob
files=("$samples"/*.pgn)
[ ${#files[@]} -gt 0 ] || echo "review-pgn: NO SAMPLES in $samples, so only one game is checked" >&2
printf '%s\n' '[White "A \"B\""]' '{Hi} 1. e4!? e5 (1... c5 $1 {sharp}) 2. Qh5 Ke7 ; oh' '3. Qxe5# 1-0' >"$work/own.pgn"
for file in "$work/own.pgn" "${files[@]}"; do
  node dist/snail.js review "$file" --nodes 1000 --pgn "$work/review.pgn" --force >/dev/null
  "$python" scripts/check/review-pgn.py "$file" "$work/review.pgn" || fail "python-chess finds the review of $file different"
  extracted "$file" >"$work/before"
  rm "$work/complaints"
  extracted "$work/review.pgn" >"$work/after"
  # Some samples end in mate with the result "*", which the review leaves as it is.
  ! grep -A3 -iE 'fail|unknown|illegal|ambiguous|missing|unexpected' "$work/complaints" || fail "pgn-extract complains of the review of $file"
  # It drops a game with an illegal move, of which the review keeps the legal part.
  ! grep -vxFf "$work/after" "$work/before" || fail "pgn-extract finds other moves in the review of $file"
done
echo "review-pgn: python-chess and pgn-extract read the reviews of $((${#files[@]} + 1)) files"
