#!/usr/bin/env bash
# Under Wine, with a Windows build of Node: the documented GUI commands get a move, and matches and labelling run.
set -euo pipefail
source .ci/install.sh

apt_install wine wine64 gcc-mingw-w64-x86-64-win32 zip unzip
# The executable's Node must be of the release line that builds it.
major=$(node -p 'parseInt(process.versions.node)')
windows_node=$(conda_env "node-win-$major" --platform win-64 "nodejs=$major")
# conda leaves a package's licence out of the environment, so it is kept from the package while that is at hand.
[ -f "$windows_node/LICENSE" ] || cp "$(
  node -p 'require(process.argv[1]).extracted_package_dir' "$windows_node"/conda-meta/nodejs-*.json
)/info/licenses/LICENSE" "$windows_node"

root=$PWD
work=$(mktemp -d)
export WINEPREFIX="$work/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8 WINEPATH='C:\node;C:\npm'
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe=d'
drive="$WINEPREFIX/drive_c"
trap '/usr/lib/wine/wineserver -k || true; /usr/lib/wine/wineserver -w; rm -rf "$work"' EXIT

fail() {
  echo "wine: $1" >&2
  tail -n 20 "$work/output" >&2
  exit 1
}
# Windows' Node cannot use a Unix pipe, so its streams are files.
windows() { timeout 120 /usr/lib/wine/wine64 "$@" <"$work/input" >"$work/output" 2>&1; }
printed() { grep -aqE "$1" "$work/output"; }
on_drive() { echo "$drive/$(tr '\\' / <<<"${1#C:\\}")"; }

copy_clone() {
  mkdir -p "$1"
  cp -r "$root"/{dist,setup,snail.ini} "$1"
}

# expect_move detached|hidden FOLDER COMMAND [LINE]
expect_move() {
  printf 'xboard\nprotover 2\n%b\nnew\nsd 4\ngo\n' "${4:-}" >"$work/input"
  windows "$work/gui.exe" "$1" "$2" "$3" || fail "no move from $3 in $2"
  if printed '^(tellusererror|Error)'; then fail "$3 complains"; fi
  : >"$work/input"
  echo "wine: $3 moves when started $1${4:+, with $4}"
}

: >"$work/input"
x86_64-w64-mingw32-gcc -Wall -Wextra -Werror -o "$work/gui.exe" .ci/wine/gui.c
npx ts-node scripts/build/winboard.ts --node "$windows_node/node.exe"
zip="$root/build/snail-$(node -p 'require("./package.json").version')-windows.zip"
windows wineboot -i
windows winecfg -v win10
cp -r "$windows_node" "$drive/node"

# Every WinBoard line of the manual, in the folder that it names.
for page in README.md docs/setup.md setup/winboard.txt; do
  mapfile -t lines < <(grep 'winboard\.exe.*/fcp' "$page")
  [ ${#lines[@]} -gt 0 ] || fail "$page has no WinBoard command"
  for line in "${lines[@]}"; do
    [[ $line =~ /fcp=\"([^\"]+)\"\ /fd=\"(C:[^\"]+)\" ]] || fail "cannot read this line of $page: $line"
    command=${BASH_REMATCH[1]} folder=${BASH_REMATCH[2]}
    rm -rf "$(on_drive "$folder")"
    mkdir -p "$(on_drive "$folder")"
    if [ "$command" = snail.exe ]; then unzip -q "$zip" -d "$(on_drive "$folder")"; else copy_clone "$(on_drive "$folder")"; fi
    expect_move detached "$folder" "$command"
  done
done

home='C:\My Snail'
copy_clone "$(on_drive "$home")"
cd "$(on_drive "$home")"
unzip -qo "$zip"
grep -q 'Node.js is licensed' LICENSE-Node.txt || fail "the zip lacks Node's licence"
expect_move hidden "$home" 'setup\snail.cmd'

# A shim as npm itself writes it.
mkdir "$drive/npm"
node -e 'require(process.argv[1])(process.argv[2], process.argv[3])' \
  "$drive/node/node_modules/npm/node_modules/cmd-shim" "$PWD/dist/snail.js" "$drive/npm/installed"

windows snail.exe match snail 'setup\snail.cmd' --games 2 --depth 2 --max-moves 20 --protocol2 xboard \
  --pgn games.pgn || fail "the match failed"
printed '^Games +2:' && printed '^Forfeits .*: none; .*: none' || fail "the match was not played out"
windows node dist/snail.js match snail 'installed --set LogDir=100%OS%&' --games 1 --depth 1 --max-moves 9 ||
  fail "a match with an npm shim failed"
[ -d '100%OS%&' ] || fail "an npm shim's argument was changed: $(ls)"
windows node dist/snail.js label 'setup\snail.cmd' --positions 50 --concurrency 1 || fail "labelling failed"
printed 'holds 50 positions' || fail "labelling made no positions"

cp "$root/.ci/wine/stubborn.js" .
printf '@echo off\r\nnode "%%~dp0stubborn.js" %%*\r\n' >'wrapper (1).cmd'
arguments=('a b' '' '&echo x>injected' '"&echo x>injected&"' '!OS!^|<' 'C:\José\')
windows node dist/snail.js match snail "'wrapper (1).cmd' $(printf "'%s' " "${arguments[@]}")" \
  --games 2 --depth1 1 --movetime2 0.1 --hang-after 3 || fail "a match with a batch file failed"
printed 'hang 2' || fail "the engine behind the batch file did not hang"
diff <(printf '%s\n' "${arguments[@]}") arguments.txt && [ ! -e injected ] || fail "its arguments were changed"
windows wmic process get Name
tr -d '\0' <"$work/output" >"$work/processes"
grep -aq wmic.exe "$work/processes" || fail "cannot list the processes"
if grep -aE 'node|snail|cmd' "$work/processes"; then fail "an engine outlived its match"; fi

expect_refusal() {
  if windows node dist/snail.js match snail "$1" || ! printed "cannot start .*$2"; then fail "$1 was not refused"; fi
}
expect_refusal "'wrapper (1).cmd' %OS%" 'wrapper.*cannot be given a %'
expect_refusal missing.cmd 'missing.cmd: no such program'
expect_refusal '.\README.txt' 'README.txt: it is not a program'
echo "wine: matches and labelling run, arguments stay text, and no engine is left"

# WinBoard sends an option's value in the ANSI code page.
expect_move detached "$home" snail.exe 'option LogDir=C:\\Jos\xe9'
compgen -G "$drive/José/*.log" >/dev/null || fail "the accent in LogDir was garbled: $(ls "$drive")"
