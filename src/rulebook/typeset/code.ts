/** Fenced text on a fixed pitch, a character to a cell, so that a board drawn in characters keeps its shape. */

import { textWidth } from '../../drawing/measure.ts';
import type { Shape } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import { pt } from '../../drawing/units.ts';
import { message } from '../../text/message.ts';
import type { Block } from '../page.ts';
import { type Container, type LineBox, lineBox, type Typography } from './boxes.ts';
import { printable } from './glyphs.ts';
import { baselineOf } from './lines.ts';

type Code = Extract<Block, { type: 'code' }>;

/** In ems: a cell's width, and the room on each side of the text. */
const PITCH = 0.6;
export const CODE_PADDING = 0.6;
const LEAST_SIZE = pt(9);
const TAB = 4;
/** A block of more lines than this may run on into the next column. */
const WHOLE_CODE = 20;

function rowsOf({ text: code, line }: Code): string[] {
  return code.split('\n').map((row, index) => {
    const spread = row.split('\t').reduce((left, next) => left + ' '.repeat(TAB - (left.length % TAB)) + next);
    return printable(spread, 'regular', line + index).trimEnd();
  });
}

function longest(rows: readonly string[]): number {
  return rows.reduce((most, { length }) => Math.max(most, length), 1);
}

/** The narrowest column in which no line wraps. */
export function leastCodeWidth(code: Code, { size, zoom }: Typography): number {
  return longest(rowsOf(code)) * PITCH * LEAST_SIZE * zoom + 2 * CODE_PADDING * size;
}

/** The fonts are proportional, so a wide letter is squeezed into its cell. */
function cellOf(character: string, x: number, y: number, size: number): Shape {
  const squeeze = (PITCH * size) / textWidth(character, { size });
  if (squeeze >= 1) return text(character, { x, y }, { size, anchor: 'middle' });
  const shapes = [text(character, { x: 0, y: 0 }, { size, anchor: 'middle' })];
  return { kind: 'group', shapes, transform: [squeeze, 0, 0, 1, x, y] };
}

/** Shrinks to fit the column, and wraps only once it is as small as is allowed. */
export function pitchedLines(code: Code, { x, width, tags, typography }: Container): LineBox[] {
  const rows = rowsOf(code);
  const size = Math.min(typography.size, Math.max(LEAST_SIZE * typography.zoom, width / longest(rows) / PITCH));
  const cells = Math.max(1, Math.floor(width / (PITCH * size) + 1e-6));
  if (longest(rows) > cells) {
    typography.warn(message('code-wraps', { line: code.at.line, most: cells }));
  }
  const lines = rows.flatMap((row) => row.match(new RegExp(`.{1,${cells}}`, 'g')) ?? ['']);
  const height = size * 1.2;
  const y = baselineOf(height, size);
  return lines.map((line, index) => {
    const shapes = [...line].flatMap((character, cell) =>
      character.trim() ? cellOf(character, x + (cell + 0.5) * PITCH * size, y, size) : [],
    );
    return lineBox(height, [{ tags, shapes }], lines.length <= WHOLE_CODE || index === 0);
  });
}
