import { describe, expect, test } from 'vitest';
import { contextFor, textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { CHUTES, raceOrder, STARTERS, starterText } from '../../../../tests/support/race.ts';
import { english, refusalOf } from '../../../../tests/support/words.ts';
import { between, centreOf, distanceTo, inset } from '../../../drawing/geometry.ts';
import { segmentsOf } from '../../../drawing/segments.ts';
import { drawParts, makeKit } from '../../../kit/kit.ts';
import { wordsOf } from '../../../rulebook/check/prose.ts';
import { tailor } from '../../../rulebook/tailor/index.ts';
import { layOutTrack } from '../../../track/layout.ts';
import { raceOf } from '../engine/declaration.ts';
import { trackOf } from './board.ts';
import { coursesFor, linkWidth } from './links.ts';

const partOf = (page, part, settings) => drawParts(raceOrder(page, [part], settings)).parts[0].artwork;
const wordsOn = (drawing) => textsOf(drawing).map(({ text }) => text.replaceAll('\u00a0', ' '));
const isIn = (box, point) => distanceTo({ ...box, radius: 0 }, point) <= 0;
const wordsIn = ({ drawing, spots }, space) =>
  textsOf(drawing)
    .filter(({ box }) => isIn(spots[space], centreOf(box)))
    .map(({ text }) => text.replaceAll('\u00a0', ' '));

describe('the board', () => {
  test.each(['snake', 'spiral', 'grid'])(
    'as a %s shows each space’s number, words and sign, and grows for long words',
    (layout) => {
      const long = 'A heron swoops, and you dive for cover under the far bank';
      const spaces = {
        Start: ['', 'Dive in'],
        4: ['go to 11', 'Current'],
        7: 'back 2',
        9: ['', '7 × 8', '56'],
        Finish: ['', 'Dry land'],
      };
      const board = partOf({ layout, spaces }, 'board', { space: 20 });
      expect([0, 4, 9, 11, 30].map((space) => wordsIn(board, space).join(' '))).toEqual([
        'START Dive in',
        '4 Current to 11',
        '9 7 × 8',
        '11',
        '30 Dry land Finish',
      ]);
      expect(wordsIn(board, 7).join()).toMatch(/^7,(Back )?2$/);
      expect(wordsOn(board.drawing)).toEqual(expect.arrayContaining(['Ladder', 'Back', 'Questions', 'Finish']));
      expect(wordsOn(board.drawing)).not.toEqual(expect.arrayContaining(['56']));
      const grown = drawParts(raceOrder({ layout, spaces: { 5: ['', long] } }, ['board'], { space: 20 }));
      expect(wordsIn(grown.parts[0].artwork, 5).join(' ')).toBe(`5 ${long}`);
      expect(english(grown.warnings[0])).toMatch(/spaces are \d\d mm wide to hold their words/);
    },
  );

  test('breaks a long word with a hyphen, keeps French marks by their words, and sizes a picture’s name to its space', () => {
    const says = [
      'Donaudampfschifffahrtsgesellschaft',
      'Conjugue « être » au présent, à toutes les personnes !',
      '🍎 pomme',
      'A well-to-do-great-great-grandmother',
    ];
    const board = partOf({ length: 6, spaces: says.map((words, index) => [index + 1, ['', words]]) }, 'board', {
      space: 50,
    });
    expect(wordsIn(board, 1)).toEqual(['1', 'Donaudampfschifff-', 'ahrtsgesellschaft']);
    expect(wordsIn(board, 4).join('')).toMatch(/^4A ?well-to-do-great-great-grandmother$/);
    expect(wordsIn(board, 2).filter((line) => /«$|^[»!]/.test(line))).toEqual([]);
    expect(board.drawing.shapes.find(({ text }) => text === 'pomme').size).toBeGreaterThan(5);
  });

  test('has a key that exempts a Wait space from the rule for rivals', () => {
    const words = (spaces) => wordsOn(partOf({ meeting: 'blocked', spaces }, 'board').drawing).join(' ');
    expect([words({ 5: 'wait' }), words({})].map((key) => key.includes('Wait spaces'))).toEqual([true, false]);
  });

  test.each(['a4', 'letter'])('of 100 squares and 19 links is one sheet of %s, with every number whole', (paper) => {
    for (const page of [CHUTES, starterText('snakes-and-ladders')]) {
      const { sheets, parts, warnings } = makeKit(raceOrder(page, ['board'], { paper }));
      const [{ artwork }] = parts;
      const { shapes } = artwork.drawing;
      expect([sheets.length, warnings, textFaults(artwork.drawing)]).toEqual([1, [], []]);
      for (let space = 1; space <= 100; space++) expect(wordsIn(artwork, space)).toContain(String(space));
      // Nothing but the key is drawn after the first number, so no arrow lies on a link.
      const rest = shapes.slice(shapes.findIndex(({ text }) => text === '1'));
      expect(rest.filter((shape) => shape.kind === 'path' && segmentsOf(shape).length > 0)).toEqual([]);
      expect(rest.filter(({ kind }) => kind === 'use')).toHaveLength(1);
    }
  });

  test.each(['grid', 'spiral'])(
    'in a %s leads each link from its space to the other, round what must be read',
    (layout) => {
      const { game, options } = raceOrder({ ...CHUTES, layout });
      const race = raceOf(game.declaration, options);
      const route = layOutTrack(trackOf(race, options, contextFor()), drawParts(raceOrder({}, ['pieces'])).format);
      const links = route.spaces.flatMap((from) =>
        race.does[from.number][0] ? { from, to: route.spaces[race.does[from.number][0][0].amount] } : [],
      );
      const marks = route.spaces.map((space) =>
        layout === 'grid' ? { ...space, width: 6, height: 5 } : inset(space, space.width * 0.38),
      );
      const courses = coursesFor(
        links.map((link) => ({ ...link, look: link.to.number > link.from.number ? 'ladder' : 'snake' })),
        { marks, solid: new Set() },
        route,
      );
      expect(
        courses.map((course, index) => isIn(links[index].from, course[0]) && isIn(links[index].to, course.at(-1))),
      ).toEqual(links.map(() => true));
      const touches = (all) =>
        marks.filter((mark) => all.flat().some((point) => isIn(inset(mark, -linkWidth(route) / 3), point))).length;
      const straight = links.map(({ from, to }) =>
        Array.from({ length: 200 }, (_, step) => between(centreOf(from), centreOf(to), step / 200)),
      );
      expect(touches(courses)).toBeLessThanOrEqual(touches(straight) / 2);
    },
  );

  test('says when it has too many links to draw', () => {
    const { warnings } = drawParts(
      raceOrder({ length: 100, layout: 'grid', spaces: { 'every 2': 'go to 1' } }, ['board']),
    );
    expect(warnings.map((each) => english(each))).toEqual([expect.stringMatching(/room to draw \d+ of its 49 links/)]);
  });

  test('is refused under options that spoil the game, with the option and the row', () => {
    const attempt = (settings) => () => partOf({ spaces: { 25: 'back 1' }, finish: 'exact' }, 'board', settings);
    expect(refusalOf(attempt({ length: 20, players: 2 }))).toMatch(
      /With --length 20 and --players 2, line 11 .* Space 25 is off the board/,
    );
    expect(attempt({ dice: '2d6' })).toThrow(expect.objectContaining({ option: 'dice' }));
  });
});

test('the deck has every copy, and the answers share the pieces’ sheet and are nowhere else', () => {
  const { sheets } = makeKit(raceOrder(starterText('times-tables')));
  const on = (part) => sheets.filter(({ alt }) => alt.includes(part)).flatMap(wordsOn);
  expect(on('Cards').filter((text) => /^Card \d+$/.test(text))).toHaveLength(15);
  expect(on('Cards')).toContain('Go forward 3 spaces');
  expect(on('Answers').join(' ')).toContain('Space 29 12 × 12 144 Card 1 How many legs');
  expect(sheets.filter((sheet) => wordsOn(sheet).join(' ').includes('144')).map(({ alt }) => alt)).toEqual([
    'Answers and Pieces · sheet 3 of 4',
  ]);
});

test.each([
  ['2d6', 2, 0],
  ['d8', 0, 1],
])('%s is %i fold-up dice and %i spinner', (dice, nets, spinners) => {
  const count = (words) => partOf({ dice }, 'pieces').pieces.filter(({ alt }) => alt.includes(words)).length;
  expect([count('die to fold'), count('spinner with the numbers 1 to 8')]).toEqual([nets, spinners]);
});

describe('the rules', () => {
  function rulesOf(source, settings) {
    const { game, page, options } = raceOrder(source, [], settings);
    return Object.fromEntries(
      tailor(page, game, options, 'print', english).sections.map(({ title, blocks }) => [title, wordsOf(blocks)]),
    );
  }

  test('are written from the declaration and the options', () => {
    const rules = rulesOf(starterText('goose'), { length: 70, meeting: 'swap' });
    expect(Object.keys(rules)).toEqual(['Goal', 'Components', 'Setup', 'Playing', 'Spaces', 'Winning', 'Credits']);
    expect(rules.Goal).toContain('space 70');
    expect(rules.Playing).toMatch(/2 dice.*3\+6 goes to space 26.*they go to the space that you came from/s);
    expect(rules.Spaces).toMatch(/Arrow \(6 to 12, 42 to 30 and 58 to Start\).*Wait \(space 31\)/s);
    expect(rules.Winning).toMatch(/backwards from Finish/);
    expect(rules.Winning).not.toContain('stuck');
    expect(rulesOf({ spaces: { '3, 9': 'wait' }, front: 'players: 2 to 4' }).Winning).toContain('stuck');
  });

  test('keep what the designer wrote, with its numbers fitted and any changed rule told', () => {
    const page = { prose: '## How to play\n\nPaddle along all 30 spaces.\n\n## Who wins\n\nThe first duck home.' };
    expect(rulesOf(page)).toMatchObject({
      'How to play': 'Paddle along all 30 spaces.',
      'Who wins': 'The first duck home.',
    });
    const changed = rulesOf(page, { length: 40, finish: 'exact' });
    expect(Object.keys(changed)).toEqual(['Goal', 'Components', 'Setup', 'How to play', 'Who wins']);
    expect(changed['How to play']).toBe('Paddle along all 40 spaces.');
    expect(changed['Who wins']).toMatch(/^The first duck home.\nOn this board.*exact number/);
  });

  test.each(STARTERS)('of %s take one sheet', (id) => expect(partOf(starterText(id), 'rules').sheets).toHaveLength(1));
});

describe('one sheet', () => {
  const sheetOf = (page, settings) => {
    const { sheets, parts, warnings } = makeKit(raceOrder(page, [], { kit: 'one-sheet', ...settings }));
    const [sheet] = parts[0].artwork.sheets;
    return {
      count: sheets.length,
      sheet,
      words: wordsOn(sheet).join(' '),
      notes: warnings.map((each) => english(each)),
    };
  };

  test.each(STARTERS.flatMap((id) => ['a4', 'letter'].map((paper) => [id, paper])))('holds %s on %s', (id, paper) => {
    const { count, sheet, words, notes } = sheetOf(starterText(id), { paper });
    expect([count, textFaults(sheet)]).toEqual([1, []]);
    expect(words).toMatch(/START.*Get there first to win.*put them on Start.*Player 4/);
    expect(notes.join().includes('The track is a grid')).toBe(
      id === 'goose' || (id === 'times-tables' && paper === 'a4'),
    );
    if (id === 'times-tables') expect(words).toMatch(/(Go back 2 spaces.*){2}Answers. Space 1: 12 .*Card 9: 8/);
  });

  test('has the designer’s own rules, in place of ours on questions', () => {
    const page = { length: 20, spaces: { 9: ['', '7 × 8', '56'] } };
    expect(sheetOf(page).words).toContain('try again');
    const { words } = sheetOf({ ...page, prose: '## How to play\n\nQuack if you are wrong.' });
    expect([words.includes('Quack if you are wrong.'), words.includes('try again')]).toEqual([true, false]);
  });

  test('that is too small says what would fit, but no length that leaves a row off the board', () => {
    expect(refusalOf(() => sheetOf({ length: 200 }))).toMatch(/Use --length \d+ or less, or use --paper a3/);
    expect(refusalOf(() => sheetOf({ length: 200, spaces: { 190: 'back 1' } }))).toMatch(/A4\. Use --paper a3/);
  });
});

test('a group gets a board, a deck and answers for each table, and the rules once', () => {
  const { sheets } = makeKit(raceOrder(starterText('times-tables'), [], { group: 11 }));
  const count = (words) => sheets.flatMap(wordsOn).filter((text) => text === words).length;
  expect(['START', 'Card 12', '144', 'Winning', 'Our results'].map(count)).toEqual([3, 6, 3, 1, 1]);
});
