/** After a change that is meant, run `npx vitest run tests/references -u`, and look at what changed. */
import { expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { drawParts, soleDrawing } from '../src/kit/kit.ts';
import { svgElementOf } from '../src/node/svg.ts';
import { orderFor } from './support/kits.ts';
import { raceOrder, STARTERS, starterText } from './support/race.ts';

const CASES = [
  ...games.flatMap((game) => game.parts.map(({ id }) => [game.id, id, { preset: game.presets[0].id }, ''])),
  ...games.map((game) => [game.id, 'rules', { preset: game.presets[0].id }, '']),
  ['axe-man', 'board', { layout: 'spiral', 'head-start': 6 }, '-spiral'],
  ['axe-man', 'board', { preset: 'family', theme: 'meadow' }, '-meadow'],
  ['walk-like-an-egyptian', 'overlay', { style: 'film', players: 3 }, '-film'],
  ['walk-like-an-egyptian', 'overlay', { style: 'corners', players: 4, square: '57.15mm' }, '-corners'],
];

async function expectReference(order, name) {
  const svg = svgElementOf(soleDrawing(drawParts(order), order));
  // An element a line, so that a change reads as a diff.
  await expect(`${svg.replaceAll('><', '>\n<')}\n`).toMatchFileSnapshot(`references/${name}.svg`);
}

test.each(CASES)('%s %s %o matches its reference', async (game, part, settings, suffix) => {
  await expectReference(await orderFor(game, [part], settings), `${game}-${part}${suffix}`);
});

test.each([
  ...STARTERS.map((id) => [id, 'board']),
  ['times-tables', 'cards'],
  ['times-tables', 'answers'],

  ['goose', 'rules'],
])('the starter %s’s %s matches its reference', async (id, part) => {
  await expectReference(raceOrder(starterText(id), [part]), `starter-${id}-${part}`);
});

test('a starter on one sheet matches its reference', async () => {
  await expectReference(
    raceOrder(starterText('times-tables'), [], { kit: 'one-sheet' }),
    'starter-times-tables-one-sheet',
  );
});
