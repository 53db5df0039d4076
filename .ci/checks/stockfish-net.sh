#!/usr/bin/env bash
# Labels from Stockfish's net file are the scores that Stockfish itself gives.
set -euo pipefail
. .ci/install.sh
apt_install stockfish

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
(cd "$work" && echo export_net | /usr/games/stockfish >/dev/null)
node dist/snail.js label "$work"/nn-*.nnue --positions 50000 --out "$work/labels"
npx ts-node scripts/check/labels.ts "$work/labels" /usr/games/stockfish
