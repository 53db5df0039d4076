#!/usr/bin/env bash
# In what the library reads into a tree and writes again, python-chess must find the very same games.
set -euo pipefail
source .ci/install.sh
python="$(conda_env python-chess chess=1.11.2)/bin/python"
samples=${PGN_SAMPLES:-../shared/data/games/samples}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

shopt -s nullglob
files=("$samples"/*.pgn)
[ ${#files[@]} -gt 0 ] || echo "tree-pgn: NO SAMPLES in $samples, so only one game is checked" >&2
echo '{Hi} 1. e4!? {[%clk 0:05:00]} e5 ({or} 1... c5 $1 (1... -- 2. d4)) {Now} 2. Qh5 1-0' >"$work/own.pgn"
for file in "$work/own.pgn" "${files[@]}"; do
  node -e 'const { readTrees, writePgn } = require("./dist");
    for (const tree of readTrees(fs.readFileSync(0))) process.stdout.write(writePgn(tree));' <"$file" >"$work/copy.pgn"
  "$python" scripts/check/review-pgn.py "$file" "$work/copy.pgn" --copy ||
    { echo "tree-pgn: python-chess finds the copy of $file different" >&2; exit 1; }
done
echo "tree-pgn: python-chess finds the same games in the copies of $((${#files[@]} + 1)) files"
