import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyContext, anyOptions, optionsWith, paper } from '../../tests/support/axe-man.ts';
import { contextFor } from '../../tests/support/drawings.ts';
import { runs } from '../../tests/support/seed.ts';
import { faultsOf, layOut, sheetsOf } from '../../tests/support/track.ts';
import { english, refusalOf } from '../../tests/support/words.ts';
import { centreOf } from '../drawing/geometry.ts';
import { trackOf } from '../games/axe-man/parts/board.ts';
import { Refusal } from '../text/message.ts';
import { layOutTrack } from './layout.ts';

describe('the route', () => {
  test('has each space once, in order on one centre line, apart, on the board and off the seams', () => {
    fc.assert(
      fc.property(anyOptions, anyContext, (options, context) => {
        const route = layOut(options, context);
        expect(faultsOf(options, context, route)).toEqual([]);
        expect(route.measures.space).toBe(options.space ?? Math.min(Math.max(route.measures.space, 20), 60));
      }),
      runs(100),
    );
  });

  test('is as sound when it begins at Start, with no landmark', () => {
    fc.assert(
      fc.property(anyOptions, anyContext, (any, context) => {
        const options = { ...any, axeStart: 'middle' };
        const route = layOutTrack({ ...trackOf(options, context.say), landmark: false, squarest: true }, context);
        expect(faultsOf(options, context, route)).toEqual([]);
        expect(route.spaces[0].at).toBe(0);
      }),
      runs(50),
    );
  });

  test('is as sound in the little room that wide margins leave, or is refused', () => {
    const side = fc.integer({ min: 60, max: 170 });
    let laid = 0;
    fc.assert(
      fc.property(anyOptions, side, side, (any, width, height) => {
        const options = { ...any, length: Math.min(any.length, 60) };
        const context = {
          say: english,
          areas: { upright: { width, height }, turned: { width: height + 18, height: width - 18 } },
        };
        try {
          expect(faultsOf(options, context, layOut(options, context))).toEqual([]);
          laid++;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      runs(40),
    );
    expect(laid).toBeGreaterThan(10);
  });

  describe.each(['snake', 'spiral'])('as a %s', (layout) => {
    test('takes the largest spaces that fit one sheet', () => {
      for (const length of [6, 12, 30]) {
        const { space } = layOut(optionsWith({ length, layout }), contextFor()).measures;
        expect(sheetsOf(layOut(optionsWith({ length, layout, space: space + 1 }), contextFor()))).toBeGreaterThan(1);
      }
    });

    test('holds 1,000 spaces on no more than 20 sheets of A4', () => {
      const [options, context] = [optionsWith({ length: 1000, layout }), contextFor({ paper: paper('a4') })];
      const route = layOut(options, context);
      expect(faultsOf(options, context, route)).toEqual([]);
      expect(sheetsOf(route)).toBeLessThanOrEqual(20);
    });
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('gives each of %i tokens 18 mm on Start', (players) => {
    const { width, height } = layOut(optionsWith({ players, space: 20 }), contextFor()).spaces[1];
    expect(Math.floor(width / 18) * Math.floor(height / 18)).toBeGreaterThanOrEqual(players);
  });

  test.each(['a4', 'letter'])('keeps a short lane and Start together in the top row of %s', (name) => {
    const { spaces } = layOut(optionsWith({ headStart: 4, axeEvery: 13, leap: 9 }), contextFor({ paper: paper(name) }));
    expect(Math.abs(centreOf(spaces[4]).y - centreOf(spaces[0]).y)).toBeLessThan(10);
  });

  test('makes a smaller board, not a sparse one, for a few small spaces', () => {
    const { frame } = layOut(optionsWith({ length: 6, space: 20 }), contextFor({ paper: paper('a3') }));
    expect(frame.width * frame.height).toBeLessThan((297 * 420) / 4);
  });

  test('refuses paper that is too small, naming the option to change', () => {
    const areas = (side) => ({ upright: { width: side, height: side }, turned: { width: side, height: side } });
    const attempt = (side, space) => () =>
      layOut(optionsWith({ space }), { areas: areas(side), largePrint: false, say: english });
    expect(attempt(60, null)).toThrow(Refusal);
    expect(refusalOf(attempt(60, null))).toMatch(/larger paper or a narrower margin/);
    expect(attempt(95, 60)).toThrow(expect.objectContaining({ option: 'space' }));
  });
});
