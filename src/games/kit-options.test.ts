import { expect, test } from 'vitest';
import { kitPage, kitText, orderOfPage } from '../../tests/support/kit-pages.ts';

test.each([
  ['players: 2', 2, 2, 2],
  ['players: 2 to 5', 2, 5, 5],
  ['players: 3 or more', 3, 8, 4],
  ['', 1, 8, 4],
])('a kit with %j is for %i to %i players, and usually %i', async (players, min, max, usual) => {
  const page = await kitPage(kitText(['pad: Score\nrounds: 3'], '', `title: Harbour\n${players}`));
  expect(page.design.ruleOptions.players.control).toMatchObject({ min, max });
  expect(orderOfPage(page).options.players).toBe(usual);
});
