/** A parsed rules page, and the ways through it. It is plain data, so that a browser can be sent it and needs no parser. */

import type { Pictures } from '../drawing/pictures.ts';
import type { Colour, Picture } from '../drawing/shapes.ts';
import { MM_PER_INCH } from '../drawing/units.ts';
import type { TextMarks } from '../layout/runs.ts';
import type { Entry } from '../options/read.ts';
import type { OwnWords } from '../text/kit-words.ts';

/** A place in the Markdown file, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

/** A size that a page asks for. A share is of the sheet's width, or of the list, box or cell that holds the picture. */
export interface Extent {
  amount: number;
  unit: 'px' | '%' | 'mm';
}

/** A picture where a page shows it. */
export interface PictureUse {
  src: string;
  width?: Extent;
  height?: Extent;
}

export type { Picture, Pictures };

/** A picture in a sentence that is no higher than this is an icon, and is set as high as the type. */
export const ICON_PIXELS = 128;
export const MM_PER_PIXEL = MM_PER_INCH / 96;

/** `whole` is what 100% is of, in mm. */
export function millimetresOf({ amount, unit }: Extent, whole: number): number {
  return amount * { mm: 1, px: MM_PER_PIXEL, '%': whole / 100 }[unit];
}

/** Text in one style. A "\n" in it is a forced line break. The text is never markup. */
export interface TextRun extends TextMarks {
  text: string;
  at: Place;
  /** A picture in the line, which the text describes. */
  picture?: PictureUse;
  /** An http, https or mailto address, a `#heading`, or a relative path: never a script. */
  href?: string;
}

/** `<!-- if a and not b or c -->` is `[[a, not b], [c]]`. */
export type When = { name: string; not: boolean }[][];

export interface Passage {
  at: Place;
  when?: When;
}

export interface Item extends Passage {
  /** Its own number, where the list does not count up in ones. */
  number?: number;
  /** A footnote's. */
  id?: string;
  blocks: Block[];
}

/** How a list is counted, where that is not in digits: in letters or in Roman numerals, small or capital. */
export type Numerals = 'a' | 'A' | 'i' | 'I';

export interface Row extends Passage {
  cells: TextRun[][];
}

/** `=> Result: player 1 wins` in an example. The name may be left out of the result. */
export interface Claim {
  name: string;
  value: string;
  at: Place;
}

export interface Example extends Passage {
  type: 'example';
  /** Rule options, to be read over the game's defaults. */
  options: Entry[];
  /** As the referee reads it. Its first line is the line after `at`, and claims are left as blank lines. */
  record: string;
  /** The record's first line to show, from 1. Earlier lines only set the scene. */
  showFrom: number;
  claims: Claim[];
}

export interface Variant {
  name: string;
  /** Rule options, to be read over the game's defaults. */
  options: Entry[];
  /** Its whole line. */
  typed: string;
  at: Place;
  /** One for each of the block's `labels`. */
  figures?: string[];
}

export interface Variants extends Passage {
  type: 'variants';
  variants: Variant[];
  /** What each variant's figures measure. Present once `withFigures` has simulated them. */
  labels?: string[];
}

/** `ruling` fills a gap in the original game, `change` departs from it, `callout` and `warning` are boxes with a label, and `note` is any other quotation. */
export type Tone = 'ruling' | 'change' | 'callout' | 'warning' | 'note';

export interface Heading extends Passage {
  type: 'heading';
  /** How it looks: 2 for the page's main headings, 1 for any above them, and up to 7 for those below. */
  level: number;
  /** Its place in the outline, where the title is 1 and no depth is skipped. */
  depth: number;
  id: string;
  runs: TextRun[];
}

/** A heading, or a section by its heading. */
export type OutlineEntry = Omit<Heading, 'type'>;

export type Block =
  | Heading
  | (Passage & { type: 'paragraph'; runs: TextRun[] })
  /** `start` is null for bullets. `notes` are footnotes. */
  | (Passage & { type: 'list'; start: number | null; numerals?: Numerals; notes?: true; items: Item[] })
  | (Passage & { type: 'table'; align: ('left' | 'center' | 'right')[]; head: TextRun[][]; rows: Row[] })
  | (Passage & { type: 'aside'; tone: Tone; blocks: Block[] })
  /** Its text begins on `line`. `fence` is the word after the backticks, or ''. Text that was not written as code has none. */
  | (Passage & { type: 'code'; text: string; line: number; fence?: string })
  | (Passage & PictureUse & { type: 'image'; alt: string; caption?: string })
  /** A line across the text, and the start of a new sheet. */
  | (Passage & { type: 'rule' | 'break' })
  | (Passage & { type: 'diagram'; name: string; alt: string })
  | Example
  | Variants;

export type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>;

export type Role =
  | 'goal'
  | 'components'
  | 'setup'
  | 'playing'
  | 'winning'
  | 'rulings'
  | 'example'
  | 'variants'
  | 'tips'
  | 'credits'
  | 'other';
export type KnownRole = Exclude<Role, 'other'>;

export interface Section extends OutlineEntry {
  title: string;
  role: Role;
  blocks: Block[];
}

/** Where a page gives no colour. */
export const PLAIN_ACCENT: Colour = '#34506b';

/** What a page does not give is empty. */
export interface Front {
  title: string;
  summary: string;
  designer: string;
  year: string;
  /** Words or a web address. */
  source: string;
  /** "2", "2 to 4" */
  players: string;
  /** "10 minutes" */
  time?: string;
  age?: string;
  /** A tag such as "de" or "pt-BR". */
  language?: string;
  /** The accent of its sheets. */
  colour?: Colour;
  components: string[];
}

/** A value of the front matter that is left for another reader: a text, keys with values of their own, or a list. */
export interface FrontValue {
  at: Place;
  text?: string;
  entries?: FrontEntry[];
  items?: FrontValue[];
}

export interface FrontEntry {
  key: string;
  at: Place;
  value: FrontValue;
}

export interface RulesPage {
  front: Front;
  /** From the front matter, in place of those that Kitpress prints. */
  words?: OwnWords;
  /** What stands before the first section. */
  intro: Block[];
  sections: Section[];
  /** The pictures of what it declares, such as a board or cards, which are in none of its blocks. */
  declaredPictures?: (TextRun & { picture: PictureUse })[];
}

export function plainText(runs: readonly Pick<TextRun, 'text'>[]): string {
  return runs.map(({ text }) => text).join('');
}

/** Without the spaces and line breaks at either end. */
export function trimmed(all: readonly TextRun[]): TextRun[] {
  const shows = ({ text, picture }: TextRun): boolean => !!picture || text.trim() !== '';
  const runs = all.slice(Math.max(all.findIndex(shows), 0), all.findLastIndex(shows) + 1);
  return runs.map((run, index) => {
    const indent = index === 0 ? run.text.length - run.text.trimStart().length : 0;
    const text = (index === runs.length - 1 ? run.text.trimEnd() : run.text).slice(indent);
    return text === run.text ? run : { ...run, text, at: { ...run.at, column: run.at.column + indent } };
  });
}

const STYLES = ['bold', 'italic', 'code', 'struck', 'underlined', 'marked', 'script', 'picture', 'href'] as const;

export function haveSameStyle(a: Partial<TextRun>, b: Partial<TextRun>): boolean {
  return STYLES.every((key) => a[key] === b[key]);
}

function within(block: Block): Block[] {
  if (block.type === 'list') return block.items.flatMap(({ blocks }) => blocks);
  return block.type === 'aside' ? block.blocks : [];
}

/** The blocks and all that are nested in them, in reading order. */
export function flatten(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...flatten(within(block))]);
}

export function blocksOf({ intro, sections }: RulesPage): Block[] {
  return flatten([...intro, ...sections.flatMap(({ blocks }) => blocks)]);
}

/** The page's blocks in one list, as they are nested, with each section's heading before its own. */
export function withHeadings({ intro, sections }: RulesPage): Block[] {
  return [
    ...intro,
    ...sections.flatMap(({ blocks, ...heading }): Block[] => [{ type: 'heading', ...heading }, ...blocks]),
  ];
}

/** The page less some of its blocks, wherever they are nested. */
export function withoutBlocks(page: RulesPage, dropped: { has(block: Block): boolean }): RulesPage {
  const kept = (blocks: Block[]): Block[] =>
    blocks.flatMap((block): Block[] => {
      if (block.type === 'aside') return [{ ...block, blocks: kept(block.blocks) }];
      if (block.type === 'list')
        return [{ ...block, items: block.items.map((item) => ({ ...item, blocks: kept(item.blocks) })) }];
      return dropped.has(block) ? [] : [block];
    });
  return {
    ...page,
    intro: kept(page.intro),
    sections: page.sections.map((each) => ({ ...each, blocks: kept(each.blocks) })),
  };
}

/** The runs of every heading, paragraph and cell. */
export function runsIn(page: RulesPage): TextRun[] {
  return [...page.sections, ...blocksOf(page)].flatMap((each) => {
    if ('rows' in each) return [each.head, ...each.rows.map(({ cells }) => cells)].flat(2);
    return 'runs' in each ? each.runs : [];
  });
}

export function picturesIn(page: RulesPage): PictureUse[] {
  return [
    ...blocksOf(page).filter((block) => block.type === 'image'),
    ...[...runsIn(page), ...(page.declaredPictures ?? [])].flatMap(({ picture }) => picture ?? []),
  ];
}

/** The heading of every section and within one, in reading order. */
export function outlineOf({ intro, sections }: RulesPage): OutlineEntry[] {
  const headingsIn = (blocks: Block[]): Heading[] => flatten(blocks).filter((block) => block.type === 'heading');
  return [...headingsIn(intro), ...sections.flatMap((section) => [section, ...headingsIn(section.blocks)])];
}

/** A heading's words, without its pictures and footnotes. */
export function titleOf({ runs }: Pick<Heading, 'runs'>): string {
  const words = runs.filter(({ picture, href }) => !picture && !href?.startsWith('#note:'));
  return (plainText(words).trim() || plainText(runs)).replace(/\s+/g, ' ');
}

/** Whether a section's numbers are those of the game in hand, and not of a story, a variant or a date. */
export function statesRules({ role }: Pick<Section, 'role'>): boolean {
  return !['example', 'variants', 'tips', 'credits'].includes(role);
}
