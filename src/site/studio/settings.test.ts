import { expect, test } from 'vitest';
import { racePage } from '../../../tests/support/race.ts';
import { presetOptions } from '../../games/game.ts';
import { games, requireGame } from '../../games/index.ts';
import { outlineOf, profileOf } from './outline.ts';
import { byHandIn, presetOf, presetValues } from './settings.ts';

/** What a preset makes of a link with these options. */
function chosen(id, presetId, options) {
  const game = requireGame(id);
  const values = { ...presetOptions(game), ...options };
  const preset = game.presets.find((each) => each.id === presetId);
  return { ...values, ...presetValues(game, preset, byHandIn(game, values)) };
}

test.each([...games, racePage({ length: 24, theme: 'woods' }).game])(
  'the page finds the options and presets of $id without its code',
  (game) => {
    const parts = game.parts.map((part) => ({ ...part, perGame: 'perGame' in part }));
    expect({ declaration: undefined, retellings: undefined, ...game, parts }).toMatchObject(
      outlineOf(structuredClone(profileOf(game))),
    );
  },
);

test.each(games)('each preset of $id is itself, whichever came before', (game) => {
  for (const before of game.presets) {
    for (const preset of game.presets) {
      const values = chosen(game.id, preset.id, presetOptions(game, before));
      expect(values).toEqual(presetOptions(game, preset));
      expect(presetOf(game, values)).toBe(preset);
    }
  }
});

test.each([
  ['egyptian', 'four', { square: 44.45, style: 'corners' }],
  ['footsteps', 'quick', { rounds: 12, perPage: '1' }],
  ['axe-man', 'quick', { players: 6, layout: 'spiral' }],
])('in %s, %s keeps %o', (id, preset, options) => {
  const values = chosen(id, preset, options);
  expect(values).toMatchObject(options);
  expect(presetOf(requireGame(id), values).id).toBe(preset);
});

test('a preset sets what it is about: the options that it names, and the rules', () => {
  expect(chosen('egyptian', 'own-board', { style: 'film' }).style).toBe('corners');
  expect(chosen('egyptian', 'duel', { players: 3 }).players).toBe(2);
  expect(chosen('axe-man', 'original', { stride: 3 }).stride).toBe(1);
});
