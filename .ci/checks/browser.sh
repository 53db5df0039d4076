#!/usr/bin/env bash
# In Chromium: the page, and the packed library through each bundler, with Node's node counts.
set -euo pipefail
source .ci/install.sh
apt_install chromium

BUNDLERS=(vite@8.4.6 webpack@5.114.3)
MOST_GZIPPED_BYTES=2500000

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

bytes=$(gzip -c dist/web/snail.js | wc -c)
[ "$bytes" -le $MOST_GZIPPED_BYTES ] || { echo "browser: the library is $bytes bytes gzipped" >&2; exit 1; }

npm pack --silent --ignore-scripts --pack-destination "$work" >/dev/null
export SNAIL_APP="$work/app"
cp -r tests/browser/app "$SNAIL_APP"
(
  cd "$SNAIL_APP"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --silent --no-audit --no-fund --prefer-offline "$work"/*.tgz "${BUNDLERS[@]}"
)
export PGN_SAMPLES=${PGN_SAMPLES:-../shared/data/games/samples}
CHESS_PYTHON=$(python_with_chess) npx mocha --no-parallel tests/browser/*.browser.ts
echo "browser: the library is $bytes bytes gzipped"
