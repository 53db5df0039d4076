#!/usr/bin/env bash
# snail.ini and docs/settings.md are what the settings table gives.
set -euo pipefail
npm run --silent docs -- --check
