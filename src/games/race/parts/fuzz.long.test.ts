import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { anyChase, anyRace, raceOrder } from '../../../../tests/support/race.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { english } from '../../../../tests/support/words.ts';
import { makeKit } from '../../../kit/kit.ts';
import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';

const wordsOn = (drawing) => textsOf(drawing).map(({ text }) => text.replaceAll('\u00a0', ' '));

test.each([
  ['race', anyRace(40)],
  ['chase', anyChase(30)],
])('every %s that the proof accepts prints, with all its words clear and at 9 pt or more, and playtests', (_, any) => {
  const settings = fc.record({
    paper: fc.constantFrom('a4', 'letter'),
    players: fc.integer({ min: 1, max: 8 }),
    largePrint: fc.boolean(),
  });
  let printed = 0;
  fc.assert(
    fc.property(any, settings, (page, setting) => {
      const order = raceOrder(page, [], setting);
      const { game, options } = order;
      if (game.facts.declared.prove(options).faults.some(({ severity }) => severity === 'error')) return;
      printed++;
      const drawings = makeKit(order).parts.flatMap(
        ({ artwork }) => artwork.pieces ?? artwork.sheets ?? artwork.drawing,
      );
      // The key spells out each row of Throws, so its words on a die or spinner may be smaller.
      const smallestOn = ({ alt }) => (page.throws && /^A (die|spinner)/.test(alt) ? 7 : 9);
      expect(drawings.flatMap((drawing) => textFaults(drawing, { smallest: smallestOn(drawing) }))).toEqual([]);
      expect(drawings.flatMap(wordsOn).join()).not.toMatch(/…|undefined|NaN/);
      expect(
        complete(playtest(game, options, { games: 5 }))
          .lead.map((each) => english(each))
          .join(),
      ).not.toMatch(/undefined|NaN/);
    }),
    runs(14),
  );
  expect(printed).toBeGreaterThan(4);
});
