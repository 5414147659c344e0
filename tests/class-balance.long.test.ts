import { expect, test } from 'vitest';
import { kitpress, printed } from './support/cli.ts';

test.each([
  [6, 'tables of 3', [3]],
  [7, 'tables of 4 and 3', [4, 3]],
  [5, 'tables of 3 and 2', [3, 2]],
])('a class of %i gets a board that is balanced for its %s', (people, tables, sizes) => {
  const { status, stderr } = printed(`here-comes-the-fox board --length 24 --group ${people} --balance`);
  expect(status).toBe(0);
  expect(stderr).not.toMatch(/axe/i);
  const [, flags] = new RegExp(`^Balanced for ${tables} with (.*)\\.$`, 'm').exec(stderr);
  for (const seats of sizes) {
    const command = `playtest here-comes-the-fox --length 24 ${flags} --players ${seats} --seed 99 --json`;
    const { anyCaught, firstRoundCatch, allCaught } = JSON.parse(kitpress(command.split(' ')).stdout);
    expect(anyCaught).toBeGreaterThanOrEqual(0.5);
    expect(firstRoundCatch).toBeLessThanOrEqual(0.03);
    expect(allCaught).toBeLessThanOrEqual(seats === 2 ? 0.45 : 0.25);
  }
});
