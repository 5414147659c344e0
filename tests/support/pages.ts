import { readFileSync } from 'node:fs';
import { pageFrom } from '../../src/node/pages.ts';
import { english } from './words.ts';

export const pageText = (id) => readFileSync(new URL(`../../content/games/${id}.md`, import.meta.url), 'utf8');

export function placeAt(text, offset) {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: lines.at(-1).length + 1 };
}

/** A text with one passage replaced. `at` is where the replacement has a ¦, which is itself left out. */
export function spoil(text, from, to) {
  const marked = text.replace(from, () => to);
  if (marked === text) throw new Error(`The page has no "${from}".`);
  return { text: marked.replace('¦', ''), at: placeAt(marked, marked.indexOf('¦')) };
}

/** One of the real pages, spoiled and parsed. */
export function spoiled(id, from, to) {
  const { text, at } = spoil(pageText(id), from, to);
  return { ...pageFrom(text, `${id}.md`), at };
}

export const inWords = (faults) =>
  faults.map((each) => ({ ...each, message: english(each.message), fix: english(each.fix) }));

export const brief = (faults) => faults.map(({ code, line, column }) => ({ code, line, column }));

/** A sound page for a game that has no engine. */
export const OWN_PAGE = `---
title: Duck Race
summary: Paddle to the far bank first – it’s a “sprint”.
designer: The Kitpress project
year: 2025
source: Made up as a sample
players: 2 to 4
components:
  - A duck each
  - Two dice
---

## Goal

Reach the far bank.

## Components

- A duck each
- Two dice

## Setup

Line up the ducks by the café.

## Playing

Roll a die, and paddle that far. See [Winning](#winning).

## Winning

The first across wins.

## Rulings

> **Our ruling: no diving.** *Why:* it is too easy.

## Credits

Made by the Kitpress project.
`;
