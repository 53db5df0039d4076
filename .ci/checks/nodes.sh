#!/usr/bin/env bash
# Node 24 passes the tests, and 22, 24 and 26 give Node 20's answers and node counts, with nothing on stderr.
set -euo pipefail
. .ci/install.sh

expected=$(node .ci/smoke.cjs dist 2>&1)
echo "$expected"
[ "$(wc -l <<<"$expected")" = 5 ] && grep -q '^library ' <<<"$expected" || { echo "nodes: Node 20 said more or less than its five answers" >&2; exit 1; }
for version in 22 24 26; do
  node=$(conda_env "node$version" "nodejs=$version")/bin/node
  diff <(echo "$expected") <("$node" .ci/smoke.cjs dist 2>&1)
  echo "nodes: $("$node" --version) agrees"
done
PATH="$(conda_env node24 nodejs=24)/bin:$PATH" npm test -- --reporter dot
