/** What makes a long rulebook a book: its contents, and the head of each sheet with its number. */

import { d, path } from '../../drawing/draw.ts';
import { printable, textWidth } from '../../drawing/measure.ts';
import { GREY, tint } from '../../drawing/palette.ts';
import type { Bookmark, Shape } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import { pt } from '../../drawing/units.ts';
import { type Column, type ColumnGrid, compose, flow, type Region } from '../../layout/columns.ts';
import { shortened } from '../../layout/fitting.ts';
import { baselineOf } from '../../layout/paragraph.ts';
import { decorated, kept, type LineBox, spaced, within } from '../../layout/stack.ts';
import { type OutlineEntry, titleOf } from '../page.ts';
import { ruleBox } from './blocks.ts';
import { type Container, indented, type Typography } from './container.ts';
import { rule, titleBoxes } from './headings.ts';
import { linesOf, type Phrase } from './phrases.ts';
import { containersOf } from './regions.ts';

/** Past this many entries, the contents list the main headings alone. */
const MOST_ENTRIES = 90;

/** The main headings, and those next below them if that makes a list that can be taken in. */
function contentsOf(outline: readonly OutlineEntry[]): OutlineEntry[] {
  const upTo = (deepest: number): OutlineEntry[] => outline.filter((each) => each.depth <= deepest && titleOf(each));
  const deepest = upTo(2).length > 1 ? 3 : 4;
  return upTo(upTo(deepest).length > MOST_ENTRIES ? deepest - 1 : deepest);
}

/** `sheets` gives each heading's sheet by its id. The boxes are as high whatever it says. */
function contentsBoxes(
  entries: readonly OutlineEntry[],
  sheets: ReadonlyMap<string, number>,
  container: Container,
): LineBox[] {
  const { size, gap, line, accent, say } = container.typography;
  const right = container.x + container.width;
  const y = baselineOf(line, size);
  const nested = entries.some(({ depth }) => depth > 2);
  const rows = entries.flatMap((entry) => {
    const style = { size, face: nested && entry.depth === 2 ? 'bold' : 'regular', anchor: 'end' } as const;
    const inner = within(indented(container, (entry.depth - 2) * size, 3 * size), { role: 'P' });
    const phrases: Phrase[] = [{ text: titleOf(entry), href: `#${entry.id}`, unmarked: true }];
    const lines = linesOf(phrases, inner, { face: style.face });
    const last = lines.pop();
    const words = last?.fragments[0];
    const [shown] = words?.shapes ?? [];
    if (!last || !words || shown?.kind !== 'text') return [];
    const number = String(sheets.get(entry.id) ?? '');
    const [from, to] = [
      shown.x + textWidth(shown.text, shown) + size * 0.5,
      right - textWidth(number, style) - size * 0.5,
    ];
    const dots = path(d`M${to} ${y - 0.15}H${Math.min(from, to)}`, {
      stroke: tint(accent, 0.7),
      strokeWidth: 0.3,
      dash: [0, size * 0.35],
      saver: 'solid',
    });
    const numbered = {
      ...last,
      fragments: [{ ...words, shapes: [...words.shapes, text(number, { x: right, y }, style)] }],
    };
    return spaced([...kept(lines), decorated(numbered, dots)], style.face === 'bold' ? gap * 0.5 : 0);
  });
  return [...titleBoxes([{ text: say('rules.contents') }], 2, { role: 'H2' }, container), ...rows];
}

export function runningHeadHeight({ line }: Pick<Typography, 'line'>): number {
  return 1.7 * line;
}

/** The title, the section in hand and the sheet's number, each cut short where it must be. */
function runningHead(
  title: string,
  section: string,
  sheet: number,
  { sheetWidth, size: body, line, zoom, accent }: Typography,
): Shape[] {
  const size = Math.max(body * 0.85, pt(9) * zoom);
  const y = baselineOf(line, size);
  const number = text(String(sheet), { x: sheetWidth, y }, { size: body, face: 'bold', fill: accent, anchor: 'end' });
  const right = sheetWidth - textWidth(number.text, number) - body;
  const short = (words: string, x: number, anchor: 'start' | 'end'): Shape => {
    const style = { size, face: 'italic', fill: GREY, anchor } as const;
    return text(shortened(printable(words.slice(0, 200)), right / 2 - size * 0.5, style), { x, y }, style);
  };
  return [
    short(title, 0, 'start'),
    short(section, right, 'end'),
    number,
    rule(0, sheetWidth, line, tint(accent, 0.45)),
  ];
}

function headingsOn(columns: readonly Column[]): Bookmark[] {
  return columns.flatMap(({ boxes }) => boxes.flatMap(({ opens }) => opens ?? []));
}

/** Each sheet's shapes. The contents follow the first region, which is the title block. */
export function bookSheets(
  title: string,
  outline: readonly OutlineEntry[],
  regions: readonly Region[],
  grid: ColumnGrid,
  typography: Typography,
): Shape[][] {
  const { wide, narrow } = containersOf(grid, typography);
  const entries = contentsOf(outline);
  const poured = (numbers: ReadonlyMap<string, number>): Column[][] => {
    const contents = [
      { columns: grid.columns, boxes: contentsBoxes(entries, numbers, narrow) },
      { columns: 1, boxes: [ruleBox(wide, 1)] },
    ];
    return flow(regions.toSpliced(1, 0, ...(entries.length > 2 ? contents : [])), grid, runningHeadHeight(typography));
  };
  const numbers = poured(new Map()).flatMap((sheet, index) =>
    headingsOn(sheet).map(({ id }) => [id, index + 1] as const),
  );
  const mainDepth = entries.filter(({ depth }) => depth === 2).length > 1 ? 2 : 3;
  let section: Bookmark | undefined;
  return poured(new Map(numbers)).map((sheet, index) => {
    const main = headingsOn(sheet).filter(({ depth }) => depth <= mainDepth);
    const inHand = main[0] && sheet[0]?.boxes[0]?.opens === main[0] ? main[0] : section;
    section = main.at(-1) ?? section;
    const head = index ? runningHead(title, inHand?.title ?? '', index + 1, typography) : [];
    return [...head, ...compose(sheet)];
  });
}
