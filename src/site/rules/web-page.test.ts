import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { presetOptions } from '../../games/game.ts';
import { pageFrom } from '../../node/pages.ts';
import { webPageOf } from './web-page.ts';

/** Each example's address and its last move, once some prose has pushed the examples down the page. */
function examplesOf(id, publishedAs = id) {
  const text = readFileSync(`content/games/${id}.md`, 'utf8').replace('\n## ', '\nOne more paragraph.\n\n## ');
  const { page, game } = pageFrom(text, `${id}.md`);
  const { examples } = webPageOf({ id: publishedAs, page, paths: [] }, game, presetOptions(game));
  return Object.values(examples).map(({ sprite, steps }) => [sprite, steps.at(-1).move]);
}

test.each([
  ['axe-man', { '118': '6 push 2', '133': 'axe', '147': '3', '160': '4', '172': '6 push 1' }],
  ['footsteps', { '85': '1 15', '98': '0 1', '113': '5 2', '126': '4 6', '136': '31 5' }],
  ['walk-like-an-egyptian', { '107': 'd4-g7', '120': 'e5-c5', '137': 'e5-b5', '152': 'g7-h8', '168': 'g7-h8' }],
])('the examples of %s stay at their released addresses', (id, released) => {
  const addresses = Object.entries(released).map(([number, move]) => [`/games/${id}/examples/${number}.svg`, move]);
  expect(examplesOf(id)).toEqual(addresses);
});

test('the examples of any other page are numbered from 1', () => {
  expect(examplesOf('footsteps', 'mine').map(([address]) => address)).toEqual(
    [1, 2, 3, 4, 5].map((number) => `/games/mine/examples/${number}.svg`),
  );
});
