import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyRules, randomGame, ruled } from '../../tests/support/play.ts';
import { runs } from '../../tests/support/seed.ts';
import { english, englishIn, pseudo, refusalOf } from '../../tests/support/words.ts';
import { DRAW } from '../engine/engine.ts';
import { namer } from '../engine/replay.ts';
import { games, requireGame } from '../games/index.ts';
import { defaultsOf } from '../options/read.ts';
import { writeRecord } from './notation.ts';
import { RECORD_LIMIT, referee, verdictJson } from './referee.ts';

test('each step has its line, its states and a sentence', () => {
  const { steps } = ruled('footsteps', '# first\n20-18\n\n3,3', {}, ['Asha']);
  expect(steps.map(({ line, text, before, after }) => [line, text, before.points, after.points])).toEqual([
    [2, '20 18', [50, 50], [30, 32]],
    [4, '3 3', [30, 32], [27, 29]],
  ]);
  expect(english(steps[0].events[0])).toBe('Asha bid 20 and Player 2 bid 18, so Asha drew the coin one mark closer.');
});

test('a fault leaves the position as it was before the line', () => {
  const verdict = ruled('footsteps', '20 18\n5 40\n1 1');
  expect(verdict.state).toMatchObject({ points: [30, 32], secretBid: null });
  expect(verdictJson(requireGame('footsteps'), verdict, english)).toMatchObject({
    legal: false,
    line: 2,
    code: 'bid-too-high',
    text: '5 40',
    turns: 1,
  });
});

test('a move after the end is illegal, and so is a draw', () => {
  expect(ruled('footsteps', '1 0\n1 0\n1 0\n1 0').fault).toMatchObject({ line: 4, code: 'game-over' });
  expect(ruled('footsteps', '1 0\n1 0\n1 0\ndraw').fault).toMatchObject({ line: 4, code: 'game-over' });
  expect(ruled('egyptian', 'draw\na1-a2').fault).toMatchObject({ line: 2, code: 'game-over' });
});

test('a row that names the wrong player is out of turn', () => {
  expect(ruled('axe-man', 'Player,Roll\n1,3\n3,4').fault).toMatchObject({ line: 3, code: 'out-of-turn' });
});

test.each([
  ['1,Asha,3\n2,Asha,4', `it is player 2's turn, and "asha" is player 1`],
  ['1,Asha,3\n2,Tom,4\n3,Ben,1', `it is player 1's turn, and that is "asha", not "ben"`],
  ['1,Asha,3\n2,Tom,4\n3, ASHA ,1\n4,,2', undefined],
])('a name keeps to one seat: %j', (rows, reason) => {
  const { fault } = ruled('axe-man', `Turn,Player,Roll\n${rows}`, { players: 2 });
  expect(fault ? english(fault.reason) : undefined).toBe(reason);
});

test.each([
  ['Player 1,Player 2\n1,\n2,4', 2, /player 2's turn, not player 1's/],
  ['Player 1,Player 2\n1,3\n2,4', 4, /columns for 2 players, but the game has 4/],
  ['Asha,Tom,Ben\n1,3,2', 2, /columns for 3 players, but the game has 2/],
  ['Asha,Tom\n1,3\n2,4\n3,1', 2, /move numbers or moves/],
  ['Player 1 Player 2\n1 3\n2 4', 2, /put commas between/],
  ['P1,P2\n1,3\n2,4,5', 2, /"5" is in no player's column/],
  ['Round,P1,P2\n1,1,3\nTotal,1,3', 2, /"total" is in no player's column/],
  ['P1,P2\n1,3x', 2, /^"3x" is not a turn/],
])('a doubtful table of players is a fault that names its cause: %j', (record, players, reason) => {
  expect(english(ruled('axe-man', record, { players }).fault.reason)).toMatch(reason);
});

test.each(['pass', 'Player 1: PASS', '1. pass'])('%j is a move, even on line 1', (record) => {
  expect(ruled('egyptian', `${record}\na1-d4`).fault).toMatchObject({ line: 1, code: 'no-passing' });
});

const COPIED = '# kitpress referee axe-man game.txt --length 12 --axe-start middle';

test.each([
  ['axe-man', `${COPIED} 3 5 6 axe`],
  ['axe-man', `${COPIED}356 axe`],
  ['axe-man', `${COPIED} 3\n5\n2`],
  ['axe-man', '# kitpress referee axe-man game.txt --length 12354'],
  ['axe-man', '"# kitpress referee axe-man game.txt\t3\t5",,'],
  ['axe-man', '# kitpress referee axe-man game.txt<br>3<br>5'],
  ['footsteps', '# kitpress referee footsteps game.txt —points 20 5 3 2 2'],
  ['footsteps', '# Zoë and Łukasz 20 18 5 0'],
  ['egyptian', '# kitpress referee egyptian game.txta1-d4h8-e5'],
])('a record of %s that has lost its line breaks is a fault: %j', (id, record) => {
  const { fault, steps } = ruled(id, record);
  expect([fault.line, fault.code, steps]).toEqual([1, 'unreadable', []]);
  expect(english(fault.reason)).toContain('lost its line breaks');
});

test.each([
  [COPIED, 0],
  ['# not begun yet', 0],
  [`${COPIED} (our 2nd game)\n3`, 1],
  ['# game 3\n3 # a 4 would have won', 1],
  [`${COPIED}\v3\f5\u00852`, 3],
])('remarks that hide no move are passed over: %j', (record, length) => {
  expect(ruled('axe-man', record)).toMatchObject({ fault: null, steps: { length } });
});

test('a written record leaves out a line that is not whole', () => {
  const play = games.find(({ id }) => id === 'footsteps');
  const { ruleOptions } = play;
  expect(writeRecord(play, defaultsOf(ruleOptions), [20, 18, 7])).toBe('20 18\n');
  expect(writeRecord(play, defaultsOf(ruleOptions), [20, 18, 7, DRAW])).toBe('20 18\ndraw\n');
});

test('a record over 1 MB is refused', () => {
  expect(refusalOf(() => ruled('footsteps', '#'.repeat(RECORD_LIMIT + 1)))).toMatch(/1 MB/);
});

describe.each(games)('$id', (game) => {
  const play = game;

  test('any legal game, written out, is refereed back to the same position', () => {
    fc.assert(
      fc.property(anyRules(game), fc.nat(), (rules, seed) => {
        const { moves, state } = randomGame(play.engine(rules), seed, 150);
        const verdict = referee(play, rules, writeRecord(play, rules, moves));
        expect(verdict.fault).toBeNull();
        if (!play.engine(rules).midTurn(state)) expect(verdict.state).toEqual(state);
        const { label, position } = play.describe(rules);
        const words = [
          ...verdict.steps.flatMap(({ events }) => events),
          ...position(state, namer()),
          ...moves.map((move) => label(move, namer())),
        ];
        expect(words.map((each) => english(each)).join()).not.toMatch(/undefined|NaN|null/);
        expect(englishIn(words.map((each) => pseudo(each)).join(' '))).toEqual([]);
      }),
      runs(60),
    );
  });

  test('any text gives a verdict whose lines are in order', () => {
    const scraps = [
      ...'0126 ,;\t"#.-:|()\n\n\r',
      '20',
      '18',
      'a1',
      'd4',
      'axe',
      'push',
      'pass',
      'draw',
      'Round',
      'Player',
      'Notes',
      '9'.repeat(400),
    ];
    const text = fc.oneof(
      fc.string({ unit: 'binary' }).filter((bytes) => !bytes.includes('\0\0')),
      fc.string({ unit: fc.constantFrom(...scraps), maxLength: 40, size: 'max' }),
    );
    fc.assert(
      fc.property(text, (record) => {
        const { steps, fault, notes } = referee(play, defaultsOf(game.ruleOptions), record);
        const lines = [...steps, ...(fault ? [fault] : [])].map(({ line }) => line);
        expect(lines).toEqual(lines.toSorted((a, b) => a - b));
        const said = [fault?.reason ?? [], ...notes.map(({ message }) => message)].flat();
        expect(said.map((each) => english(each)).join()).not.toMatch(/\p{Cc}|undefined|Infinity/u);
      }),
      runs(2000),
    );
  });
});
