import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyContext, anyNames, anyOptions, optionsWith } from '../../../../tests/support/axe-man.ts';
import { contextFor, textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { standeeSize } from '../../../components/standees.ts';
import { centreOf, inset, overlap } from '../../../drawing/geometry.ts';
import { CUT_LINE, SAFE } from '../../../print/part.ts';
import { numeral } from '../../../text/wording.ts';
import { measuresOf } from '../../../track/measures.ts';
import { ART } from '../art/index.ts';
import { firstSpace } from '../engine/rules.ts';
import { parts } from './index.ts';

const [board, pieces] = parts;
const wordsOf = (drawing) =>
  textsOf(drawing)
    .map(({ text }) => text)
    .join(' ')
    .replaceAll('\u00a0', ' ');
const within = (outer, { x, y, width, height }) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

describe('the board', () => {
  test.each(['woods', 'meadow'])('marks every axe space in the %s, the one that he starts on too', (theme) => {
    const { drawing, spots } = board.draw(optionsWith({ axeStart: 'middle', axeEvery: 5, theme }), contextFor());
    const { mark, paleMark } = ART[theme];
    const axes = drawing.shapes
      .filter(({ motif }) => motif === mark || motif === paleMark)
      .map(({ transform: [, , , , x, y] }) => ({ x, y }));
    const marked = Object.keys(spots).filter((name) =>
      axes.some((axe) => within(spots[name], { ...axe, width: 0, height: 0 })),
    );
    expect(marked).toEqual(['5', '10', '15', '20', '25']);
  });

  test('numbers every spot, and keeps its text apart, inside the safe edge and off the seams', () => {
    fc.assert(
      fc.property(anyOptions, anyContext, (any, context) => {
        const options = { ...any, length: Math.min(any.length, 150) };
        const { drawing, seams, spots } = board.draw(options, context);
        const texts = textsOf(drawing);
        const safe = inset({ x: 0, y: 0, width: drawing.width, height: drawing.height }, SAFE);
        const cut = ({ x, y, width, height }) =>
          seams.x.some((at) => at > x && at < x + width) || seams.y.some((at) => at > y && at < y + height);
        expect(textFaults(drawing)).toEqual([]);
        expect(texts.filter(({ box }) => cut(box) || !within(safe, box)).map(({ text }) => text)).toEqual([]);
        expect(Object.keys(spots)).toHaveLength(options.length - firstSpace(options) + 1);
        for (const [name, spot] of Object.entries(spots)) {
          const shown = texts.filter(({ box }) => overlap(spot, box) && within(spot, box)).map(({ text }) => text);
          expect(shown).toContain(name === '0' ? 'START' : numeral(Number(name)));
        }
      }),
      runs(30),
    );
  });

  test.each([
    [{}, /Move the Axe-Man forward 1 space\. • Push another token back 1 space\./, /leaps|starts on/],
    [{ stride: 3 }, /forward 1 to 3 spaces\. • Push another token back 1 space\. It must be ahead of him/, /leaps/],
    [{ axeEvery: 4, leap: 2 }, /Axe-Man leaps forward 2 spaces/, /starts on/],
    [{ axeEvery: 30 }, /exact number/, /leaps/],
    [{ axeStart: 'middle', length: 31 }, /He starts on 15\./, /−1/],
    [{ players: 1 }, /You lose/, /token|pick/],
  ])('words its key for %o', (changes, said, unsaid) => {
    const words = wordsOf(board.draw(optionsWith(changes), contextFor()).drawing);
    expect(words).toMatch(said);
    expect(words).not.toMatch(unsaid);
  });

  test('says its rules in the words of the rules page', () => {
    const page = readFileSync(new URL('../../../../content/games/axe-man.md', import.meta.url), 'utf8')
      .replace(/\s+/g, ' ')
      .replace(/[{}]/g, '');
    const key = wordsOf(board.draw(optionsWith({ axeEvery: 4 }), contextFor()).drawing);
    const phrases = [
      'knocked back 1 space',
      'make mischief',
      'Move the Axe-Man forward 1 space',
      'token back 1 space. It must be ahead of',
      'Stay where you are, and pick one',
      'leaps forward',
      'are caught',
      'the exact number',
    ];
    expect(phrases.filter((phrase) => !page.includes(phrase) || !key.includes(phrase))).toEqual([]);
  });

  test('names the spaces behind Start as his lane', () => {
    const { drawing, spots } = board.draw(optionsWith({ headStart: 4 }), contextFor());
    const named = textsOf(drawing).filter(({ text }) => text === 'lane');
    expect(Object.keys(spots).filter((name) => named.some(({ box }) => within(spots[name], box)))).toEqual([
      '-3',
      '-2',
      '-1',
    ]);
  });

  test('is the same each time', () => {
    expect(board.draw(optionsWith(), contextFor())).toEqual(board.draw(optionsWith(), contextFor()));
  });
});

describe('the pieces', () => {
  const names = ['W'.repeat(24), 'Щ'.repeat(24), 'Wm Wwwwwww Wwwwwww Wwwww', 'Jo', 'Maximilian', '<b>&"'];

  test.each([20, 33, 60])('hold every name whole at 9 pt or more, for %i mm spaces', (space) => {
    const all = pieces.draw(optionsWith({ players: 8, space }), contextFor({ names })).pieces;
    expect(all).toHaveLength(12);
    // A counter is known by its symbol, so a long name is smaller there.
    const smallestOn = ({ alt }) => (alt.startsWith('A flat counter') ? 7 : 9);
    expect(all.flatMap((piece) => textFaults(piece, { smallest: smallestOn(piece) }))).toEqual([]);
    [...names, 'Player 7'].forEach((name, seat) => {
      expect(wordsOf(all[seat + 1]).replaceAll(' ', '')).toContain(name.replaceAll(' ', ''));
    });
  });

  test('include a flat counter for everyone, in strips that take only straight cuts', () => {
    const all = pieces.draw(optionsWith({ players: 6 }), contextFor({ names: ['Jo', 'W'.repeat(24)] })).pieces;
    const strips = all.filter(({ alt }) => alt.startsWith('A flat counter'));
    const cuts = strips.flatMap(({ shapes: [{ shapes }] }) =>
      shapes.filter(({ stroke }) => stroke === CUT_LINE.stroke),
    );
    expect(strips.map(wordsOf).join(' ')).toMatch(/^Axe-Man Jo W+ W+… Player 3 Player 4 Player 5 Player 6$/);
    const squares = (count) => Array.from({ length: count }, (_, index) => `M${17 * index} 0h17v17h-17Z`).join('');
    expect(cuts.map(({ d }) => d)).toEqual([squares(5), squares(2)]);
  });

  test('stand within a round space, and side by side on Start', () => {
    for (let space = 20; space <= 60; space++) {
      const measures = measuresOf(space, { players: 8, landmark: true });
      const { width, depth } = standeeSize(measures);
      expect(Math.hypot(width, depth)).toBeLessThanOrEqual(space);
      expect(4 * width).toBeLessThan(measures.start.along);
    }
  });

  test('include a die whose opposite faces add up to 7', () => {
    const [{ shapes }] = pieces.draw(optionsWith(), contextFor()).pieces.at(-1).shapes;
    const pips = shapes.filter(({ kind }) => kind === 'circle');
    const faces = shapes
      .filter(({ kind }) => kind === 'rect')
      .map((face) => ({
        ...centreOf(face),
        roll: pips.filter((pip) => within(face, { ...pip, width: 0, height: 0 })).length,
      }));
    // In a cross, faces two apart in a straight line fold to opposite sides.
    const opposite = (a, b) => (a.y === b.y && b.x - a.x === 40) || (a.x === b.x && b.y - a.y === 40);
    expect(faces.map(({ roll }) => roll).sort()).toEqual([1, 2, 3, 4, 5, 6]);
    expect(faces.flatMap((a) => faces.filter((b) => opposite(a, b)).map((b) => a.roll + b.roll))).toEqual([7, 7, 7]);
  });
});

test('names and titles change the size of no part', () => {
  const sizes = (options, context) =>
    [board.draw(options, context).drawing, ...pieces.draw(options, context).pieces].map(({ width, height }) => [
      width,
      height,
    ]);
  fc.assert(
    fc.property(anyOptions, anyContext, anyNames, (any, context, names) => {
      const options = { ...any, length: Math.min(any.length, 40) };
      expect(sizes(options, { ...context, names })).toEqual(sizes(options, { ...context, title: 'A' }));
    }),
    runs(8),
  );
});
