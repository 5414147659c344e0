import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyOptions, optionsWith } from '../../../../tests/support/axe-man.ts';
import { textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { boundsOfAll } from '../../../drawing/bounds.ts';
import { numeral } from '../art/spaces.ts';
import { axeStartSpace, engine } from '../engine/rules.ts';
import { diagrams } from './index.ts';

function expectTidy(drawing) {
  const { x, y, width, height } = boundsOfAll(drawing.shapes);
  expect(textFaults(drawing)).toEqual([]);
  expect(Math.min(x, y, 88 - x - width, drawing.height - y - height)).toBeGreaterThan(-0.01);
}

test('the diagrams fit their width for any options', () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      for (const { draw } of Object.values(diagrams.named)) expectTidy(draw(options));
    }),
    runs(30),
  );
});

test('a position shows where the Axe-Man is and where each move began and ended', () => {
  fc.assert(
    fc.property(anyOptions, fc.array(fc.nat(), { minLength: 1, maxLength: 150, size: 'max' }), (options, picks) => {
      const game = engine(options);
      const state = game.start();
      let before = game.copy(state);
      for (const pick of picks) {
        const moves = game.moves(state);
        if (moves.length === 0) break;
        before = game.copy(state);
        game.play(state, moves[pick % moves.length]);
      }
      const drawing = diagrams.position(options, state, before);
      const moved = state.tokens.flatMap(({ space }, seat) =>
        space === before.tokens[seat].space ? [] : [space, before.tokens[seat].space],
      );
      const named = (space) => (space === 0 ? 'Start' : space === options.length ? 'Escape' : numeral(space));
      expectTidy(drawing);
      expect(textsOf(drawing).map(({ text }) => text)).toEqual(
        expect.arrayContaining([state.axe, before.axe, ...moved].map(named)),
      );
    }),
    runs(100),
  );
});

test.each([6, 7, 8, 9, 30])('the lessons show him where he starts, in the middle of %i spaces', (length) => {
  const options = optionsWith({ length, axeStart: 'middle' });
  for (const name of ['knock-back', 'six']) {
    const words = textsOf(diagrams.named[name].draw(options)).map(({ text }) => text);
    expect(words).toContain(numeral(axeStartSpace(options)));
  }
});

test('a position shows Escape once a runner is within a roll of it', () => {
  const options = optionsWith({ length: 30, players: 1 });
  const wordsAt = (space) =>
    textsOf(diagrams.position(options, { ...engine(options).start(), tokens: [{ space, caught: false }] })).map(
      ({ text }) => text,
    );
  expect(wordsAt(25)).toContain('Escape');
  expect(wordsAt(15)).not.toContain('Escape');
});

test('a position names the caught, and those too far off to show', () => {
  const options = optionsWith({ length: 200, players: 8 });
  const tokens = [5, 20, 40, 60, 80, 100, 120, 140].map((space) => ({ space, caught: space === 5 }));
  const words = textsOf(diagrams.position(options, { ...engine(options).start(), tokens, axe: 5 })).map(
    ({ text }) => text,
  );
  expect(words).toEqual(expect.arrayContaining(['Player 1 caught', 'Player 2', '20', 'Player 8 on 140']));
});
