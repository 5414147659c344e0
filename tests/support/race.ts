/** Race pages, written in brief. */

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { requireSettings } from '../../src/games/settings.ts';
import { checkPage } from '../../src/node/check-pages.ts';
import { pageFrom } from '../../src/node/pages.ts';
import { defaultsOf } from '../../src/options/read.ts';
import { printOptions } from '../../src/print/options.ts';
import { referee } from '../../src/records/referee.ts';
import { english } from './words.ts';

export const STARTERS = ['blank', 'goose', 'snakes-and-ladders', 'times-tables'];
export const starterText = (id) => readFileSync(new URL(`../../content/starters/${id}.md`, import.meta.url), 'utf8');

function table(heading, head, rows) {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`);
  return rows.length > 0 ? `\n## ${heading}\n\n${lines.join('')}` : '';
}

/** `spaces` has an effect, or [effect, words, answer], under each entry of the Space column. A card is [copies, effect, words, answer]. */
export function raceText({ front = '', spaces = {}, throws = {}, cards = [], prose = '', ...keys } = {}) {
  const race = Object.entries(keys).map(([key, value]) => `  ${key}: ${value}\n`);
  const rows = (Array.isArray(spaces) ? spaces : Object.entries(spaces)).map(([space, cells]) => {
    const [does, says = '', answer = ''] = [cells].flat();
    return [space, does, says, answer];
  });
  const deck = cards.map(([copies, does, says = 'A card', answer = '']) => [copies, does, says, answer]);
  return [
    `---\ntitle: Duck Race\n${front && `${front}\n`}race:\n${race.join('')}---\n`,
    table('Spaces', ['Space', 'Does', 'Says', 'Answer'], rows),
    table(
      'Throws',
      ['Throw', 'Does', 'Says'],
      Object.entries(throws).map((row) => row.flat()),
    ),
    table('Cards', ['Copies', 'Does', 'Says', 'Answer'], deck),
    prose && `\n${prose}\n`,
  ].join('');
}

/** From a page's text, or from what `raceText` takes. */
export const racePage = (page) => pageFrom(typeof page === 'string' ? page : raceText(page), 'duck-race.md');

/** A page's game, with its own options for two players. */
export function gameOf(page, changes) {
  const { game } = racePage(page);
  return [game, { ...defaultsOf(game.ruleOptions), players: 2, ...changes }];
}

/** Referees a record that has commas between its lines. */
export const ruled = (page, record, changes) => referee(...gameOf(page, changes), record.replaceAll(', ', '\n'));

export const raceFaults = async (page) => (await checkPage(racePage(page))).faults;

export function raceOrder(source, parts = [], settings = {}) {
  const { game, page } = racePage(source);
  const entries = Object.entries({ paper: 'a4', ...settings }).map(([name, value]) => [name, String(value)]);
  const { options, own } = requireSettings(game, printOptions, entries);
  return { game, page, parts, options, print: own, say: english };
}

const links = (pairs) =>
  Object.fromEntries(
    pairs
      .split(' ')
      .map((pair) => pair.split('>'))
      .map(([from, to]) => [from, `go to ${to}`]),
  );

/** The board of Althoen, King and Schilling, The Mathematical Gazette 77 (1993). */
export const CHUTES = {
  length: 100,
  finish: 'exact',
  layout: 'grid',
  spaces: links(
    '1>38 4>14 9>31 21>42 28>84 36>44 51>67 71>91 80>100 16>6 47>26 49>11 56>53 62>19 64>60 87>24 93>73 95>75 98>78',
  ),
};

/** A chase for three, with a choice, a swap and a chaser that has a pace. */
export const SHARK = {
  front: 'summary: Swim for the shore before the Shark gets you.\nplayers: 2 to 3',
  length: 24,
  chaser: '{name: Shark, start: -3, pace: 3, catches: overtaking}',
  spaces: {
    5: ['forward 4 and Shark forward 2 or stop', 'Big wave'],
    11: ['miss 1 turn', 'Seaweed'],
    15: ['swap with the leader', 'Eddy'],
    19: ['back 3', 'Rocks'],
  },
};

/** As it is played in the Netherlands, where the prison holds a token as the well does. */
export const DUTCH_GOOSE = starterText('goose').replace('miss 2 turns', 'wait');

const GEESE = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59];
const ferry = (from, to) => [from, `go to ${to} and roll again`];

/** El juego de la oca: each goose leads to the next and gives another throw, as do the bridges and the dice. */
export const SPANISH_GOOSE = {
  front: 'players: 3 to 4',
  length: 63,
  finish: 'bounce',
  spaces: [
    ...GEESE.map((goose, index) => ferry(goose, GEESE[index + 1] ?? 'Finish')),
    ...[ferry(6, 12), ferry(12, 6), ferry(26, 53), ferry(53, 26)],
    ...Object.entries({ 19: 'miss 1 turn', 31: 'wait', 42: 'go to 30', 52: 'miss 2 turns', 58: 'go to 1' }),
  ],
};

const WORDS = [
  '',
  '',
  'Reeds',
  'What is 7 × 8?',
  '🦆 Duck',
  'Ёжик в тумане <b> & co',
  'W'.repeat(60),
  'A heron swoops, and you dive for cover under the far bank',
];

/** Any page whose every cell can be read, though the game may not work. `longest` bounds its track. */
export function anyRace(longest) {
  return fc.integer({ min: 6, max: longest }).chain((length) => {
    const space = fc.integer({ min: 1, max: length - 1 });
    const steps = fc.integer({ min: 1, max: 12 });
    const effects = [
      fc.integer({ min: 0, max: length }).map((to) => `go to ${to}`),
      steps.map((count) => `forward ${count}`),
      steps.map((count) => `back ${count}`),
      fc.constantFrom('move again', 'roll again', 'miss 1 turn', 'miss 3 turns', 'draw a card', ''),
    ];
    const words = fc.constantFrom(...WORDS);
    const answer = fc.constantFrom('', '', '56', 'M'.repeat(100));
    const rows = fc.tuple(
      fc.oneof(
        { weight: 8, arbitrary: space },
        steps.map((step) => `every ${step + 1}`),
      ),
      fc.tuple(fc.oneof(...effects, fc.constantFrom('wait', 'draw a card', 'move again')), words, answer),
    );
    const ends = fc
      .subarray(['Start', 'Finish'])
      .chain((names) => fc.tuple(...names.map((name) => words.map((says) => [name, ['', says]]))));
    const card = fc.tuple(
      fc.integer({ min: 1, max: 4 }),
      fc.oneof(...effects),
      fc.constantFrom('A pike!', 'W'.repeat(200)),
      answer,
    );
    return fc.record({
      length: fc.constant(length),
      dice: fc.constantFrom('d6', 'd6', '2d6', 'd2', 'd20', '3d4'),
      finish: fc.constantFrom('reach', 'exact', 'bounce'),
      meeting: fc.constantFrom('share', 'bump', 'home', 'swap', 'blocked'),
      layout: fc.constantFrom('snake', 'spiral', 'grid'),
      theme: fc.constantFrom('meadow', 'woods', 'plain'),
      spaces: fc
        .tuple(fc.uniqueArray(rows, { selector: ([name]) => name, maxLength: 10 }), ends)
        .map((both) => both.flat()),
      cards: fc.array(card, { minLength: 1, maxLength: 4 }),
    });
  });
}

/** Any page of joined effects, rivals, throws, wrong answers and perhaps a chaser, though the game may not work. */
export function anyChase(longest) {
  return fc.tuple(fc.integer({ min: 6, max: longest }), fc.boolean()).chain(([length, isChased]) => {
    const steps = fc.integer({ min: 1, max: 6 });
    const counted = (...effects) => fc.tuple(fc.constantFrom(...effects), steps).map((parts) => parts.join(' '));
    const onOthers = fc.oneof(
      counted('a rival back', 'a rival forward', 'the leader back', 'the leader forward'),
      fc.constantFrom('a rival to start', 'the leader to start'),
      ...(isChased ? [counted('chaser forward', 'chaser forward', 'chaser back')] : []),
    );
    const effect = fc.oneof(
      fc.integer({ min: 0, max: length }).map((to) => `go to ${to}`),
      counted('forward', 'back'),
      fc.constantFrom('move again', 'roll again', 'miss 2 turns', 'draw a card', 'stop'),
      fc.constantFrom('swap with a rival', 'swap with the leader'),
      onOthers,
    );
    const joined = (each, word) => fc.array(each, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(word));
    const cellOf = (each) => joined(joined(each, ' and '), ' or ');
    const does = fc.oneof(effect, cellOf(effect));
    const chaser = fc.record({
      start: fc.constantFrom(-20, -4, -1, 1, 5),
      pace: fc.integer({ min: 0, max: 4 }),
      catches: fc.constantFrom('meeting', 'overtaking'),
      caught: fc.constantFrom('out', 'home'),
      // biome-ignore lint/suspicious/noThenProperty: It is the page's key.
      then: fc.oneof(fc.constant(''), cellOf(onOthers)),
    });
    const answer = fc.constantFrom('', '', '56');
    const row = fc.tuple(
      fc.oneof({ weight: 9, arbitrary: does }, fc.constantFrom('wait', 'wait or back 2')),
      fc.constant('Ёж?'),
      answer,
    );
    return fc.record({
      length: fc.constant(length),
      dice: fc.constantFrom('d6', 'd6', '2d3', 'd7'),
      finish: fc.constantFrom('reach', 'exact', 'bounce'),
      meeting: fc.constantFrom('share', 'bump', 'home', 'swap', 'blocked'),
      layout: fc.constantFrom('snake', 'spiral', 'grid'),
      wrong: fc.oneof(fc.constantFrom('retry', 'return'), does),
      chaser: isChased ? chaser.map((keys) => JSON.stringify(keys)) : fc.constant('none'),
      spaces: fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: length - 1 }), row), {
        selector: ([space]) => space,
        maxLength: 6,
      }),
      throws: fc.dictionary(fc.constantFrom('2', '6'), does),
      cards: fc.array(fc.tuple(fc.constant(1), does, fc.constant('A pike?'), answer), { minLength: 1, maxLength: 3 }),
    });
  });
}
