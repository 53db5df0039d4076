#!/usr/bin/env bash
# Built by gcc and by clang, the native back end searches WebAssembly's nodes and learns its weights.
set -euo pipefail
. .ci/install.sh
apt_install gcc clang libc6-dev

# The other checks are of WebAssembly.
trap 'rm -rf dist/native' EXIT

# Each position's nodes and move, for every preset and evaluator.
searches() {
  local settings
  for settings in Preset={bare,classic}\ 5 Evaluator={snail,nagaskaki,tapered,mobility,neural}\ 6; do
    node dist/snail.js bench --set "Backend=$1" --set $settings 2>&1 | grep -v ' nps$' |
      sed "s/^Searched on the $1 back end/As asked/"
  done
}

expected=$(searches wasm)
for compiler in gcc clang; do
  CC=$compiler npx ts-node --transpile-only scripts/build/native.ts
  diff <(echo "$expected") <(searches native)
  npx mocha tests/tools/train --grep "in native code" --fail-zero --no-parallel --reporter dot
  npx mocha tests/engine/core/eval/neural/back-ends.test.ts --grep SIMD --fail-zero --no-parallel --reporter dot
done

# The stamp covers every C file.
for file in $(find native engine tools -name '*.[ch]'); do
  grep -qF "\"$file\"" dist/native/core.node.json || { echo "native: the stamp lacks $file" >&2; exit 1; }
done

# These start the engine, which now takes the addon.
npx mocha tests/engine/runtime/engine.test.ts tests/protocol/{program,uci,tablebases}.test.ts --reporter dot
