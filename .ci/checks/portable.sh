#!/usr/bin/env bash
# A copy of dist/ uses only its own files, and the library gives the same answer from a bundle of either kind.
set -euo pipefail
root=$PWD
esbuild=$root/node_modules/.bin/esbuild
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "portable: $*" >&2; exit 1; }

expected=$(node .ci/smoke.cjs dist)
cd "$work"
echo '{ "type": "module" }' >package.json
mkdir dist
echo damaged | tee dist/core.wasm dist/search.worker.js dist/snail.nnue >snail.js
cp -r "$root/dist" "dist old"
diff <(echo "$expected") <(node "$root/.ci/smoke.cjs" "dist old" 2>&1) || fail "a copy of dist/ gives other answers"

mkdir node_modules out
ln -s "$root" node_modules/snail-chess
report='.bestMove({ depth: 10 }).then(({ move, line }) => console.log("library", move, line.nodes));'
echo "import { createEngine } from 'snail-chess'; createEngine()$report" >use.mjs
echo "require('snail-chess').createEngine()$report" >use.cjs
for source in use.mjs use.cjs; do
  "$esbuild" $source --bundle --platform=node --log-level=warning --format=cjs --outfile="out/$source.cjs"
  "$esbuild" $source --bundle --platform=node --log-level=warning --format=esm --minify --outfile="out/$source.mjs"
done
rm -r node_modules
for bundle in out/*; do
  answer=$(node "$bundle" 2>&1) || true
  [ "$answer" = "$(tail -n 1 <<<"$expected")" ] || fail "$bundle says: $answer"
done

cd "$root"
"$esbuild" engine/index.ts engine/host/web/search.worker.ts --bundle --platform=browser --log-level=warning --outdir="$work/web" ||
  fail "engine/ does not bundle for a browser"
echo "portable: a copy of dist/ and four bundles agree, and engine/ bundles for a browser"
