import { expect, test } from 'vitest';
import { english } from '../../tests/support/words.ts';
import { presetOptions } from '../games/game.ts';
import { requireGame } from '../games/index.ts';
import { defaultsOf } from '../options/read.ts';
import { printOptions } from '../print/options.ts';
import { inventoryOf } from './inventory.ts';

function inventory(id, parts, options = {}, print = {}) {
  const game = requireGame(id);
  return inventoryOf({
    game,
    say: english,
    parts,
    options: { ...presetOptions(game), ...options },
    print: { ...defaultsOf(printOptions), ...print },
  });
}

test('a board needs scissors and glue only where it is tiled', () => {
  expect(inventory('axe-man', ['board'], { length: 12 })).toEqual({ printed: ['a board of 12 spaces'], toFetch: [] });
  expect(inventory('axe-man', ['board'], { length: 150 }).toFetch).toEqual(['scissors', 'glue or tape']);
  expect(inventory('axe-man', ['board'], { length: 150 }, { shop: true }).toFetch).toEqual([]);
});

test('each thing to fetch is listed once, and the rules need nothing', () => {
  expect(inventory('axe-man', [], { length: 150 }).toFetch).toEqual(['scissors', 'glue or tape']);
  expect(inventory('axe-man', ['rules'])).toEqual({ printed: ['the rules'], toFetch: [] });
});

test('a retelling’s kit is listed in its own words', () => {
  expect(inventory('axe-man', ['pieces'], { theme: 'meadow' }).printed).toEqual([
    '4 rabbits and the Fox, both fold-up and flat, and a fold-up die',
  ]);
});
