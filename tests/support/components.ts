import { componentOptions, FORMATS, KINDS } from '../../src/components/formats.ts';
import { cellNamed } from '../../src/components/grid-cells.ts';
import { emojiIllustration } from '../../src/components/illustration.ts';
import { COMPONENTS } from '../../src/components/index.ts';
import { sayOfKit } from '../../src/node/words.ts';
import { defaultsOf, requireOptions } from '../../src/options/read.ts';
import { formatFor } from '../../src/print/format.ts';
import { inked } from '../../src/print/ink.ts';
import { printOptions } from '../../src/print/options.ts';
import { sheetsOf } from '../../src/print/sheets.ts';
import { contextFor } from './drawings.ts';
import { english } from './words.ts';

const { syllablesOf } = sayOfKit(undefined, 'en');

/** Words between stars are bold. */
const runsOf = (words = '') =>
  words
    .split('*')
    .flatMap((text, index) => (text ? { text, syllablesOf, ...(index % 2 === 1 && { bold: true }) } : []));
const pictureOf = (picture) => (typeof picture === 'string' ? emojiIllustration(picture) : picture);

/** An item from plain strings. Its keys are as a page would type them, and a back is `{ text, picture }`. */
export function itemOf(kind, name, keys = {}, rows = [], headings = []) {
  const colours = [...new Set(rows.flatMap(({ colour }) => colour ?? []))];
  const showing = ({ text, picture }) => ({ text: runsOf(text), picture: pictureOf(picture) });
  const backs = new Map(rows.map(({ back }) => [back, back && showing(back)]));
  const typed = Object.entries(keys).map(([key, value]) => [key, String(value)]);
  const item = {
    name,
    accent: '#1d5c7a',
    keys: requireOptions(FORMATS[kind].keys, typed).values,
    headings: headings.map(runsOf),
    rows: rows.map((row) => ({
      ...showing(row),
      copies: row.copies ?? 1,
      name: runsOf(row.name),
      colour: row.colour,
      sign: row.colour && colours.length > 1 ? colours.indexOf(row.colour) : undefined,
      back: backs.get(row.back),
      others: (row.others ?? []).map(runsOf),
      cells: (row.cells ?? []).map(cellNamed),
      alt: [row.name, row.text].filter(Boolean).join(' '),
    })),
  };
  return { kind, item };
}

export function optionsWith(options = {}) {
  return { ...defaultsOf(componentOptions(KINDS.map((kind) => ({ kind })))), players: 4, ...options };
}

/** The rows and columns whose words do not fit. */
export function misfitsOf({ kind, item }) {
  const misfits = [];
  COMPONENTS[kind].check(item, (row, column) => misfits.push([row, column]));
  return misfits;
}

/** The items on paper, as a kit of them alone would be. */
export function printedItems(items, options = {}, settings = {}) {
  const print = { ...defaultsOf(printOptions), ...settings };
  const context = contextFor(settings);
  const parts = items.map(({ kind, item }) => ({
    id: item.name,
    label: item.name,
    artwork: inked(COMPONENTS[kind].draw(item, optionsWith(options), context), print.ink),
  }));
  return sheetsOf(parts, formatFor(print, { game: 'A game', settings: '', credits: '', say: english }), print);
}
