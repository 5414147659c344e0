import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyOrder } from '../../../tests/support/kits.ts';
import { runs } from '../../../tests/support/seed.ts';
import { english } from '../../../tests/support/words.ts';
import { requireGame } from '../../games/index.ts';
import { orderedParts, queryOf } from '../../kit/order.ts';
import { openLink } from './link.ts';
import { presetOf } from './settings.ts';

const game = requireGame('axe-man');
const usual = { paper: 'a3', ink: 'saver' };
const opened = (query) => openLink(game, query, usual);

test("any order's link opens as that order, whatever the reader's own paper and ink", () => {
  fc.assert(
    fc.property(anyOrder({ names: '' }), (order) => {
      const { settings, ignored } = openLink(order.game, queryOf(order), usual);
      expect(ignored).toEqual([]);
      expect(settings.values).toEqual({ ...order.options, ...order.print });
      expect(new Set(settings.parts)).toEqual(new Set(orderedParts(order)));
    }),
    runs(100),
  );
});

test.each(['', '?', '?utm_source=mail', '?preset=nonesuch', '?preset=recommended'])(
  '"%s" starts on the recommended preset',
  (query) => {
    const { values } = opened(query).settings;
    expect(presetOf(game, values)).toBe(game.presets[0]);
    expect(values).toMatchObject(usual);
  },
);

test('a missing key means its default, or else the value in a named preset', () => {
  expect(opened('?length=40').settings.values).toMatchObject({ length: 40, axeStart: 'behind', ...usual });
  expect(opened('?players=3&Preset=Original+rules').settings.values).toMatchObject({ length: 12, players: 3 });
});

test('a link with escaped ampersands reads as a clean one', () => {
  expect(opened('?length=40&amp;paper=letter')).toEqual(opened('?length=40&paper=letter'));
});

test('what a social site adds to a link is passed over quietly', () => {
  expect(opened('?length=40&fbclid=x&utm_source=mail')).toEqual(opened('?length=40'));
});

test.each(['?fbclid=x', '?ref=news&si=%E2%9C%93', '?=&&x', '?amp;utm_source=a'])('%s changes nothing', (extra) => {
  const fox = game.retellings[0].when;
  const { settings, query } = openLink(game, extra, usual, fox);
  expect(settings).toEqual(openLink(game, '', usual, fox).settings);
  expect(settings.values).toMatchObject({ ...game.presets[0].options, ...fox });
  expect(query).toBe('');
  expect(opened(`${extra}&Length=47&names=Zo%C3%AB`).query).toBe('?Length=47&names=Zo%C3%AB');
});

test('a flood of nonsense gets a short answer', () => {
  const keys = Array.from({ length: 30 }, (_, index) => `key${index}=1`);
  expect(
    opened(keys.join('&'))
      .ignored.slice(8)
      .map((each) => english(each)),
  ).toEqual(['And 22 more.']);
  expect(opened(`title=${'x'.repeat(9000)}`).ignored.map((each) => english(each))).toEqual([
    expect.stringContaining('8,000 characters'),
  ]);
});
