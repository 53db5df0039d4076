#!/usr/bin/env bash
# The Syzygy reader against python-chess: on made-up tables of five to seven men, and on the real ones in SYZYGY_PATH,
# which are not ours to commit.
set -euo pipefail
source .ci/install.sh

folders=${SYZYGY_PATH:-../shared/data/syzygy}
first=${folders%%:*}
python=$(python_with_chess)

# python-chess may never end on a table that it misreads.
check() { timeout 600 npx ts-node scripts/check/syzygy.ts --python "$python" --large "$@"; }

if [ ! -d "$first" ]; then
  check
  echo "syzygy: ******** NO REAL TABLES WERE CHECKED: $first is no folder. Set SYZYGY_PATH. ********" >&2
  exit 0
fi

known=()
[ ! -f "$first/generated.csv" ] || known=(--known "$first/generated.csv")
check "$folders" "${known[@]}" --random 4000 --wins 4000 --play 40 --fuzz 300
