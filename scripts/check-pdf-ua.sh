#!/usr/bin/env bash
# Holds each kit, in several forms, to PDF/UA-1. Needs the built program, and verapdf on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
kits=$(mktemp -d)
trap 'rm -rf "$kits"' EXIT

for game in $(node lib/cli.js list | grep -o '^[a-z0-9-]\+'); do
  print() { node lib/cli.js print "$game" "${@:2}" -o "$kits/$game-$1.pdf" >/dev/null; }
  print plain --paper a4
  print shop --paper letter --shop --title 'Ωμέγα & <Жанна>'
  SITE_URL=https://example.org/ print class --paper a4 --copies 2 --large-print --ink saver
  print tiled --paper a5
  print one-sheet --paper letter --kit one-sheet --group 5
done

verapdf --flavour ua1 --format text --verbose "$kits"/*.pdf
