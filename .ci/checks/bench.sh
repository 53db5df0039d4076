#!/usr/bin/env bash
# A preset's bench count identifies its search. Those of bare and classic never change; modern's changes
# only with a match result.
set -euo pipefail

expect_nodes() {
  local nodes
  nodes=$(node dist/snail.js bench --set "Preset=$1" | tail -n 1 | cut -d ' ' -f 1)
  [ "$nodes" = "$2" ] || { echo "bench: $1 searched $nodes nodes, not $2" >&2; exit 1; }
}

expect_nodes bare 1982993
expect_nodes classic 4476666
expect_nodes modern 1040952
