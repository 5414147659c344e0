import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../../tests/support/seed.ts';
import { inset, overlap } from '../../drawing/geometry.ts';
import { DRAW } from '../../engine/engine.ts';
import { seeded } from '../../engine/random.ts';
import { gameOptions } from '../../games/game.ts';
import { games, requireGame } from '../../games/index.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf, optionsOf } from '../../options/read.ts';
import { layOut, placeOf } from './layout.ts';
import { automaticMove, type Match, newMatch, type Player, positionOf, undone } from './match.ts';
import { recordOf, refereed } from './record.ts';

function matchOf(id: string, players: Player[], options: Values = {}, record = '') {
  const game = requireGame(id);
  const match = newMatch(game, { ...defaultsOf(gameOptions(game)), ...options }, players);
  return record ? refereed(match, record).match : match;
}

const linesOf = (match?: Match) => match && recordOf(match).split('\n').slice(1, -1);

describe('undo', () => {
  test('goes back past the computer to the choice after a six, then to the roll', () => {
    const match = matchOf('axe-man', ['person', 'keen'], { players: 2, headStart: 5 }, '2\n3\n6 axe\n4');
    const choosing = undone(match) as Match;
    expect(choosing.moves).toEqual([2, 3, 6]);
    expect(undone(choosing)?.moves).toEqual([2, 3]);
  });

  test('has nothing to take back where only the computer has moved', () => {
    expect(undone(matchOf('egyptian', ['keen', 'person'], {}, 'a1-b2'))).toBeUndefined();
  });

  test('takes back both bids of a round that was revealed', () => {
    expect(undone(matchOf('footsteps', ['person'], {}, '3 4\n5 6'))?.moves).toEqual([3, 4]);
    expect(undone(matchOf('footsteps', ['keen', 'person'], {}, '3 4\n5 6'))?.moves).toEqual([3, 4]);
  });

  test('takes back a draw alone', () => {
    expect(linesOf(undone(matchOf('egyptian', ['person', 'keen'], {}, 'a1-b2\ndraw')))).toEqual(['a1-b2']);
  });
});

test('a bid is in neither the shown state nor the record, even if a draw follows it', () => {
  const match = { ...matchOf('footsteps', ['person']), moves: [37] };
  expect(JSON.stringify(positionOf(match).shown)).not.toContain('37');
  expect(linesOf(match)).toEqual([]);
  expect(linesOf({ ...match, moves: [37, DRAW] })).toEqual(['draw']);
  expect(positionOf({ ...match, moves: [37, DRAW] }).outcome).toEqual({ result: 'draw' });
});

test('a person stays at the table when the seats are fewer', () => {
  expect(matchOf('egyptian', ['keen', 'random', 'person']).players).toEqual(['person', 'random']);
});

describe('a pasted record', () => {
  const match = matchOf('footsteps', ['person'], { points: 9 });

  test('is judged by the rules on its first line, however it was saved, and otherwise by those that are set', () => {
    const saved = '\uFEFF# Kitpress referee Footsteps a.txt --points=80 --marks 5\r\n70 1\r\n';
    expect(refereed(match, saved)).toMatchObject({ fault: null, match: { options: { points: 80, marks: 5 } } });
    expect(refereed(match, '70 1').fault).toMatchObject({ line: 1, code: 'bid-too-high' });
  });

  test.each([
    [' \n', /Paste a record first/],
    ['# kitpress referee axe-man game.txt\n3', /a record of "axe-man"/],
    ['# kitpress referee footsteps game.txt --marks 4', /--marks must be an odd number/],
    ['0 0\n'.repeat(300_000), /limit of 1 MB/],
  ])('is refused with its cause: %#', (record, message) => {
    expect(() => refereed(match, record)).toThrow(message);
  });
});

describe.each(games.filter(({ table }) => table))('$id', (game) => {
  const { table } = game;
  const rules = fc.record(
    Object.fromEntries(
      optionsOf(game.ruleOptions).map(([key, option]) => {
        const { control } = option;
        const texts =
          control.kind === 'integer'
            ? fc.integer({ min: control.min, max: Math.min(control.max, 120) }).map(String)
            : fc.constantFrom(...('choices' in control ? control.choices : []).map(({ value }) => value));
        return [key, texts.map(option.parse).map((parsed) => ('value' in parsed ? parsed.value : option.default))];
      }),
    ),
  );

  test('under any rules, pieces stay in sight and the record reads back as the same game', () => {
    const property = fc.property(rules, fc.nat(), (options, seed) => {
      const random = seeded(seed);
      let now = positionOf(matchOf(game.id, ['person', 'keen'], options));
      const layout = layOut(now.match, table);
      for (const spot of layout.spots.values()) {
        expect(overlap(spot, inset({ x: 0, y: 0, ...layout.drawing }, -0.01))?.height).toBeCloseTo(spot.height);
      }
      while (!now.outcome && (now.match.moves.length < 40 || now.pending.length > 0)) {
        expect(table.advice(now.match.options, now.state)).not.toMatch(/undefined|NaN/);
        now = positionOf({ ...now.match, moves: [...now.match.moves, automaticMove(now, random)] });
        const pieces = table.pieces(now.shown, now.match.options);
        for (const piece of pieces) expect(placeOf(layout, piece, pieces).width).toBeGreaterThan(layout.side / 3);
      }
      const { match, fault } = refereed(matchOf(game.id, ['person']), recordOf(now.match));
      expect([fault, match.moves, match.options]).toEqual([null, now.match.moves, now.match.options]);
    });
    fc.assert(property, runs(25));
  });
});
