#!/usr/bin/env bash
# In Firefox, and in WebKitGTK, which is the nearest to Safari that Linux has: the page, and the library with Node's
# node counts.
set -euo pipefail
source .ci/install.sh
apt_install firefox-esr webkit2gtk-driver xvfb xauth

xvfb-run -a -s "-screen 0 1280x1024x24" npx mocha --no-parallel tests/browser/*.driven.ts
