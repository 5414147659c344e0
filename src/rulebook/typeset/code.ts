/** Fenced text on a fixed pitch, so that a board drawn in characters keeps its shape. */
import { charactersOf, fontRuns, printable, textWidth } from '../../drawing/measure.ts';
import type { Shape } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import { pt } from '../../drawing/units.ts';
import { baselineOf } from '../../layout/paragraph.ts';
import { type LineBox, lineBox } from '../../layout/stack.ts';
import { message, optionNamed } from '../../text/message.ts';
import type { BlockOf } from '../page.ts';
import type { Container, Typography } from './container.ts';

type Code = BlockOf<'code'>;

/** In ems: a cell's width, a row's height, at which the lines of a box meet, and the room on each side of the text. */
const PITCH = textWidth('0', { size: 1, face: 'mono' });
const LEADING = 1.17;
export const CODE_PADDING = 0.6;
const LEAST_SIZE = pt(9);
const TAB = 4;

/** A character to a cell. An emoji has two, as in an editor, and the second is empty. */
function cellsOf(row: string): string[] {
  const cells: string[] = [];
  for (const [index, words] of row.split('\t').entries()) {
    if (index) cells.push(...' '.repeat(TAB - (cells.length % TAB)));
    for (const { font, text: run } of fontRuns(printable(words), 'mono')) {
      for (const character of charactersOf(run)) cells.push(character, ...(font === 'emoji' ? [''] : []));
    }
  }
  return cells;
}

function rowsOf({ text: code }: Code): string[][] {
  return code.split('\n').map((row) => cellsOf(row.trimEnd()));
}

function longest(rows: readonly string[][]): number {
  return rows.reduce((most, { length }) => Math.max(most, length), 1);
}

/** The narrowest column in which no line wraps. */
export function leastCodeWidth(code: Code, { size, zoom }: Typography): number {
  return longest(rowsOf(code)) * PITCH * LEAST_SIZE * zoom + 2 * CODE_PADDING * size;
}

/** At a space, if there is one in the line's second half. */
function wrapped(row: readonly string[], most: number): string[][] {
  const lines: string[][] = [];
  for (let from = 0; from < row.length || lines.length === 0; ) {
    const line = row.slice(from, from + most);
    const space = from + most < row.length ? line.lastIndexOf(' ') : -1;
    const length = space > most / 2 ? space + 1 : most;
    lines.push(line.slice(0, length));
    from += length;
  }
  return lines;
}

/** A character from another font is squeezed into its cells, so that the rest of the row stays in step. */
function rowShapes(cells: readonly string[], x: number, y: number, size: number): Shape[] {
  const shapes: Shape[] = [];
  let column = 0;
  for (const { font, text: run } of fontRuns(cells.join(''), 'mono')) {
    const room = (font === 'emoji' ? 2 : 1) * PITCH * size;
    if (font === 'mono') {
      const indent = run.length - run.trimStart().length;
      if (run.trim()) shapes.push(text(run.trim(), { x: x + (column + indent) * room, y }, { size, face: 'mono' }));
      column += run.length;
      continue;
    }
    for (const character of charactersOf(run)) {
      const squeeze = Math.min(1, room / textWidth(character, { size, face: 'mono' }));
      const glyph = text(character, { x: 0, y: 0 }, { size, face: 'mono', anchor: 'middle' });
      shapes.push({
        kind: 'group',
        shapes: [glyph],
        transform: [squeeze, 0, 0, 1, x + column * PITCH * size + room / 2, y],
      });
      column += font === 'emoji' ? 2 : 1;
    }
  }
  return shapes;
}

/** Shrinks to fit the column, and wraps only once it is as small as is allowed. */
export function codeLines(code: Code, { x, width, tags, typography }: Container): LineBox[] {
  const rows = rowsOf(code);
  const size = Math.min(typography.size, Math.max(LEAST_SIZE * typography.zoom, width / longest(rows) / PITCH));
  const most = Math.max(1, Math.floor(width / (PITCH * size) + 1e-6));
  if (longest(rows) > most)
    typography.warn(message('rules.code-wraps', { line: code.at.line, most, paper: optionNamed('paper') }));
  const height = size * LEADING;
  return rows
    .flatMap((row) => wrapped(row, most))
    .map((cells, index) =>
      lineBox(height, [{ tags, shapes: rowShapes(cells, x, baselineOf(height, size), size) }], index === 0),
    );
}
