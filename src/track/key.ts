/** The key: the rules in brief, in a panel at the foot of the board. */
import { textWidth } from '../drawing/measure.ts';
import type { Point, Shape, TextStyle } from '../drawing/shapes.ts';
import { bound, label, paragraph } from '../drawing/text.ts';
import { lowest, pt } from '../drawing/units.ts';

export interface KeyEntry {
  heading: string;
  words: string;
  /** A list, set under the words. */
  choices?: readonly string[];
  icon(centre: Point, size: number): Shape[];
}

/** What a panel holds, with its top left corner at the origin. */
export interface Panel {
  shapes: Shape[];
  height: number;
}

/** Entries to set, or whatever else fills a panel of a given width. */
export type Key = readonly KeyEntry[] | ((width: number) => Panel);

const PADDING = { x: 2.8, y: 2.2 };
const GUTTER = 2.8;
const ROW_GAP = 1.6;
const LEADING = 1.17;
/** In ems: an icon, where the heading begins beside it, and where a choice begins beside its bullet. */
const [ICON, HEADING, INDENT] = [1.3, 1.65, 0.7];
/** Columns of more lines than this are hard to read across, so the entries take another row. */
const MOST_LINES = 6;

const headingStyle = (size: number): TextStyle => ({ size: size * 1.05, face: 'bold', anchor: 'start' });

/** An entry, and the narrowest column that holds it on 1 line, on 2 lines and so on. */
interface Measured {
  entry: KeyEntry;
  widths: number[];
}

/** Each word is measured once, since a layout tries many keys. */
function measured(entry: KeyEntry, size: number): Measured {
  const space = textWidth(' ', { size });
  const paragraphs = [entry.words, ...(entry.choices ?? [])].map((words, index) => ({
    indent: index > 0 ? size * INDENT : 0,
    words: bound(words)
      .split(' ')
      .map((word) => textWidth(word, { size }) + space),
  }));
  const linesIn = (width: number): number => {
    let lines = 0;
    for (const { indent, words } of paragraphs) {
      let left = 0;
      for (const word of words) {
        if (word > left) [lines, left] = [lines + 1, width - indent + space];
        left -= word;
      }
    }
    return lines;
  };
  const least = Math.max(size * HEADING + textWidth(entry.heading, headingStyle(size)), size * 6);
  const most = paragraphs.flatMap(({ words }) => words).reduce((sum, word) => sum + word, size * INDENT);
  // To half a millimetre.
  const widths = Array.from({ length: MOST_LINES }, (_, index) =>
    index + 1 < paragraphs.length
      ? Infinity
      : least + lowest(0, Math.ceil(2 * most), (halves) => linesIn(least + halves / 2) <= index + 1) / 2,
  );
  return { entry, widths };
}

interface KeyRow {
  columns: { entry: KeyEntry; width: number }[];
  lines: number;
}

/** Columns that fill `room` on as few lines as can be: wordier entries take wider ones. Nothing, if too many lines. */
function rowOf(entries: readonly Measured[], room: number): KeyRow | undefined {
  for (let lines = 1; lines <= MOST_LINES; lines++) {
    const columns = entries.map(({ entry, widths }) => ({ entry, width: widths[lines - 1] ?? room }));
    const spare = columns.reduce((left, { width }) => left - width - GUTTER, room + GUTTER) / columns.length;
    if (spare >= 0) return { lines, columns: columns.map(({ entry, width }) => ({ entry, width: width + spare })) };
  }
  const [only, second] = entries;
  return only && !second ? { lines: MOST_LINES + 1, columns: [{ entry: only.entry, width: room }] } : undefined;
}

/** Of all the ways to break the entries into rows, the shallowest. A row's heading and gap count as two lines. */
function rowsOf(entries: readonly Measured[], room: number): KeyRow[] {
  const depthOf = (rows: readonly KeyRow[]): number => rows.reduce((sum, { lines }) => sum + lines + 2, 0);
  // Working back from the last entry, so that the best way to set the rest is always known.
  const best: KeyRow[][] = [];
  for (let first = entries.length - 1; first >= 0; first--) {
    const ways = entries.slice(first).flatMap((_, more) => {
      const row = rowOf(entries.slice(first, first + more + 1), room);
      return row ? [[row, ...(best[first + more + 1] ?? [])]] : [];
    });
    best[first] = ways.sort((a, b) => depthOf(a) - depthOf(b))[0] ?? [];
  }
  return best[0] ?? [];
}

function entryAt(entry: KeyEntry, { x, y }: Point, width: number, size: number): { shapes: Shape[]; bottom: number } {
  const middle = y + (size * ICON) / 2;
  const shapes = [
    ...entry.icon({ x: x + (size * ICON) / 2, y: middle }, size * ICON),
    label(entry.heading, { x: x + size * HEADING, y: middle }, headingStyle(size)),
  ];
  let bottom = y + size * ICON + 0.4;
  const set = (words: string, indent: number): number => {
    const lines = paragraph(bound(words), { x: x + indent, y: bottom, width: width - indent }, { size }, LEADING);
    shapes.push(...lines.shapes);
    return lines.height;
  };
  bottom += set(entry.words, 0);
  for (const choice of entry.choices ?? []) {
    set('•', 0);
    bottom += set(choice, size * INDENT);
  }
  return { shapes, bottom };
}

export function keyOf(entries: Key, width: number, largePrint: boolean): Panel {
  if (typeof entries === 'function') return entries(width);
  const size = pt(largePrint ? 12 : width > 240 ? 10 : 9);
  const rows = rowsOf(
    entries.map((entry) => measured(entry, size)),
    width - 2 * PADDING.x,
  );
  const shapes: Shape[] = [];
  let y = PADDING.y;
  for (const { columns } of rows) {
    let [x, bottom] = [PADDING.x, y];
    for (const column of columns) {
      const set = entryAt(column.entry, { x, y }, column.width, size);
      shapes.push(...set.shapes);
      x += column.width + GUTTER;
      bottom = Math.max(bottom, set.bottom);
    }
    y = bottom + ROW_GAP;
  }
  return { shapes, height: y - ROW_GAP + PADDING.y };
}
