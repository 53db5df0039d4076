#!/usr/bin/env bash
set -euo pipefail
. .ci/install.sh
timeout 300 "$(python_with_chess)" scripts/check/python-chess.py
timeout 300 "$(python_with_chess)" scripts/check/mates.py 60
