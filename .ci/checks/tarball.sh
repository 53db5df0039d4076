#!/usr/bin/env bash
# The packed tarball, installed outside the checkout in a folder with a space, plays a move from
# WebAssembly and serves as a typed library.
set -euo pipefail

# The net is in it three times: as a file, and in the library's builds for Node and for browsers.
MOST_BYTES_BEYOND_NETS=4300000
MOST_RULES_BYTES=100000
EXPORTS=ROOT,addMoves,addReview,commentAt,createEngine,createTree,deleteMove,describeGame,lineAfter,listExercises
EXPORTS+=,listSettings,numberOf,pathTo,positionAt,promoteVariation,readGames,readTrees,repeatMove,setComment
EXPORTS+=,sidesOfPlayer,solvesExercise,summarisePlayer,writePgn,writePuzzles
MATE_IN_ONE="k7/8/1K6/8/8/8/8/7R w - - 0 1"

root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
fail() { echo "tarball: $*" >&2; exit 1; }

npm pack --silent --pack-destination "$work" >/dev/null
tarball=$(echo "$work"/*.tgz)
nets=$(($(gzip <dist/snail.nnue | wc -c) + 2 * $(base64 <dist/snail.nnue | tr -d '\n' | gzip | wc -c)))
beyond=$(($(wc -c <"$tarball") - nets))
[ $beyond -le $MOST_BYTES_BEYOND_NETS ] || fail "it has $beyond bytes beyond its nets, and may have $MOST_BYTES_BEYOND_NETS"

mkdir "$work/my chess"
cd "$work/my chess"
echo '{ "private": true }' >package.json
npm install --silent --no-audit --no-fund --prefer-offline "$tarball"

# Standard input stays open until the move comes, as a GUI keeps it.
coproc SNAIL { XDG_STATE_HOME=$work/state timeout 60 node_modules/.bin/snail 2>&1; }
printf 'uci\nposition fen %s\ngo depth 3\n' "$MATE_IN_ONE" >&"${SNAIL[1]}"
answer=$(sed '/^bestmove/q' <&"${SNAIL[0]}")
echo quit >&"${SNAIL[1]}"
wait
grep -q '^bestmove h1h8' <<<"$answer" || fail "it missed a mate in one: $answer"
if grep '^info string' <<<"$answer"; then fail "it complained, or fell back from WebAssembly"; fi
compgen -G "$work/state/snail/logs/*.log" >/dev/null || fail "its log is not in the user's own folder"

cat >use.mts <<TS
import { createEngine, type NamedMove } from "snail-chess";
import { readTrees, writePgn, type GameTree } from "snail-chess/rules";
import { decodeText } from "snail-chess/text";
const [tree]: Iterable<GameTree> = readTrees(decodeText(Uint8Array.from("1. e4 {Weiß steht besser}", (c) => c.charCodeAt(0))));
if (!writePgn(tree).includes("Weiß")) throw new Error("the comment was lost");
const best: NamedMove | undefined = await createEngine().bestMove({ fen: "$MATE_IN_ONE", depth: 3 });
console.log(best?.san);
// @ts-expect-error There is no such setting.
export const misspelt = () => createEngine({ settings: { Hahs: 1 } });
TS
"$root/node_modules/.bin/tsc" --strict --module node16 --target es2022 use.mts
[ "$(timeout 60 node use.mjs 2>&1)" = "Rh8#" ] || fail "import gives no move, or Node does not exit"
[ "$(node -p 'Object.keys(require("snail-chess")).sort().join()')" = $EXPORTS ] || fail "require gives other exports"
[ "$(wc -c <node_modules/snail-chess/dist/web/rules.js)" -le $MOST_RULES_BYTES ] || fail "the rules bring the engine"
if node -e 'require.resolve("snail-chess/dist/snail.js")' 2>/dev/null; then fail "inner files are exposed"; fi
echo "tarball: $(wc -c <"$tarball") bytes, $beyond beyond its nets; it plays, and works as a library"
