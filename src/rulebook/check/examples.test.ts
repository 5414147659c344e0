import { expect, test } from 'vitest';
import { brief, spoiled } from '../../../tests/support/pages.ts';
import { english } from '../../../tests/support/words.ts';
import { checkExamples } from './examples.ts';

const EGYPTIAN = 'walk-like-an-egyptian';
const faultsOf = ({ page, game }) => checkExamples(page, game, english).faults;

test.each([
  ['example-outcome', 'footsteps', '=> Player 2 wins', '=> ¦Player 1 wins'],
  ['example-outcome', 'footsteps', '0 1\n=> Player 2 wins', '=> ¦Player 2 wins'],
  ['example-outcome', 'footsteps', '=> Points left: 36 and 24', '=> ¦Points left: 36 and 25'],
  ['example-outcome', 'footsteps', '31 5\n=> ', '30 5\n=> ¦'],
  ['example-outcome', EGYPTIAN, '=> Illegal: double-jump', '=> ¦Illegal: too-far'],
  ['example-outcome', 'axe-man', '=> Player 1: caught', '=> ¦Player 1: space 2'],
  ['example-illegal', 'footsteps', '25 6', '¦26 6'],
  ['example-illegal', 'footsteps', '20 30\n', '¦51 30\n'],
  ['example-illegal', 'footsteps', '=> Player 2 wins', '  ¦0 1\n=> Player 2 wins'],
  ['example-illegal', EGYPTIAN, 'h8-h6', '¦h8-g7'],
  ['example-illegal', EGYPTIAN, 'a1-d4', '¦a1-dd'],
  ['example-claim', 'footsteps', '=> Draw', '=> ¦Nobody minds'],
  ['example-claim', 'footsteps', '=> Coin:', '=> ¦Con:'],
  ['example-claim', 'footsteps', '### Nothing left', '¦```example\n1 1\n```'],
  ['option-invalid', 'footsteps', '```example --marks 5', '¦```example --marks 6'],
])('%s in %s: %j as %j', (code, id, from, to) => {
  const page = spoiled(id, from, to);
  expect(brief(faultsOf(page))).toEqual([{ code, ...page.at }]);
});

test('a page needs examples of play, of a win and of a ruling', () => {
  const page = spoiled('footsteps', /## Example.*(?=## Variants)/s, '¦## Example\n\nNone.\n\n');
  expect(brief(faultsOf(page))).toEqual(Array(3).fill({ code: 'example-missing', ...page.at }));
});

test('an illegal move may be claimed by its reason, in any letter case', () => {
  expect(faultsOf(spoiled(EGYPTIAN, 'double-jump', 'A move cannot jump more than one pyramid.'))).toEqual([]);
});
