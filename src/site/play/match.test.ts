import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { racePage } from '../../../tests/support/race.ts';
import { runs } from '../../../tests/support/seed.ts';
import { english, refusalOf } from '../../../tests/support/words.ts';
import { inset, overlap } from '../../drawing/geometry.ts';
import { botNamed, nextMove } from '../../engine/bots.ts';
import { DRAW } from '../../engine/engine.ts';
import { seeded } from '../../engine/random.ts';
import { gameOptions, presetOptions } from '../../games/game.ts';
import { games, requireGame } from '../../games/index.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf, optionsOf } from '../../options/read.ts';
import { headline, sentenceOn } from './commentary.ts';
import { type Match, namesOf, newMatch, PERSON, positionOf, undone } from './match.ts';
import { recordOf, refereed } from './record.ts';
import { savedMatches, savedText } from './saved.ts';
import { sceneOf } from './scene.ts';
import { screenBoard } from './tasks.ts';

function matchOf(id: string, players: string[], options: Values = {}, record = '') {
  const game = requireGame(id);
  const match = newMatch(game, { ...defaultsOf(gameOptions(game)), ...options }, players);
  return record ? refereed(match, record, english).match : match;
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
  expect(JSON.stringify(positionOf(match, english).shown)).not.toContain('37');
  expect(linesOf(match)).toEqual([]);
  expect(linesOf({ ...match, moves: [37, DRAW] })).toEqual(['draw']);
  expect(positionOf({ ...match, moves: [37, DRAW] }, english).outcome).toEqual({ result: 'draw' });
});

test('a person stays in the game when the seats are fewer', () => {
  expect(matchOf('egyptian', ['keen', 'random', 'person']).players).toEqual(['person', 'random']);
});

test('the only person is spoken to, wherever they stand in a sentence', () => {
  const now = positionOf(matchOf('footsteps', ['person', 'keen'], {}, '4 3'), english);
  expect(headline(now)).toBe('Your turn');
  expect(sentenceOn(now.turns[0], now)).toBe('You bid 4 and Player 2 bid 3, so you drew the coin one mark closer.');
});

describe('a stored game', () => {
  const match = matchOf('footsteps', ['random', 'person'], { points: 9 }, '4 3');
  const text = savedText([match]);

  test('of version 1 reads back whole', () => {
    const written =
      '{"version":1,"matches":[{"options":[["points","9"]],"players":["random","person"],"moves":[4,3],"pasted":2}]}';
    expect(text).toBe(written);
    expect(savedMatches(match.game, written)).toEqual([match]);
  });

  test.each([
    ['"version":1', '"version":2'],
    ['[4,3]', '[40,3]'],
    ['[4,3]', '[4,"3"]'],
    ['"9"', '"nine"'],
    ['}]}', ''],
  ])('is passed over where %s has become %s', (from, to) => {
    expect(savedMatches(match.game, text.replace(from, to))).toEqual([]);
  });

  test('keeps its moves where its computer player is no longer known', () => {
    const [read] = savedMatches(match.game, text.replace('random', 'genius'));
    expect(read).toMatchObject({ players: ['keen', 'person'], moves: [4, 3] });
  });
});

describe('a pasted record', () => {
  const match = matchOf('footsteps', ['person'], { points: 9 });

  test('is judged by the rules on its first line, however it was saved, and otherwise by those that are set', () => {
    const saved = '\uFEFF# Kitpress referee Footsteps a.txt --points=80 --marks 5\r\n70 1\r\n';
    expect(refereed(match, saved, english)).toMatchObject({
      fault: null,
      match: { options: { points: 80, marks: 5 } },
    });
    expect(refereed(match, '70 1', english).fault).toMatchObject({ line: 1, code: 'bid-too-high' });
  });

  test.each([
    'Club night\n\n# kitpress referee footsteps game.txt --points 80\n70 1',
    'Club night,,\n"# kitpress referee footsteps game.txt --points 80",,\n70,1,',
    '# kitpress referee footsteps game.txt —points 80;;\n70;1',
    '#\u00a0kitpress\u00a0referee\tfootsteps game.txt\u00a0--points\u00a080\n70 1',
    '70 1\n# kitpress referee footsteps game.txt --points 80',
  ])('names its rules on any line: %j', (record) => {
    expect(refereed(match, record, english)).toMatchObject({
      fault: null,
      match: { options: { points: 80 }, moves: [70, 1] },
    });
  });

  test.each([
    ['# kitpress referee footsteps\n1 1\n# kitpress referee footsteps --marks 5', /one game at a time/],
    [' \n', /Paste a record first/],
    ['# kitpress referee axe-man game.txt\n3', /a record of "axe-man"/],
    ['# kitpress referee footsteps game.txt --marks 4', /--marks must be an odd number/],
    ['0 0\n'.repeat(300_000), /limit of 1 MB/],
  ])('is refused with its cause: %#', (record, message) => {
    expect(refusalOf(() => refereed(match, record, english))).toMatch(message);
  });
});

describe.each(games)('$id', (game) => {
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

  test('under any rules, pieces stay in sight and the record reads back as the same game', async () => {
    const property = fc.asyncProperty(rules, fc.nat(), async (options, seed) => {
      const random = seeded(seed);
      let now = positionOf(matchOf(game.id, ['person', 'keen'], options), english);
      const layout = await screenBoard(game, now.match.options, [], english);
      const bot = botNamed(game, now.match.options, 'random');
      for (const spot of layout.spots.values()) {
        expect(overlap(spot, inset({ x: 0, y: 0, ...layout }, -0.01))?.height).toBeCloseTo(spot.height);
      }
      while (!now.outcome && (now.match.moves.length < 40 || now.pending.length > 0)) {
        expect(
          game.view
            .advice(now.match.options, now.state)
            .map((each) => english(each))
            .join(),
        ).not.toMatch(/undefined|NaN/);
        now = positionOf(
          { ...now.match, moves: [...now.match.moves, nextMove(now.engine, bot, now.state, random)] },
          english,
        );
        for (const { box } of sceneOf(layout, now).pieces.filter(Boolean))
          expect(box.width).toBeGreaterThan(layout.side / 3);
      }
      const { match, fault } = refereed(matchOf(game.id, ['person']), recordOf(now.match), english);
      expect([fault, match.moves, match.options]).toEqual([null, now.match.moves, now.match.options]);
    });
    await fc.assert(property, runs(12));
  });
});

test('a race’s players are called by the names on its page', async () => {
  const { game } = await racePage({ front: 'players: 3', tokens: '{Zoë: 🦄, Noah: 🦊}' });
  const match = newMatch(game, presetOptions(game), [PERSON, 'keen']);
  expect(namesOf(match, english)).toEqual(['You', 'Noah', '']);
  expect(english(positionOf(match, english).name(1))).toBe('Noah');
});
