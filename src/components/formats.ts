/** What a page may say of each kind of component, and the options that each adds to its kit. Nothing here draws. */
import type { Point, Size } from '../drawing/shapes.ts';
import {
  about,
  automatic,
  type Choice,
  choice,
  type Declared,
  integer,
  labelled,
  length,
  mustBe,
  type Option,
  toggle,
  type Values,
  type ValuesOf,
} from '../options/declare.ts';
import { parseLength } from '../options/length.ts';
import { only } from '../options/read.ts';
import { parseSides } from '../print/paper.ts';
import { listOf, message } from '../text/message.ts';

export const KINDS = ['cards', 'tokens', 'dice', 'pad', 'grid'] as const;
export type ComponentKind = (typeof KINDS)[number];

/** The most that a kit may have. A grid's is to a side, and a die's is of faces. */
export const KIT_LIMITS = { items: 30, cards: 1000, tokens: 1000, dice: 40, pad: 100, grid: 40 } as const;

/** The columns that have a meaning, with their headings. */
export const KIT_COLUMNS = {
  copies: 'Copies',
  square: 'Square',
  name: 'Name',
  picture: 'Picture',
  text: 'Text',
  says: 'Says',
  colour: 'Colour',
  back: 'Back',
} as const;
export type KitColumn = keyof typeof KIT_COLUMNS;

const CARD_SIZES = {
  poker: { width: 63, height: 88 },
  bridge: { width: 57, height: 89 },
  euro: { width: 59, height: 92 },
  mini: { width: 44, height: 68 },
  tarot: { width: 70, height: 120 },
  square: { width: 63, height: 63 },
};
const CARD_NAMES = Object.keys(CARD_SIZES) as (keyof typeof CARD_SIZES)[];
const CARD_SIDES = { min: 25, max: 200 };

/** From a size's name, or from its sides: `88x63mm` lies on its side. */
export function cardSize(size: string): Size | undefined {
  const name = CARD_NAMES.find((each) => each === size);
  const sides = name ? CARD_SIZES[name] : parseSides(size);
  const isSound = (side: number): boolean => side >= CARD_SIDES.min && side <= CARD_SIDES.max;
  return sides && isSound(sides.width) && isSound(sides.height) ? sides : undefined;
}

const CARD_ALLOWED = message('components.card-size.allowed', { names: listOf(CARD_NAMES, 'comma'), ...CARD_SIDES });

const cardSizeKey: Option<string> = {
  ...about('components.card-size'),
  default: 'poker',
  allowed: CARD_ALLOWED,
  control: {
    kind: 'text',
    suggestions: CARD_NAMES.map((value) => ({
      value,
      label: message(`components.card-size.${value}`, CARD_SIZES[value]),
    })),
  },
  format: String,
  parse(typed) {
    const value = typed.trim().toLowerCase();
    return value.length <= 40 && cardSize(value) ? { value } : mustBe(CARD_ALLOWED, typed, CARD_NAMES);
  },
};

const GRID_ALLOWED = message('components.grid-size.allowed', { max: KIT_LIMITS.grid });

const gridSizeKey: Option<{ columns: number; rows: number }> = {
  ...about('components.grid-size'),
  default: { columns: 8, rows: 8 },
  allowed: GRID_ALLOWED,
  control: { kind: 'text', suggestions: [] },
  format: ({ columns, rows }) => `${columns}x${rows}`,
  parse(typed) {
    const [, across, down = across] = /^\s*(\d{1,9})(?: ?(?:x|×|\*|by) ?(\d{1,9}))?\s*$/i.exec(typed) ?? [];
    const value = { columns: Number(across), rows: Number(down) };
    const isSound = Object.values(value).every((side) => side >= 1 && side <= KIT_LIMITS.grid);
    return isSound ? { value } : mustBe(GRID_ALLOWED, typed);
  },
};

const LINES_ALLOWED = message('components.lines.allowed');

/** Each line as the names of the points that it passes through. */
const linesKey: Option<readonly (readonly string[])[]> = {
  ...about('components.lines'),
  default: [],
  allowed: LINES_ALLOWED,
  control: { kind: 'text', suggestions: [] },
  format: (lines) => lines.map((points) => points.join('-')).join(', '),
  parse(typed) {
    const value = typed
      .toLowerCase()
      .split(/[,;]/)
      .filter((each) => each.trim())
      .map((each) => each.split(/[-–]/).map((point) => point.trim()));
    const wrong = value.find(
      (points) => points.length < 2 || !points.every((point) => /^[a-z]{1,2}\d{1,2}$/.test(point)),
    );
    return wrong ? mustBe(LINES_ALLOWED, wrong.join('-')) : { value };
  },
};

const copies = integer({ ...about('components.copies'), min: 1, max: 100, default: 1 });
const secret = toggle(about('components.secret'));

/** The squares of the usual chessboards, for an overlay. */
export const CHESSBOARD_SQUARES: readonly Choice[] = [
  { value: '57.15mm', label: message('components.square.tournament') },
  { value: '44.45mm', label: message('components.square.cloth') },
  { value: '25.4mm', label: message('components.square.travel') },
];

const square = automatic(
  message('components.square.automatic'),
  length({ ...about('components.square'), min: 4, max: 100, default: 30, suggestions: CHESSBOARD_SQUARES }),
);

const MOST_OFFSET = 10;
const OFFSET_ALLOWED = message('components.back-offset.allowed', { max: MOST_OFFSET });

function signedLength(typed: string): number {
  const [, sign = '', amount = ''] = /^\s*([-−+]?)(.*)$/s.exec(typed) ?? [];
  return (parseLength(amount) ?? Number.NaN) * (sign && sign !== '+' ? -1 : 1) + 0;
}

/** Its value is `x,y` in mm. With a semicolon between the two, each may have a decimal comma. */
const backOffset: Option<string> = {
  ...about('components.back-offset'),
  default: '0,0',
  allowed: OFFSET_ALLOWED,
  control: { kind: 'text', suggestions: [] },
  format: String,
  parse(typed) {
    const both = typed.split(typed.includes(';') ? ';' : ',').map(signedLength);
    const isSound = both.length === 2 && both.every((each) => Math.abs(each) <= MOST_OFFSET);
    return isSound ? { value: both.join() } : mustBe(OFFSET_ALLOWED, typed);
  },
};

export function offsetOf(option: string): Point {
  const [x = 0, y = 0] = option.split(',').map(Number);
  return { x, y };
}

export const MOST_PER_PAGE = 12;

const OPTIONS = {
  backs: choice({
    ...about('components.backs'),
    choices: labelled('components.backs', ['fold', 'duplex', 'none']),
    default: 'fold',
  }),
  backOffset,
  perPage: automatic(
    message('components.per-page.automatic'),
    integer({ ...about('components.per-page'), min: 1, max: MOST_PER_PAGE, default: 2 }),
  ),
  pages: automatic(
    message('components.pages.automatic'),
    integer({ ...about('components.pages'), min: 1, max: 500, default: 1 }),
  ),
  square: { ...square, automatic: message('components.square.as-given') },
  style: choice({
    ...about('components.style'),
    choices: labelled('components.style', ['board', 'film', 'corners']),
    default: 'board',
  }),
};

/** A kit has a column of a pad for up to this many players. */
export const MOST_PLAYERS = 8;

/** `usual` is how many a kit is for, unless its order says. */
export function playersOption(usual: number, [min, max]: readonly [number, number]): Option<number> {
  return integer({ ...about('components.players'), min, max, default: usual });
}

export type ComponentOptions = ValuesOf<typeof OPTIONS> & { players: number };

export interface ComponentFormat<Keys = Values> {
  /** Beside these, any item may have `from`, and cards may have `back`. */
  keys: Declared<Keys>;
  columns: readonly KitColumn[];
  /** How many more columns it takes, under any headings. */
  others: number;
  options: readonly (keyof typeof OPTIONS)[];
}

export const FORMATS = {
  cards: {
    keys: { size: cardSizeKey },
    columns: ['copies', 'name', 'picture', 'text', 'colour', 'back'],
    others: 4,
    options: ['backs', 'backOffset'],
  },
  tokens: {
    keys: {
      size: length({ ...about('components.token-size'), min: 8, max: 80, default: 20 }),
      shape: choice({
        ...about('components.shape'),
        choices: labelled('components.shape', ['square', 'round', 'hex', 'standee']),
        aliases: { circle: 'round', hexagon: 'hex' },
        default: 'square',
      }),
    },
    columns: ['copies', 'text', 'picture', 'colour', 'back'],
    others: 0,
    options: ['backs', 'backOffset'],
  },
  dice: { keys: { copies }, columns: ['copies', 'text', 'picture', 'colour'], others: 0, options: [] },
  pad: {
    keys: {
      rounds: integer({
        ...about('components.rounds'),
        min: 1,
        max: KIT_LIMITS.pad,
        zero: message('components.rounds.none'),
        default: 0,
      }),
      copies,
      secret,
    },
    columns: [],
    others: 13,
    options: ['perPage', 'pages'],
  },
  grid: {
    keys: {
      size: gridSizeKey,
      cells: choice({
        ...about('components.cells'),
        choices: labelled('components.cells', ['squares', 'chequered', 'hexes', 'dots', 'points']),
        aliases: { checkered: 'chequered', square: 'squares', hex: 'hexes', hexagons: 'hexes' },
        default: 'squares',
      }),
      square,
      coordinates: toggle(about('components.coordinates')),
      copies,
      secret,
      lines: linesKey,
    },
    columns: ['square', 'says', 'picture', 'colour'],
    others: 0,
    options: ['perPage', 'pages', 'square', 'style'],
  },
} as const satisfies Record<ComponentKind, ComponentFormat>;

export type KeysOf<Kind extends ComponentKind> = ValuesOf<(typeof FORMATS)[Kind]['keys']>;

/** The options of a kit that has these items. */
export function componentOptions(items: readonly { kind: ComponentKind }[]): Declared<Values> {
  const keys = Object.keys(OPTIONS).filter((key) =>
    items.some(({ kind }) => FORMATS[kind].options.some((each) => each === key)),
  );
  return only(OPTIONS, keys) as Declared<Values>;
}
