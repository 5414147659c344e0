/** The key: the rules in brief, in a panel at the foot of the board. */
import { textWidth } from '../drawing/measure.ts';
import type { Point, Shape, TextStyle } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { inRows, type PanelTopics } from '../layout/panels.ts';
import { linesWithin, paragraph } from '../layout/paragraph.ts';
import { bound } from '../layout/runs.ts';
import type { Stack } from '../layout/stack.ts';
import { wordsOf } from '../layout/words.ts';

export interface KeyEntry {
  heading: string;
  words: string;
  /** A list, set under the words. */
  choices?: readonly string[];
  icon(centre: Point, size: number): Shape[];
}

/** Entries to set, or whatever else fills a panel of a given width. */
export type Key = readonly KeyEntry[] | ((width: number) => Stack);

const PADDING = { x: 2.8, y: 2.2 };
const GUTTER = 2.8;
const ROW_GAP = 1.6;
const LEADING = 1.17;
/** In ems: an icon, where the heading begins beside it, and where a choice begins beside its bullet. */
const [ICON, HEADING, INDENT] = [1.3, 1.65, 0.7];
/** Columns of more lines than this are hard to read across, so the entries take another row. */
const MOST_LINES = 6;

const headingStyle = (size: number): TextStyle => ({ size: size * 1.05, face: 'bold', anchor: 'start' });

/** Widths are tried to half a millimetre. */
const STEP = 0.5;

/** How many lines an entry takes in a column so many steps wide. */
type LineCounter = (steps: number) => number;

const counters = new WeakMap<KeyEntry, Map<number, LineCounter>>();

/** It remembers its answers, since a layout tries many keys. */
function lineCounter(entry: KeyEntry, size: number): LineCounter {
  const bySize = counters.get(entry) ?? new Map<number, LineCounter>();
  const known = bySize.get(size);
  if (known) return known;
  const paragraphs = [entry.words, ...(entry.choices ?? [])].map((words) => wordsOf(bound(words)));
  const counts: number[] = [];
  const counter: LineCounter = (steps) => {
    counts[steps] ??= paragraphs.reduce((sum, words, index) => {
      const width = steps * STEP - (index > 0 ? size * INDENT : 0);
      const isTooNarrow = words.some((word) => word.width * size > width);
      return sum + (isTooNarrow ? Infinity : linesWithin(words, width, size).length);
    }, 0);
    return counts[steps];
  };
  counters.set(entry, bySize.set(size, counter));
  return counter;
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

export function keyOf(entries: Key, width: number, largePrint: boolean): Stack {
  if (typeof entries === 'function') return entries(width);
  const size = pt(largePrint ? 12 : width > 240 ? 10 : 9);
  const room = (width - 2 * PADDING.x) / STEP;
  const entryOf = (index: number): KeyEntry => entries[index] as KeyEntry;
  const headingWidth = (index: number): number =>
    size * HEADING + textWidth(entryOf(index).heading, headingStyle(size));
  const topics: PanelTopics = {
    count: entries.length,
    room,
    gutter: GUTTER / STEP,
    least: (index) => Math.ceil(Math.max(headingWidth(index), size * 6) / STEP),
    most: Math.floor(room),
    depthOf: ({ from, width: steps }) => lineCounter(entryOf(from), size)(steps),
  };
  const shapes: Shape[] = [];
  let y = PADDING.y;
  // A row's heading and gap count as two lines.
  for (const row of inRows(topics, MOST_LINES, 2)) {
    const set = row.map(({ from, x, width: steps }) =>
      entryAt(entryOf(from), { x: PADDING.x + x * STEP, y }, steps * STEP, size),
    );
    shapes.push(...set.flatMap((each) => each.shapes));
    y = Math.max(...set.map(({ bottom }) => bottom)) + ROW_GAP;
  }
  return { shapes, height: y - ROW_GAP + PADDING.y };
}
