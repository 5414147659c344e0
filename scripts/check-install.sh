#!/usr/bin/env bash
# Installs Kitpress into an empty folder, with whichever Node is on the PATH, and uses it from another.
# Give it a tarball or a git URL; with neither, it packs this checkout.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
package=${1:-$work/$(cd "$checkout" && npm pack --silent --pack-destination "$work" | tail -n 1)}

mkdir "$work/app" "$work/elsewhere"
cd "$work/app"
echo '{ "private": true, "type": "module" }' >package.json
npm install --silent "$package"
npm ls --silent pdfkit markdown-it >/dev/null

cat >use.ts <<'TS'
import { checkPage, listGames, makePdf, makeSvg, playtest, Refusal, referee } from 'kitpress';

const pdf = await makePdf('axe-man', { length: 40, paper: 'letter' });
const svg = await makeSvg('footsteps', 'track');
const page = await checkPage('node_modules/kitpress/content/games/footsteps.md');
const ruling = referee('footsteps', '3 1\n3 1\n3 1');
const refusal = await makePdf('axe-man', { length: 5 }).catch((error: unknown) => error);
const sound = [
  listGames().length >= 3,
  pdf.sheets > 1 && pdf.bytes[0] === 0x25,
  svg.text.includes('</svg>'),
  page.faults.length === 0,
  ruling.legal && ruling.winner === 1,
  playtest('axe-man', { games: 100 }).meanTurns > 10,
  refusal instanceof Refusal,
];
if (sound.includes(false)) throw new Error(`The library failed: ${sound}`);
TS
"$checkout/node_modules/.bin/tsc" --strict --module nodenext --target es2023 use.ts
node use.js

PATH=$work/app/node_modules/.bin:$PATH
cd "$work/elsewhere"
for game in axe-man footsteps walk-like-an-egyptian; do
  kitpress print "$game" -o "$game.pdf"
  test "$(head -c 5 "$game.pdf")" = %PDF-
done
kitpress print footsteps track -o track.svg
cp "$checkout/content/games/footsteps.md" page.md
kitpress check page.md
kitpress new race.md --from goose
kitpress print race.md -o race.pdf
test "$(head -c 5 race.pdf)" = %PDF-
printf '# Kółko ♠\n\nRoll ⚄, move ♞ → ★, and cheer 🎲.\n' >symbols.md
kitpress print symbols.md -o symbols.pdf
grep -aq /Type3 symbols.pdf
kitpress print symbols.md --ink saver -o symbols.pdf
grep -aq NotoEmoji symbols.pdf
(cd "$work/app" && node -e "require('sharp')({ create: { width: 3000, height: 2000, channels: 3, background: 'teal' } }).toFile('../elsewhere/photo.jpg')")
echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>' >disc.svg
cat >cards.md <<'MD'
---
title: Étang
kit:
  - cards: Ducks
---

Deal the Ducks. The first to play them all wins. ![A disc](disc.svg)

## Ducks

| Name | Picture |
|---|---|
| Pond | ![A pond](photo.jpg) |
| Drake | 🦆 |
MD
kitpress print cards.md -o cards.pdf
for held in /DCTDecode /SMask /Type3; do grep -aq $held cards.pdf; done
printf '3 1\n3 1\n3 1\n' | kitpress referee footsteps - --json | grep '"winner":1'
echo "Kitpress $(kitpress --version) installs and works on Node $(node --version)."
