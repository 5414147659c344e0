/** Every game on the shelf, on paper: in the pseudo-language, and in each language that we have words in. */
import { copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { makeKit } from '../src/kit/kit.ts';
import { checkPage } from '../src/node/check-pages.ts';
import { requireOrder } from '../src/node/orders.ts';
import { loadPage } from '../src/node/pages.ts';
import { LANGUAGES } from '../src/text/languages.ts';
import { textFaults, textsOf } from './support/drawings.ts';
import { englishIn, pseudo } from './support/words.ts';

const FILES = ['games', 'starters'].flatMap((folder) =>
  readdirSync(`content/${folder}`).map((name) => `${folder}/${name}`),
);
const CODED = games.flatMap(({ id, retellings = [] }) => [id, ...retellings.map((each) => each.id)]);
const DECLARED = FILES.filter((file) => !games.some(({ id }) => file === `games/${id}.md`));
const OTHERS = LANGUAGES.filter((language) => language !== 'en');
const WITH_PAGES = OTHERS.filter((language) => existsSync(`content/${language}`));

const NAMES = 'Zoë,Łucja,Søren,Ñuño,Bärbel';
const ONE_SHEETS = ['a4', 'letter'].map((paper) => ({ kit: 'one-sheet', paper }));
const WAYS = [...ONE_SHEETS, { paper: 'a4' }];
const ORDERS = [
  ...[...CODED, ...DECLARED.map((file) => `content/${file}`)].flatMap((name) => WAYS.map((way) => [name, way])),
  ...['axe-man', 'here-comes-the-fox'].map((name) => [name, { kit: 'one-sheet', paper: 'letter', preset: 'family' }]),
  ...CODED.map((name) => [name, { paper: 'letter', rulings: 'yes' }]),
  ['here-comes-the-fox', { kit: 'one-sheet', group: '7' }],
  ['footsteps', { kit: 'one-sheet', group: '7' }],
  ['axe-man', { preset: 'epic' }],
  ['axe-man', { players: '1', 'axe-start': 'middle', stride: '3' }],
  ['walk-like-an-egyptian', { players: '3', kit: 'one-sheet' }],
  ['walk-like-an-egyptian', { preset: 'own-board' }],
  ['footsteps', { preset: 'long', 'per-page': '4' }],
  ['footsteps', { tournament: 'all', names: NAMES }],
  ['content/games/nine-mens-morris.md', { tournament: '2', names: NAMES }],
  ['content/starters/times-tables.md', { group: '5', names: NAMES }],
];

async function orderOf(name, settings) {
  return (await requireOrder(name, [], Object.entries({ paper: 'a4', ...settings }), {})).order;
}

/** In English, a kit may be refused, such as a deck of cards on one sheet. */
function englishKit(order) {
  try {
    return makeKit(order);
  } catch (error) {
    if (error.option === 'kit') return undefined;
    throw error;
  }
}

const wordsOn = ({ sheets }) => sheets.flatMap((sheet) => [sheet.alt, ...textsOf(sheet).map(({ text }) => text)]);
/** Words that overlap or leave their sheet. The smallest type is in the foot. */
const overflowOn = ({ sheets }) => sheets.flatMap((sheet) => textFaults(sheet, { smallest: 5 }));

const TITLES = /The\s+Axe-\s*Man\s+Cometh|Walk\s+Like\s+an\s+Egyptian/g;
const COMMON = /(?<![\p{L}-])(the|and|of|you|your|with|is|this|each|player|spaces?|finish|sheet|game by)(?![\p{L}-])/iu;

describe.each(ORDERS)('%s with %j', async (name, settings) => {
  const order = await orderOf(name, settings);
  const original = englishKit(order);
  if (!original) return test('is refused only for one sheet', () => expect(settings.kit).toBe('one-sheet'));

  test('has none of our English and no overflow in the pseudo-language', () => {
    const kit = makeKit({ ...order, say: pseudo });
    const retold = order.game.retellings?.map(({ title, terms }) => [title, terms]);
    const own = JSON.stringify([order.page, order.game.declaration, retold, NAMES], (key, value) =>
      key === 'at' ? undefined : typeof value === 'object' && value ? Object.values(value) : value,
    );
    expect(englishIn(wordsOn(kit).join(' '), own)).toEqual([]);
    expect(overflowOn(kit)).toEqual([]);
  });

  test.each(WITH_PAGES)('has no English and no overflow in %s, and one sheet stays one', async (language) => {
    const kit = makeKit(await orderOf(name, { ...settings, language }));
    expect(wordsOn(kit).join(' ').replace(TITLES, '')).not.toMatch(COMMON);
    expect(overflowOn(kit)).toEqual([]);
    expect(kit.warnings.map(({ code }) => code)).toEqual(original.warnings.map(({ code }) => code));
    if (ONE_SHEETS.includes(settings)) expect(kit.sheets).toHaveLength(1);
  });
});

describe.each(WITH_PAGES)('in %s', (language) => {
  test.each(FILES)('%s is translated, and keeps to its English and its engine', async (file) => {
    expect((await checkPage(await loadPage(`content/${language}/${file}`, ''))).faults).toEqual([]);
  });
});

describe.each(OTHERS.filter((language) => !WITH_PAGES.includes(language)))('in %s, on paper alone', (language) => {
  const folder = mkdtempSync(join(tmpdir(), 'kitpress-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(ORDERS.filter(([name]) => name.startsWith('content/')))('a copy of %s with %j', async (name, settings) => {
    const file = join(folder, 'own.md');
    copyFileSync(name, file);
    const original = englishKit(await orderOf(file, settings));
    const kit = original && makeKit(await orderOf(file, { ...settings, language }));
    expect(kit?.printed.filter(({ inEnglish }) => inEnglish)).toEqual(original && []);
    expect(kit && overflowOn(kit)).toEqual(original && []);
  });
});
