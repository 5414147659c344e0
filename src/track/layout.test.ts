import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyContext, anyOptions, optionsWith, paper } from '../../tests/support/axe-man.ts';
import { contextFor } from '../../tests/support/drawings.ts';
import { runs } from '../../tests/support/seed.ts';
import { centreOf } from '../drawing/geometry.ts';
import { firstSpace } from '../games/axe-man/engine/rules.ts';
import { trackOf } from '../games/axe-man/parts/board.ts';
import { tilingsOf } from '../print/tiling.ts';
import { Refusal } from '../text/message.ts';
import { distance, distanceTo, pointAt } from './centre-line.ts';
import { layOutTrack } from './layout.ts';
import { PATH_WIDTH } from './measures.ts';

const layOut = (options, context) => layOutTrack(trackOf(options), context);

/** The clear ground between two round-cornered boxes. */
function gapBetween(a, b) {
  const apart = (at, size) =>
    Math.max(0, Math.abs(centreOf(a)[at] - centreOf(b)[at]) - (a[size] + b[size]) / 2 + a.radius + b.radius);
  return Math.hypot(apart('x', 'width'), apart('y', 'height')) - a.radius - b.radius;
}

function faultsOf(options, { areas }, { frame, spaces, line, landmark, measures }) {
  const faults = [];
  const check = (sound, fault) => sound || faults.push(fault);
  const seams = { x: frame.edges.x.slice(1, -1), y: frame.edges.y.slice(1, -1) };
  const [tiling] = tilingsOf(frame, seams, areas);
  check(tiling?.sheets <= (seams.x.length + 1) * (seams.y.length + 1), 'does not tile');
  spaces.forEach((space, index) => {
    const { number, x, y, width, height } = space;
    check(number === firstSpace(options) + index, `${number} is out of order`);
    check(Math.min(width, height) >= measures.space, `${number} is small`);
    check(x > 1 && x + width < frame.width - 1, `${number} is off the side`);
    check(y > frame.horizon * 0.8 && y + height < frame.key.y, `${number} is in the sky or the key`);
    check(!seams.x.some((at) => at > x - 0.9 && at < x + width + 0.9), `a seam runs down ${number}`);
    check(!seams.y.some((at) => at > y - 0.9 && at < y + height + 0.9), `a seam runs across ${number}`);
    check(distance(pointAt(line, space.at), centreOf(space)) < 0.01, `${number} is off the centre line`);
    check(index === 0 || space.at > spaces[index - 1].at, `${number} does not follow on`);
    check(gapBetween(space, landmark) > 2, `${number} touches the landmark`);
    for (const other of spaces.slice(index + 1)) {
      if (Math.abs(other.y - y) > 200) continue;
      const least = other.number === number + 1 ? 2 : 3;
      check(gapBetween(space, other) > least, `${number} touches ${other.number}`);
    }
  });
  // The track meets a space only where that space stands on it.
  for (const space of [spaces.find(({ number }) => number === 0), spaces.at(-1)]) {
    const far = line.filter(({ at }) => Math.abs(at - space.at) > space.width + space.height);
    check(
      far.every((step) => distanceTo(space, step) > (measures.space * PATH_WIDTH) / 2 + 2),
      `${space.number} joins another row`,
    );
  }
  check(spaces.at(-1).number === options.length, 'the path does not end at Finish');
  return faults;
}

const sheetsOf = ({ frame: { edges } }) => (edges.x.length - 1) * (edges.y.length - 1);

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

  test('is as sound in the little room that wide margins leave, or is refused', () => {
    const side = fc.integer({ min: 60, max: 170 });
    let laid = 0;
    fc.assert(
      fc.property(anyOptions, side, side, (any, width, height) => {
        const options = { ...any, length: Math.min(any.length, 60) };
        const context = { areas: { upright: { width, height }, turned: { width: height + 18, height: width - 18 } } };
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
    test.each(['a4', 'letter'])('fills its sheets of %s at every length up to 120', (name) => {
      const context = contextFor({ paper: paper(name) });
      for (let length = 6; length <= 120; length++) {
        const options = optionsWith({ length, layout });
        const route = layOut(options, context);
        const covered = route.spaces.reduce((sum, { width, height }) => sum + width * height, 0);
        const { width, height } = context.areas.upright;
        expect(faultsOf(options, context, route)).toEqual([]);
        expect(covered / (sheetsOf(route) * width * height), `length ${length}`).toBeGreaterThan(
          length < 12 ? 0.2 : 0.25,
        );
        if (length <= 36) expect(sheetsOf(route), `length ${length}`).toBe(1);
      }
    });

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
    const attempt = (side, space) => () => layOut(optionsWith({ space }), { areas: areas(side), largePrint: false });
    expect(attempt(60, null)).toThrow(Refusal);
    expect(attempt(60, null)).toThrow(/larger paper or a narrower margin/);
    expect(attempt(95, 60)).toThrow(expect.objectContaining({ option: 'space' }));
  });
});
