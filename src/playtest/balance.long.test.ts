import { expect, test } from 'vitest';
import { expectBalanced, expectChase, retest, tuned } from '../../tests/support/balancing.ts';

const BOARDS = [12, 16, 25, 33, 45, 60].flatMap((length) => [2, 3, 4, 5, 6, 7, 8].map((players) => [length, players]));

test.each(BOARDS)(
  '%i spaces for %i players meet all four figures, or say that there is no chase',
  (length, players) => {
    const { options, messages, misses } = tuned({ length, players });
    expect(misses).toEqual([]);
    // Only three players lack a chase at some lengths.
    if (players === 3 && messages.length > 1) expectBalanced(options);
    else expectChase(options);
  },
);

test('balancing cures a mean that misleads', () => {
  const { timeWarnings, typicalMinutes } = retest(tuned({}, { minutes: 30 }).options);
  expect(timeWarnings).toEqual([]);
  expect(typicalMinutes[0]).toBeGreaterThan(20);
});
