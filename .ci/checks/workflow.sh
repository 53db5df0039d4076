#!/usr/bin/env bash
# The GitHub workflow is well formed, and runs the test command that the README gives.
set -euo pipefail
source .ci/install.sh

"$(conda_env actionlint actionlint)/bin/actionlint" .github/workflows/*.yml
command=$(sed -n 's/^ *- run: //p' .github/workflows/test.yml)
grep -qF "${command:?the workflow runs nothing}" README.md ||
  { echo "workflow: the README does not give \"$command\"" >&2; exit 1; }
echo "workflow: actionlint accepts it, and it runs \"$command\""
