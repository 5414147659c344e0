import type { Entry } from '../options/read.ts';

// A parsed rules page. All of it is plain data, so that a browser can be sent it as JSON and needs no parser.

/** A place in the Markdown file, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

/** Text in one style. A "\n" in it is a forced line break. The text is never markup. */
export interface TextRun {
  text: string;
  at: Place;
  bold?: true;
  italic?: true;
  code?: true;
  struck?: true;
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
  blocks: Block[];
}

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

/** `ruling` fills a gap in the original game, `change` departs from it, and `note` is any other quotation. */
export type Tone = 'ruling' | 'change' | 'note';

export type Block =
  | (Passage & { type: 'heading'; depth: 3 | 4; id: string; runs: TextRun[] })
  | (Passage & { type: 'paragraph'; runs: TextRun[] })
  /** `start` is null for bullets. */
  | (Passage & { type: 'list'; start: number | null; items: Item[] })
  | (Passage & { type: 'table'; align: ('left' | 'center' | 'right')[]; head: TextRun[][]; rows: Row[] })
  | (Passage & { type: 'aside'; tone: Tone; blocks: Block[] })
  /** Its text begins on `line`. `fence` is the word after the backticks, or ''. Text that was not written as code has none. */
  | (Passage & { type: 'code'; text: string; line: number; fence?: string })
  | (Passage & { type: 'image'; src: string; alt: string })
  | (Passage & { type: 'diagram'; name: string; alt: string })
  | Example
  | Variants;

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

export interface Section extends Passage {
  id: string;
  title: string;
  role: Role;
  blocks: Block[];
}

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
  components: string[];
}

export interface RulesPage {
  front: Front;
  /** What stands before the first section. */
  intro: Block[];
  sections: Section[];
}

export function plainText(runs: readonly TextRun[]): string {
  return runs.map(({ text }) => text).join('');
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

/** Whether a section's numbers are those of the game in hand, and not of a story, a variant or a date. */
export function statesRules({ role }: Section): boolean {
  return !['example', 'variants', 'tips', 'credits'].includes(role);
}

/** A stretch of prose that is read as one, with the conditions that it stands under, outermost first. */
export interface Prose {
  runs: TextRun[];
  whens: When[];
}

function under(whens: When[], { when }: { when?: When }): When[] {
  return when ? [...whens, when] : whens;
}

/** A row is read across, since one cell may name the rule whose number is in another. */
function across(cells: TextRun[][]): TextRun[] {
  return cells.flatMap((cell) => (cell[0] ? [{ text: '|', at: cell[0].at }, ...cell] : []));
}

export function proseOf(blocks: readonly Block[], outer: When[] = []): Prose[] {
  return blocks.flatMap((block): Prose[] => {
    const whens = under(outer, block);
    switch (block.type) {
      case 'heading':
      case 'paragraph':
        return [{ runs: block.runs, whens }];
      case 'list':
        return block.items.flatMap((item) => proseOf(item.blocks, under(whens, item)));
      case 'aside':
        return proseOf(block.blocks, whens);
      case 'table':
        return [{ cells: block.head, at: block.at }, ...block.rows].map((row) => ({
          runs: across(row.cells),
          whens: under(whens, row),
        }));
      case 'image':
      case 'diagram':
        return [{ runs: [{ text: block.alt, at: { ...block.at, column: block.at.column + '!['.length } }], whens }];
      default:
        return [];
    }
  });
}

export function wordsOf(blocks: readonly Block[]): string {
  return proseOf(blocks)
    .map(({ runs }) => plainText(runs))
    .join('\n');
}

/** Everything on a page that may carry a condition. */
export function conditionalsOf({ intro, sections }: RulesPage): Pick<Block, 'at' | 'when'>[] {
  const blocks = flatten([...intro, ...sections.flatMap((section) => section.blocks)]);
  const parts = blocks.flatMap((block): Pick<Block, 'at' | 'when'>[] =>
    block.type === 'list' ? block.items : block.type === 'table' ? block.rows : [],
  );
  return [...sections, ...blocks, ...parts];
}
