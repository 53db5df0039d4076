#!/usr/bin/env bash
# What an OpenBench worker does: build from a source archive, delete the source, and run the bench. This builds for
# tuning, with another net, which covers the most; the plain executable is in the Wine check.
set -euo pipefail
source .ci/install.sh
apt_install make

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "openbench: $*" >&2 && exit 1; }
nodes() { "$@" 2>&1 | tail -n 1 | sed -nE 's/^([0-9]+) nodes [0-9]+ nps$/\1/p'; }

net=$(realpath tests/released/*.nnue)
expected=$(nodes node dist/snail.js bench 6 --set NetFile="$net")
[ "$expected" != "$(nodes node dist/snail.js bench 6)" ] || fail "the two nets cannot be told apart"

mkdir "$work/source"
git ls-files -z | tar --null -T - -c | tar -x -C "$work/source"
make -s -j -C "$work/source/setup/openbench" EXE=Snail-01234567 CC=node EVALFILE="$net" TUNING=1 >"$work/make.log" 2>&1 ||
  fail "$(cat "$work/make.log")"
mv "$work/source/setup/openbench/Snail-01234567" "$work/snail"
rm -rf "$work/source"
cd "$work"

[ "$(nodes ./snail bench 6)" = "$expected" ] || fail "the bench is not $expected nodes"
[ "$(nodes ./snail bench 6 --set ReduceQuiet=1500)" != "$expected" ] || fail "a tunable number has no effect"
fens=$(./snail "genfens 5 seed 18446744073709551615 book None" quit | grep -cE '^info string genfens (\S+ ){5}\S+$')
[ "$fens" = 5 ] || fail "genfens gave $fens positions"
./snail spsa --games 4 --nodes 200 --hash 1 --max-moves 30 | tail -n 1 | grep "After 4 of 4 games"
