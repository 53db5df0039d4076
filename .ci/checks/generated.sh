#!/usr/bin/env bash
# snail.ini, docs/settings.md and the library's type for the settings are what the settings table gives.
set -euo pipefail
npm run --silent docs -- --check
