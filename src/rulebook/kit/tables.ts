/** Which of a page's tables holds an item's rows, and what its columns are for. */
import { type ComponentKind, FORMATS, type KitColumn } from '../../components/formats.ts';
import { sameName } from '../../options/read.ts';
import { keywordsOf } from '../cells.ts';
import { type Block, type BlockOf, flatten, type RulesPage, titleOf, withHeadings, withoutBlocks } from '../page.ts';

/** In lower case and without accents, our own first. A table may be headed in any language that we print in. */
const SPELLINGS: Readonly<Record<KitColumn | 'notes', string>> = {
  copies: 'copies|copy|count|qty|quantity|how many|anzahl|exemplare|exemplaires|quantite|copias|cantidad|kopie|sztuki?',
  square: 'square|squares|cells?|spaces?|felder|feld|cases?|casillas?|pol[ae]',
  name: 'name|title|card|card name|titel|nom|titre|nombre|titulo|nazwa|tytuł',
  picture: 'picture|pictures|images?|photos?|art|icon|emoji|bild|imagen|obraz|obrazek',
  text: 'text|says|words|description|question|front|texte|texto|tekst',
  says: 'says|text|words|label|texte|texto|tekst',
  colour: 'colour|color|farbe|couleur|kolor',
  back: 'back|answer|ruckseite|dos|verso|reverso|dorso|rewers',
  notes: 'notes|note|comments?|notizen|notas|remarques|uwagi',
};

const PATTERNS = new Map(
  Object.entries(SPELLINGS).map(([use, all]) => [use, all.split('|').map((spelling) => new RegExp(`^${spelling}$`))]),
);

function plainHeading(heading: string): string {
  return heading
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}|[:?.]$/gu, '')
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** How far down a column's spellings a plain heading is, or -1. */
function rankAs(use: keyof typeof SPELLINGS, plain: string): number {
  return PATTERNS.get(use)?.findIndex((pattern) => pattern.test(plain)) ?? -1;
}

/** What each heading means to a kind of item. Where two could mean one thing, as Name and Title can, the nearer has it. */
export function columnsMeant(kind: ComponentKind, headings: readonly string[]): (KitColumn | 'notes' | undefined)[] {
  const plain = headings.map(plainHeading);
  const meant: (KitColumn | 'notes' | undefined)[] = plain.map((each) =>
    // To a card, a Note may be one of the scale.
    rankAs('notes', each) >= 0 && !(kind === 'cards' && sameName(each, 'note')) ? 'notes' : undefined,
  );
  for (const use of FORMATS[kind].columns) {
    const ranks = plain.map((each, index) => (meant[index] ? -1 : rankAs(use, each)));
    const best = Math.min(...ranks.filter((rank) => rank >= 0));
    if (ranks.includes(best)) meant[ranks.indexOf(best)] = use;
  }
  return meant;
}

/** How far down a spreadsheet's headings are looked for, below a title. */
const HEAD_ROWS = 20;

/** The first row with the most headings that are `known`, or else the first that is wider than a title. */
export function headingRow(
  rows: readonly { cells: readonly string[] }[],
  kind: ComponentKind,
): { index: number; known: number } {
  const top = rows.slice(0, HEAD_ROWS);
  const counts = top.map(({ cells }) =>
    kind === 'pad' ? 0 : columnsMeant(kind, cells.slice(0, 100)).filter(Boolean).length,
  );
  const known = Math.max(0, ...counts);
  const index = known > 0 ? counts.indexOf(known) : top.findIndex(({ cells }) => cells.findLastIndex(Boolean) > 0);
  return { index: Math.max(0, index), known };
}

/** What a spreadsheet calls a row that adds up those above it. */
export const SUM_LABEL = /^(grand )?(totals?|sum|summe|gesamt|suma|razem)\b/i;

/** A spreadsheet's cell is Markdown already, but may hold what would end a table's cell or row. */
export function cellMarkdown(cell: string): string {
  return cell.replaceAll('|', '\\|').replaceAll('%%', '%\\%').replaceAll('\n', '<br>');
}

const headingsOf = ({ head }: BlockOf<'table'>): string => head.map((cell) => keywordsOf(cell).toLowerCase()).join('|');

/** All that stands under any heading of this name. */
export function blocksUnder(page: RulesPage, name: string): Block[] {
  let level: number | undefined;
  const found = flatten(withHeadings(page)).filter((block) => {
    if (block.type === 'heading' && block.level <= (level ?? Infinity))
      level = sameName(titleOf(block).replace(/:$/, ''), name) ? block.level : undefined;
    return level !== undefined;
  });
  // An opening heading that is the page's title has been taken out of its blocks.
  return !found.some(({ type }) => type === 'table') && sameName(page.front.title, name) ? flatten(page.intro) : found;
}

/** The first table under the heading of this name, and any others there that have its columns, as one for each suit may. */
export function tablesUnder(page: RulesPage, name: string): BlockOf<'table'>[] {
  const found = blocksUnder(page, name).filter((each) => each.type === 'table');
  const columns = found[0] && headingsOf(found[0]);
  return found.filter((each) => headingsOf(each) === columns);
}

/** The page less the tables that make parts, and less each heading that they leave with nothing under it. */
export function withoutTables(page: RulesPage, tables: ReadonlySet<Block>): RulesPage {
  const blocks = flatten(withHeadings(page));
  const emptied = new Set<string>();
  for (const [index, heading] of blocks.entries()) {
    if (heading.type !== 'heading') continue;
    let end = index + 1;
    const isBelow = (each: Block | undefined): boolean => each?.type === 'heading' && each.level > heading.level;
    while (isBelow(blocks[end]) || tables.has(blocks[end] as Block)) end += 1;
    const isClosed = (blocks[end]?.type ?? 'heading') === 'heading';
    if (isClosed && blocks.slice(index, end).some((each) => tables.has(each))) emptied.add(heading.id);
  }
  const left = withoutBlocks(page, {
    has: (block) => tables.has(block) || (block.type === 'heading' && emptied.has(block.id)),
  });
  return { ...left, sections: left.sections.filter(({ id }) => !emptied.has(id)) };
}
