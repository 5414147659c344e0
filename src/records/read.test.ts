import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ruled } from '../../tests/support/play.ts';
import { runs } from '../../tests/support/seed.ts';
import { english } from '../../tests/support/words.ts';
import { DRAW } from '../engine/engine.ts';
import { notation as axeMan } from '../games/axe-man/engine/notation.ts';
import { notation as footsteps } from '../games/footsteps/engine/notation.ts';
import { notation as egyptian } from '../games/walk-like-an-egyptian/engine/notation.ts';
import { readRecord } from './read.ts';

/** Each line in the game's own spelling, or its fault as code@line. */
function read(notation, record) {
  const spell = ({ line, moves }) =>
    'code' in moves ? `${moves.code}@${line}` : moves[0] === DRAW ? 'draw' : notation.write(moves);
  return readRecord(notation, 2, record).entries.map(spell).join(' | ');
}

const notesOn = (notation, record) =>
  readRecord(notation, 2, record).notes.map((n) => `${n.line}: ${english(n.message)}`);

describe('the same two rounds of Footsteps', () => {
  test.each([
    '20 18\n5 0',
    '20-18\n5–0',
    '20, 18\n5;0',
    '20\t18\r\n5 - 0\r\n',
    '20:18\r5/0',
    '20 v 18\n5 to 0.',
    '\uFEFF20\u00A018\n\n\n５ ０',
    '# a comment\n20 18 # overpaid by 2\n5 0',
    '1. 20 18\n2) 5 0',
    '1. 20 18\n5 0',
    '(1) 20-18\n(2) 5-0',
    '1: 20 18\n2: 5 0',
    'Round 1: 20 18\nROUND 2 - 5 0',
    '1,20,18\n2,5,0',
    '0,20,18\n1,5,0',
    '- 20 18\n- 5 0',
    '20.0,18.0\n5.00,0.0',
    '20,0;18,0\n5,0;0,0',
    '2.0E+01,1.8E+01\n5,0',
    '"20","18",,\n"5","0",,\n,,,',
    '"20, 18"\n"5, 0"',
    '="20",="18"\n="5",="0"',
    'sep=;\nAsha;Tom\n20;18\n5;0',
    'Footsteps 25/12/2026,,\n,,\nRound,Player 1,Player 2\n1,20,18\n2,5,0',
    'Game 3\nSaturday 3 May 2025\n50 points, 7 marks\nP1 P2\n20 18\n5 0',
    'Footsteps, game 2\n20,18\n5,0',
    'Round,Player 2,Player 1\n1,18,20\n2,0,5',
    '#,P2,P1\n1,18,20\n2,0,5',
    'Right,Left\n18,20\n0,5',
    'Bid 1;Bid 2;Round\n20;18;1\n5;0;2',
    'Round,A,B\n,20,18\n2,5,0',
    ',Asha,Tom\n1,20,18\n2,5,0',
    'Round,Bid,Left,Bid,Left,Coin\n1,20,30,18,32,2\n2,5,25,0,32,1',
    'Round,P1 bid,P1 points left,P2 bid,Notes\n1,20,30,18,"close, by 2"\n2,5,25,0,',
    'Round,A,B\n1,20,18\n2,5,0\n3,,\n4,,',
    'Round,A,B\n1,20,18\nRound,A,B\n2,5,0',
    '| Round | A | B |\n|---|---|---|\n| 1 | 20 | 18 |\n| 2 | 5 | 0 |',
    'Round,My bid,Their bid,My points,Their points\n1,20,18,30,32\n2,5,0,25,32',
    'Round,My bid,Their bid,My points,Their points\nStart with,,,50,50\n1,20,18,30,32\n2,5,0,25,32\n3,,,,',
    ',My bid,Their bid,My points,Their points,Ring the coin’s mark\n,,Start with,50,50,\n1,20,18,30,32,\n2,5,0,,,',
    ',My bid,Their bid,My points left,Their points left,Circle where the coin is\n,,Start with,50,50,\n1,20,18,30,32,3\n2,5,0,,,',
    'Circle where the coin is,Their points left,My points left,Their bid,My bid\n3,32,30,18,20\nCarry on here\n2,32,25,0,5',
    'Their points,My points,Their bid,My bid\n32,30,18,20\nCarry on here\n32,25,0,5',
    'Round,P1 points,P2 points\n1,20,18\n2,5,0',
    'Round,A,B,Notes\n1,20,18,"bold start\n7 7"\n2,5,0,oops',
    'Round;A;B;Notes\r\n1;20;18;"a ""bold"" start,\r\n\r\n# 2 of 3"\r\n2;5;0;',
    'Round\t"Player 1\nbid"\t"Player 2\nbid"\n1\t20\t18\n2\t5\t0',
    'Round, A, B, Notes\n1, 20, 18, "close, by 2"\n2, 5, 0,',
    '"20 18\n5 0"',
    '#1 20 18\n#2 5 0 # cheap',
    'Club night\nRound #1: 20-18\nRound #2: 5-0',
    'Round,A,B\n#1,20,18\n#2,5,0',
    '1. 20 18\n#2. 9 9\n2. 5 0',
    '1: 20,18\n2: 5,0',
    'Round,Bids\n1,20 18\n2,5 0',
    'Раунд;Анна;Иван\n1;20;18\n2;5;0',
    `20,18${','.repeat(1100)}\n5,0`,
  ])('%j', (record) => expect(read(footsteps, record)).toBe('20 18 | 5 0'));
});

describe('the same two moves of Walk Like an Egyptian', () => {
  test.each([
    'a1-d4\nh8-e5',
    'A1 D4\nH8–E5',
    'a1d4\nh8xe5!',
    'a1 to d4\nh8 → e5',
    '1.a1-d4\n1... h8×e5',
    '1 a1-d4\n1 h8-e5',
    'a1-d4\n2 h8-e5',
    '1. a1-d4 h8-e5',
    '#1 a1-d4 h8-e5',
    'Move,White,Black\n1,a1-d4,h8-e5',
    'P2 to,P2 from,P1 from,P1 to\ne5,h8,a1,d4',
    'Start,End\na1,d4\nh8,e5',
    'Player 1: a1-d4\nP2: h8-e5',
    'Move,From,To\n1,a1,d4\n2,h8,e5',
    'To,From,Move\nd4,a1,1\ne5,h8,2',
    'Turn\tPlayer\tMove\n1\tAsha\ta1-d4\n2\tTom\th8-e5',
  ])('%j', (record) => expect(read(egyptian, record)).toBe('a1-d4 | h8-e5'));
});

describe('the same four turns of The Axe-Man Cometh', () => {
  test.each([
    '1\n6 axe\naxe 2\n6 push 1',
    '1\n6 AXE 1\nAxe-Man 2\n6, push player 1',
    '1.0\n6axe\naxe2\n6 push p1',
    '1 1\n2 6 axe\n3 axe 2\n4 6 push 1',
    '1. 1\n2. 6 axe\n3. axe 2\n4. 6 push 1',
    '1,1\n1,6 axe\n2,axe 2\n2,6 push 1',
    'The Axe-Man Cometh\nTurn,Player,Roll,Choice\n1,1,1,\n2,2,6,axe\n3,1,,axe 2\n4,2,6,push 1',
    'Choice,Roll\n,1\naxe,6\naxe 2,\npush 1,6',
    'Turn,Move\n1,1\n2,6 axe\n3,axe 2\n4,6 push 1',
    'Turn,Result\n1,1\n2,6 axe\n3,axe 2\n4,6 push 1',
    'Player 1,Player 2\n1,6 axe\naxe 2,6 push 1',
    'Round;P2;P1;Notes\n1;6 axe;1;ouch\n2;6 push 1;axe 2\n3;;',
    ',Asha,Tom\n1,1,6 axe\n2,axe 2,6 push 1',
    "Asha's roll,Asha's choice,Tom's roll,Tom's choice\n1,,6,axe\n,axe 2,6,push 1",
    'Turn\n1\n6 axe\naxe 2\n6 push 1',
  ])('%j', (record) => expect(read(axeMan, record)).toBe('1 | 6 axe | axe 2 | 6 push 1'));

  test.each(['Player 1,Player 2', 'Asha,Tom', 'Asha,Tom,,'])('rolls under %j are not move numbers', (header) => {
    expect(read(axeMan, `${header}\n1,3\n2,4`)).toBe('1 | 3 | 2 | 4');
  });

  test('a sixth turn numbered 6 is not a roll of 6', () => {
    expect(read(axeMan, '1 1\n2 2\n3 3\n4 4\n5 5\n6 axe')).toBe('1 | 2 | 3 | 4 | 5 | axe');
    expect(read(axeMan, '1\n2\n3\n4\n5\n6 axe')).toBe('1 | 2 | 3 | 4 | 5 | 6 axe');
  });
});

describe('a mistyped first move is never taken for a heading', () => {
  const cases = [
    [footsteps, ['2O 18', '20', '2018', '20 l8', 'twenty 18', 'twenty eighteen', 'O O', '20 18 5', '20 18 oops', '?']],
    [footsteps, ['Asha bids 20, Tom bids 18', 'Round 1: 2O 18', 'drwa', '#REF!,18', '#N/A,#N/A,3', '20,,']],
    [egyptian, ['a1-d', 'a1', 'al-d4', 'aa1-d4', 'a1-d4-g7', 'large a1-d4', 'a1-d4 h8-e5', '11-44']],
    [axeMan, ['6 axee', 'psuh 2', 'six axe', 'three', 'push', '3x', 'Asha rolled a 3', '3 4', 'l', '3.']],
  ];
  test.each(cases.flatMap(([notation, lines]) => lines.map((line) => [line, notation])))('%j', (line, notation) => {
    expect(read(notation, `${line}\ndraw`)).toBe('unreadable@1');
    expect(read(notation, `My game\n${line}\ndraw`)).toBe('unreadable@2');
  });
});

test.each([
  ['1,20,18\n2,5', '20 18 | unreadable@2'],
  ['1,20,18\n2,,5', '20 18 | unreadable@2'],
  ['1,20,18\n3,5,0', '20 18 | misnumbered@2'],
  ['1 0 18\n20 5', '0 18 | misnumbered@2'],
  ['1. 20 18\n2 5', '20 18 | misnumbered@2'],
  ['20 18\n2 5 0', '20 18 | unreadable@2'],
  ['Round,A,B\n1,20,\n2,5,0', 'unreadable@2'],
  ['Round,A,B\n1,,\n2,5,0', 'unreadable@2'],
  ['Round,A,B\n2,5,0\n1,20,18', '5 0 | misnumbered@3'],
  ['Round,A,B\n1,20,18\nTotal,20,18', '20 18 | unreadable@3'],
  ['Round,A,B\n1,20,18\n2,draw,', '20 18 | draw'],
  ['Round,A,B\n1,20,18\ndraw,,', '20 18 | draw'],
  ['Round,A,B', 'unreadable@1'],
  ['20 18\nThe end', '20 18 | unreadable@2'],
  ['20 18\n5.', '20 18 | unreadable@2'],
  ['20 -5', 'bid-not-whole@1'],
  ['-5,20', 'bid-not-whole@1'],
  ['2.5 3', 'bid-not-whole@1'],
  ['1,5 2', 'unreadable@1'],
  ['1 2,5', 'unreadable@1'],
  ['"1,5",2', 'unreadable@1'],
  ['A;B\n1,5;2', 'unreadable@2'],
  ['1,20,18\n2,5\t3', '20 18 | unreadable@2'],
  ['#1 20 18\n#2 5', '20 18 | unreadable@2'],
  ['Round,A,B\nStart,50,50\n1,20,18', 'unreadable@2'],
  ['20,5;18', 'unreadable@1'],
  ['Round,A,B,Notes\n1,20,18,"one\ntwo\nthree"\n2,5,,', '20 18 | unreadable@5'],
  ['20 18\nPlayer 2: 5 0', '20 18 | unreadable@2'],
  [`20 18${' '.repeat(2000)}3`, 'unreadable@1'],
])('a doubtful row is named, not guessed at: %j', (record, expected) => {
  expect(read(footsteps, record)).toBe(expected);
});

test.each([
  ['Player,Roll\n1,3\n2,Player 3: 4', 'unreadable'],
  ['Turn,Player,Roll\n1,1,3\n2,2,Player 3: 4', 'unreadable'],
  ['Player,Roll\nAsha,3\nPlayer 3: Tom,4', 'out-of-turn'],
  ['3\nPlayer 3: 4', 'out-of-turn'],
])("player 3's move is not played for player 2: %j", (record, code) => {
  expect(ruled('axe-man', record)).toMatchObject({ fault: { code }, steps: { length: 1 } });
});

test('says what it passed over', () => {
  expect(notesOn(footsteps, 'Club night\n\nRound,A,B,Notes\n1,20,18,close\n3,5,0\n4,,')).toEqual([
    '1: passed over the heading "Club night"',
    '3: passed over the heading "Round,A,B,Notes"',
    '3: passed over the cells under "notes"',
    '5: round 2 is numbered 3, so a line may be missing or repeated',
    '6: passed over numbered rows with no round, from here to the end',
  ]);
  expect(notesOn(footsteps, '# comments need no mention\n20 18')).toEqual([]);
  expect(notesOn(footsteps, '\n')).toEqual(['1: the record is empty']);
});

test('says what it assumed', () => {
  expect(notesOn(footsteps, 'Their bid,My bid\n18,20')).toContain(`1: took the column "my bid" to be player 1's`);
  expect(notesOn(axeMan, 'Asha,Tom\n1,3')).toContain(`1: took the column "asha" to be player 1's`);
  expect(notesOn(axeMan, '1,3\n2,4')).toEqual(["1: took the first number on each line to be the turn's number"]);
  expect(notesOn(footsteps, '20 18\n#2 5 9\n#3 1 1')).toEqual([
    '2: passed over the remark "#2 5 9" and 1 other like it; to play a move, take away its #',
  ]);
});

test('one slip in a move never makes its line vanish', () => {
  const samples = [
    [footsteps, ['20 18', '5 0']],
    [egyptian, ['a1-d4', 'h8-e5']],
    [axeMan, ['6 push 2', '6 axe']],
  ];
  const key = fc.constantFrom(...'abdelox0159 ,.;-"?', '');
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.nat(1),
      fc.nat(7),
      fc.nat(1),
      key,
      ([notation, lines], row, at, cut, typed) => {
        const slipped = lines.with(row, lines[row].slice(0, at) + typed + lines[row].slice(at + cut));
        const { entries } = readRecord(notation, 2, slipped.join('\n'));
        expect(entries.map(({ line }) => line)).toContain(row + 1);
      },
    ),
    runs(3000),
  );
});
