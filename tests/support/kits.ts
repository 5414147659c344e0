import fc from 'fast-check';
import { gameOptions } from '../../src/games/game.ts';
import { games, requireGame } from '../../src/games/index.ts';
import { requireSettings } from '../../src/games/settings.ts';
import { documentOf, makeKit } from '../../src/kit/kit.ts';
import { commandOf, ONE_SHEET, partsOf } from '../../src/kit/order.ts';
import { fonts } from '../../src/node/package.ts';
import { gamePage } from '../../src/node/pages.ts';
import { pdfFile } from '../../src/node/render.ts';
import { printOptions } from '../../src/print/options.ts';
import { renderPdf } from '../../src/render/pdf.ts';
import { Refusal } from '../../src/text/message.ts';
import { english } from './words.ts';

/** An order from settings as they are typed: `await orderFor('axe-man', ['board'], { length: 40, paper: 'letter' })`. */
export async function orderFor(id, parts = [], settings = {}) {
  const game = requireGame(id);
  const entries = Object.entries(settings).map(([name, value]) => [name, String(value)]);
  const { options, own } = requireSettings(game, printOptions, entries);
  return { game, page: PAGES.get(game), parts, options, print: own, say: english };
}

export function pdfOf(order) {
  return pdfFile(documentOf(makeKit(order), order), order.print);
}

const PAGES = new Map(await Promise.all(games.map(async (game) => [game, await gamePage(game)])));
const WORDS = fc.string({ unit: fc.constantFrom(...'WMil <&"\'ΩωЖжé'), maxLength: 24, size: 'max' });
const LENGTHS = fc.integer({ min: 0, max: 8000 }).map((hundredths) => `${hundredths / 100}mm`);

/** What a user might type for an option, by its kind. */
function anyText({ control }) {
  if (control.kind === 'integer') {
    const { min, max } = control;
    return fc
      .oneof(fc.constantFrom(min, max), fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, 60) }))
      .map(String);
  }
  if (control.kind === 'choice') return fc.constantFrom(...control.choices.map(({ value }) => value));
  return control.kind === 'switch' ? fc.constantFrom('yes', 'no') : LENGTHS;
}

const PRINT_TEXTS = {
  paper: fc.oneof(
    fc.constantFrom('a4', 'letter', 'a5', 'a3', 'legal', 'tabloid'),
    fc.tuple(fc.integer({ min: 100, max: 500 }), fc.integer({ min: 100, max: 700 })).map((sides) => sides.join('x')),
  ),
  margin: fc.nat(30).map(String),
  title: fc.array(WORDS, { maxLength: 2 }).map((words) => words.join(' ')),
  names: fc.array(WORDS, { maxLength: 8 }).map(String),
  copies: fc.constantFrom('1', '2'),
  // Mostly none, since a results sheet takes thousands of simulated games.
  group: fc.constantFrom('auto', 'auto', 'auto', 'auto', 'auto', '9'),
  tournament: fc.constantFrom('auto', 'auto', 'auto', 'auto', 'auto', '2'),
};

/** Any game, any parts and any options, each of which is acceptable on its own. `fixed` holds settings as typed. */
export function anyOrder(fixed = {}) {
  return fc.constantFrom(...games).chain((game) => {
    const declared = { ...gameOptions(game), ...printOptions };
    const texts = Object.entries(declared).map(([key, option]) => [key, PRINT_TEXTS[key] ?? anyText(option)]);
    const settings = fc.record(Object.fromEntries(texts), { requiredKeys: [] });
    const ids = [ONE_SHEET, ...partsOf(game, { group: 2 })].map(({ id }) => id);
    return fc.tuple(fc.subarray(ids), settings).map(([named, typed]) => {
      const entries = Object.entries({ ...typed, ...fixed }).filter(
        ([key, text]) => 'value' in declared[key].parse(text),
      );
      const { options, own } = requireSettings(game, printOptions, entries);
      const parts = partsOf(game, own).flatMap(({ id }) => (named.includes(id) ? id : []));
      const order = { game, page: PAGES.get(game), parts, options, print: own, say: english };
      return Object.defineProperty(order, fc.toStringMethod, { value: () => commandOf(order) });
    });
  });
}

/** The kit, or nothing if the order is refused, as long as the refusal says what to change. */
export function kitUnlessRefused(order) {
  try {
    return makeKit(order);
  } catch (error) {
    if (error instanceof Refusal && error.option) return undefined;
    throw error;
  }
}

/** Titles and names of every length, the widest letters included. */
export const OWN_WORDS = [
  { title: 'W'.repeat(60), names: Array(4).fill('Щ'.repeat(24)) },
  {
    title: 'Class 4B’s grand summer championship of the whole wide world',
    names: ['Αλέξανδρος Παπαδόπουλος', 'Mary-Jane'],
  },
  { title: 'I', names: ['I', 'O', 'U', 'Y'] },
];

/** How many sheets an order takes, or the code of its refusal. */
export async function sheetsFor(id, parts, settings) {
  const order = { ...(await orderFor(id, parts, settings)), site: 'https://example.org/' };
  try {
    return makeKit(order).sheets.length;
  } catch (error) {
    if (error instanceof Refusal) return error.reason.code;
    throw error;
  }
}

/** One drawing on a page of its own size. */
export function pdfOfDrawing(drawing) {
  return renderPdf(
    { title: 'Test', subject: '', language: 'en', cmyk: false, sheets: [{ ...drawing, bookmarks: [] }] },
    fonts,
  );
}
