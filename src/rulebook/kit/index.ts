/** From a page with a `kit` key to its items, with a fault for whatever cannot be read. */
import { copiesIn } from '../../components/component.ts';
import { type KeysOf, KIT_LIMITS } from '../../components/formats.ts';
import { cellNamed } from '../../components/grid-cells.ts';
import { SEAT_COUNT } from '../../drawing/seats.ts';
import { refusal } from '../../text/message.ts';
import { nearest, quoted, shownPath } from '../../text/wording.ts';
import { illustrationOf } from '../cells.ts';
import { lostCharacters } from '../check/characters.ts';
import { advice, type Fault, isError } from '../fault.ts';
import { type Block, outlineOf, plainText, type RulesPage, type TextRun, titleOf } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import { withPictures } from '../pictures/declared.ts';
import { kitFault } from './faults.ts';
import { fileTable, MOST_ROWS, type TableReader } from './file-table.ts';
import { type KitItem, picturesOfItem } from './items.ts';
import { type ListedItem, listedItems } from './listing.ts';
import { backOf, type ItemTable, isOnGrid, lastCell, readRows } from './rows.ts';
import { blocksUnder, columnsMeant, tablesUnder, withoutTables } from './tables.ts';

/** A spinner of fewer faces would have no edges to rest on. */
const FEWEST_FACES = 2;

/** For a page that has no folder, such as a draft. */
const NO_FILES: TableReader = (name) => {
  throw refusal('files.table-missing', { file: shownPath(name) });
};

/** A grid needs no rows, and nor does a pad of numbered rounds. */
const needsRows = ({ kind, keys }: ListedItem): boolean => kind !== 'grid' && !(kind === 'pad' && keys.rounds);

/** Rows that would be printed in the rules, and be missing from the kit. */
function strayFaults({ kind, name }: ListedItem, page: RulesPage, used: ReadonlySet<Block>): Fault[] {
  return blocksUnder(page, name).flatMap((block) => {
    if (block.type === 'paragraph' && /^\|.*\|/.test(plainText(block.runs))) return kitFault('not-a-table', block.at);
    const isRows =
      block.type === 'table' && !used.has(block) && columnsMeant(kind, block.head.map(plainText)).some(Boolean);
    return isRows ? advice(kitFault('table-unlike', block.at, { name: quoted(name) })) : [];
  });
}

function pageTable(item: ListedItem, page: RulesPage, used: Set<Block>, faults: Fault[]): ItemTable | undefined {
  const tables = tablesUnder(page, item.name).filter((table) => !used.has(table));
  const [first] = tables;
  for (const table of tables) used.add(table);
  const strays = strayFaults(item, page, used).slice(0, 1);
  faults.push(...strays);
  if (first) return { head: { cells: first.head, at: first.at }, rows: tables.flatMap(({ rows }) => rows) };
  if (!needsRows(item) || strays.some(isError)) return undefined;
  const near = nearest(item.name, outlineOf(page).map(titleOf)) ?? '';
  const misspelt = !!near && tablesUnder(page, near).length > 0;
  faults.push(kitFault('table-missing', item.at, { name: item.name, misspelt, near: quoted(near) }));
  return undefined;
}

function lineFaults({ kind, keys, given }: ListedItem): Fault[] {
  const at = given.get('lines')?.at;
  if (kind !== 'grid' || !at) return [];
  const grid = keys as KeysOf<'grid'>;
  if (grid.cells !== 'points') return [kitFault('lines-unused', at)];
  const off = grid.lines.flat().find((name) => !isOnGrid(cellNamed(name) ?? { column: 0, row: -1 }, grid));
  return off ? [kitFault('off-grid', at, { cell: off, last: lastCell(grid) })] : [];
}

function itemOf(listed: ListedItem, table: ItemTable | undefined, faults: Fault[]): KitItem {
  const { given, ...item } = listed;
  const typed = given.get('back');
  const back = typed ? backOf([{ text: typed.text ?? '', at: typed.at }]) : null;
  if (typed && !back?.picture?.picture) faults.push(...lostCharacters([{ text: typed.text ?? '', at: typed.at }]));
  faults.push(...lineFaults(listed));
  if (!table) return { ...item, back, signs: {}, columns: [], headings: [], rows: [] };
  const before = faults.length;
  const read = readRows(listed, table, faults);
  const count = copiesIn(read.rows);
  const values = { name: quoted(item.name), kind: item.kind };
  if (faults.length === before && needsRows(listed) && count === 0) faults.push(kitFault('no-rows', item.at, values));
  else if (item.kind === 'dice' && count > 0 && count < FEWEST_FACES)
    faults.push(kitFault('one-face', item.at, values));
  return { ...item, back, signs: {}, ...read };
}

/** Cards and tokens are counted over the whole kit. */
function limitFault(items: readonly KitItem[], item: KitItem): Fault | undefined {
  const { kind, at, keys } = item;
  const together = kind === 'cards' || kind === 'tokens' ? items.filter((each) => each.kind === kind) : [item];
  const count = copiesIn(together.flatMap(({ rows }) => rows)) + Number(keys.rounds ?? 0);
  const most = KIT_LIMITS[kind];
  return kind !== 'grid' && count > most ? kitFault('too-many', at, { what: kind, most }) : undefined;
}

/** A colour keeps one sign all through the kit, as far as there are symbols to go round. */
function signsOf({ rows }: KitItem, earlier: readonly KitItem[]): KitItem['signs'] {
  const colours = [...new Set(rows.flatMap(({ colour }) => colour ?? []))];
  const known: KitItem['signs'] = Object.assign({}, ...earlier.map((item) => item.signs).reverse());
  const signs: KitItem['signs'] = {};
  const lowestBut = (taken: readonly number[]): number => {
    const used = new Set(taken);
    let sign = 0;
    while (used.has(sign)) sign += 1;
    return sign;
  };
  for (const colour of colours.length > 1 ? colours.sort((a, b) => Number(b in known) - Number(a in known)) : []) {
    const own = Object.values(signs);
    const kept = known[colour] ?? lowestBut([...own, ...Object.values(known)]);
    signs[colour] = kept < SEAT_COUNT && !own.includes(kept) ? kept : lowestBut(own);
  }
  return signs;
}

/**
 * The page with its `items` read, and their tables taken out of its prose. `taken` are the ids of the kit's other parts.
 * An item that is past a limit is left out.
 */
export function withItems(
  parsed: ParsedPage,
  taken: readonly string[],
  read: TableReader = NO_FILES,
): ParsedPage & { picture: TextRun | null } {
  const { kit, page } = parsed;
  if (!kit) return { ...parsed, picture: null };
  // Front matter that is read line by line has lost the keys of its items.
  const broken = parsed.faults.find(({ message }) => message.code === 'faults.front-not-yaml');
  if (broken) return { ...parsed, picture: null, faults: [...parsed.faults, kitFault('not-yaml', broken)] };
  const [faults, items, used]: [Fault[], KitItem[], Set<Block>] = [[], [], new Set()];
  for (const listed of listedItems(kit.value, taken, faults)) {
    const table = listed.from ? fileTable(listed, listed.from, read, faults) : pageTable(listed, page, used, faults);
    const isLong = (table?.rows.length ?? 0) > MOST_ROWS;
    const item = itemOf(listed, isLong ? undefined : table, faults);
    const past = isLong
      ? kitFault('too-many', item.at, { what: 'rows', most: MOST_ROWS })
      : limitFault([...items, item], item);
    if (past) faults.push(past);
    else items.push({ ...item, signs: signsOf(item, items) });
  }
  const { text, at = kit.value.at } = kit.picture ?? {};
  const picture = (text && illustrationOf(text, at)) || null;
  if (text && !picture) faults.push(kitFault('not-a-picture', at, { typed: quoted(text) }));
  // A card's name describes its picture.
  const lines = new Set(items.flatMap(({ from, rows }) => (from ? [] : rows.map(({ line }) => line))));
  const earlier = parsed.faults.filter(({ code, line }) => code !== 'image-alt' || !lines.has(line));
  const whole = { ...parsed, page: withoutTables(page, used), items, picture, faults: [...earlier, ...faults] };
  const pictures = items.flatMap((item) => picturesOfItem(item).map(({ run }) => run));
  return withPictures(whole, picture ? [picture, ...pictures] : pictures);
}
