import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyNames, anyOptions, optionsWith } from '../../../../tests/support/axe-man.ts';
import { diagramsIn } from '../../../../tests/support/diagrams.ts';
import { textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { english } from '../../../../tests/support/words.ts';
import { boundsOfAll } from '../../../drawing/bounds.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import { numeral } from '../../../text/wording.ts';
import { ART } from '../art/index.ts';
import { axeStartSpace, engine, isAxeSpace } from '../engine/rules.ts';

const GOALS = { woods: 'Escape', meadow: 'Home' };
const diagrams = diagramsIn(english, 'axe-man');

function expectTidy(drawing) {
  const { x, y, width, height } = boundsOfAll(drawing.shapes);
  expect(textFaults(drawing)).toEqual([]);
  expect(Math.min(x, y, 88 - x - width, drawing.height - y - height)).toBeGreaterThan(-0.01);
}

/** What a reader sees in one strip of a diagram: where everyone stands, the arrows, the marked spaces and the die. */
function read(options, strip, heading = []) {
  const names = { Start: 0, [GOALS[options.theme]]: options.length };
  const cells = strip
    .filter(({ kind, text }) => kind === 'text' && (text in names || /^−?\d+$/.test(text)))
    .map(({ text, x }) => ({ x, space: names[text] ?? Number(text.replace('−', '-')) }));
  const spaceAt = (x) => cells.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0].space;
  // Smaller symbols label the arrows and the key.
  const standing = (motif) => strip.find((shape) => shape.motif === motif && shape.transform[0] >= 4)?.transform[4];
  const places = Array.from({ length: options.players }, (_, seat) =>
    standing(seatSymbol(seat, { x: 0, y: 0 }, 1).motif),
  );
  const paths = strip.filter(({ kind }) => kind === 'path').map(({ d }) => d.match(/[\d.]+/g).map(Number));
  return {
    spaces: cells.map(({ space }) => space),
    tokens: places.map((x) => (x === undefined ? 'caught' : spaceAt(x))),
    axe: spaceAt(standing(ART[options.theme].chaser)),
    arrows: paths.filter(({ length }) => length === 8).map((numbers) => [spaceAt(numbers[0]), spaceAt(numbers[6])]),
    marked: paths.filter(({ length }) => length > 8).map(([x]) => spaceAt(x)),
    roll: heading.filter(({ kind }) => kind === 'circle').length,
    caption: heading.find(({ kind }) => kind === 'text')?.text,
  };
}

const seen = ({ tokens, axe }) => ({ tokens: tokens.map(({ space, caught }) => (caught ? 'caught' : space)), axe });

function expectTrue(kit) {
  const setup = read(kit, diagrams.named.setup.draw(kit, []).shapes);
  expect(setup).toMatchObject(seen(engine(kit).start()));

  const options = { ...kit, players: Math.min(kit.players, 2) };
  const game = engine(options);
  const lessons = ['knock-back', 'six']
    .flatMap((name) => diagrams.named[name].draw(kit, []).shapes.slice(1))
    .map(({ shapes }) => read(options, shapes.at(-1).shapes, shapes));
  for (const { spaces, marked } of [setup, ...lessons])
    expect(marked).toEqual(spaces.filter((space) => isAxeSpace(kit, space)));
  expect(lessons.map(({ roll }) => roll === 6)).toEqual(kit.players > 1 ? [false, true, true] : [false, true]);

  for (const { tokens, axe, arrows, roll, caption } of lessons) {
    // A token began at the tail of the arrow that points to it. One that is not shown is under the chaser.
    const moved = /move the/.test(caption) ? [] : arrows;
    const began = tokens
      .map((space) => (space === 'caught' ? axe : space))
      .map((space) => moved.find(([, to]) => to === space)?.[0] ?? space);
    const state = { ...game.start(), tokens: began.map((space) => ({ space, caught: false })) };
    // Anyone on an axe space would have made him leave his first space.
    expect(began.filter((space) => isAxeSpace(kit, space) || space === state.axe)).toEqual([]);
    game.play(state, roll);
    const endings = (roll === 6 ? game.moves(state) : []).map((choice) => {
      const after = game.copy(state);
      game.play(after, choice);
      return seen(after);
    });
    expect(roll === 6 ? endings : [seen(state)]).toContainEqual({ tokens, axe });
    expect(axe !== axeStartSpace(kit)).toBe(/move the/.test(caption));
    expect(tokens.includes('caught')).toBe(/Caught/.test(caption));
    expect(arrows.some(([from, to]) => to === from - 1)).toBe(/back/.test(caption));
  }
}

test('each diagram shows what the engine does under its kit’s options, and no more than its caption says', () => {
  const cramped = fc.record({ length: fc.integer({ min: 6, max: 10 }), axeEvery: fc.integer({ min: 2, max: 7 }) });
  expectTrue(optionsWith({ length: 40, axeStart: 'middle', axeEvery: 6 }));
  expectTrue(optionsWith({ length: 6, axeStart: 'middle', axeEvery: 5 }));
  fc.assert(
    fc.property(anyOptions, fc.oneof(fc.constant({}), cramped), (any, changes) => expectTrue({ ...any, ...changes })),
    runs(150),
  );
});

test('the diagrams fit their width for any options, and names do not change their size', () => {
  fc.assert(
    fc.property(anyOptions, anyNames, (options, names) => {
      for (const { draw } of Object.values(diagrams.named)) {
        expectTidy(draw(options, names));
        expect(draw(options, names).height).toBe(draw(options, []).height);
      }
    }),
    runs(30),
  );
});

test('the diagrams and positions use the kit’s names', () => {
  const [options, names] = [optionsWith({ players: 2 }), ['Anaïs', 'Ёжик']];
  const position = diagrams.position(options, engine(options).start(), undefined, names);
  for (const drawing of [...Object.values(diagrams.named).map(({ draw }) => draw(options, names)), position]) {
    for (const words of [
      drawing.alt,
      textsOf(drawing)
        .map(({ text }) => text)
        .join(),
    ]) {
      expect(words).toMatch(/Anaïs.*Ёжик/);
      expect(words).not.toContain('Player');
    }
  }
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
      const named = (space) =>
        space === 0 ? 'Start' : space === options.length ? GOALS[options.theme] : numeral(space);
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
    const words = textsOf(diagrams.named[name].draw(options, [])).map(({ text }) => text);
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
