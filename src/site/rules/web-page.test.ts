import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english } from '../../../tests/support/words.ts';
import { presetOptions } from '../../games/game.ts';
import { pageFrom } from '../../node/pages.ts';
import { webPageOf } from './web-page.ts';

/** Each example's address and its last move, once some prose has pushed the examples down the page. */
function examplesOf(id) {
  const text = readFileSync(`content/games/${id}.md`, 'utf8').replace('\n## ', '\nOne more paragraph.\n\n## ');
  const { page, game } = pageFrom(text, `${id}.md`);
  const { examples } = webPageOf({ id, page, paths: [] }, game, presetOptions(game), { say: english, beside: english });
  return Object.values(examples).map(({ sprite, steps }) => [sprite, steps.at(-1).move]);
}

test('a page’s examples are numbered from 1, wherever they stand on it', () => {
  const lastMoves = ['6 push 2', 'axe', '3', '4', '6 push 1'];
  expect(examplesOf('axe-man')).toEqual(
    lastMoves.map((move, index) => [`/games/axe-man/examples/${index + 1}.svg`, move]),
  );
});
