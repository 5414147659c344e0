import { d, path } from '../drawing/draw.ts';
import { BLACK } from '../drawing/palette.ts';
import type { Shape } from '../drawing/shapes.ts';
import { paragraph, text } from '../drawing/text.ts';
import { MM_PER_INCH, pt } from '../drawing/units.ts';

const HEIGHT = 7.4;
const FIGURES = { size: pt(6), anchor: 'middle' } as const;
/** Room for the 0 at one end, and for the units' names at the other. */
const LEAD = 1;
const TAIL = 9;
const NARROWEST_SENTENCE = 66;

/** Millimetres above one line and inches below it. */
function scales(length: number): Shape[] {
  const middle = HEIGHT / 2;
  const figures: Shape[] = [];
  let ticks = d`M${LEAD} ${middle}h${length}`;
  for (let mm = 0; mm <= length; mm++) {
    ticks += d`M${LEAD + mm} ${middle}v${mm % 10 === 0 ? -1.8 : mm % 5 === 0 ? -1.3 : -0.8}`;
    if (mm % 10 === 0) figures.push(text(String(mm), { x: LEAD + mm, y: middle - 2.1 }, FIGURES));
  }
  const eighths = Math.round(length / MM_PER_INCH) * 8;
  ticks += d`M${LEAD} ${middle}h${(eighths * MM_PER_INCH) / 8}`;
  for (let eighth = 0; eighth <= eighths; eighth++) {
    const x = LEAD + (eighth * MM_PER_INCH) / 8;
    ticks += d`M${x} ${middle}v${eighth % 8 === 0 ? 1.8 : eighth % 4 === 0 ? 1.3 : 0.8}`;
    if (eighth % 8 === 0) figures.push(text(String(eighth / 8), { x, y: middle + 3.6 }, FIGURES));
  }
  const unit = (name: string, y: number): Shape => text(name, { x: LEAD + length + 2.8, y }, { size: FIGURES.size });
  const lines = path(ticks, { stroke: BLACK, strokeWidth: 0.14, sharp: true });
  return [lines, ...figures, unit('mm', middle - 2.1), unit('in', middle + 3.6)];
}

/** The longest ruler that leaves room beside it for what to do if it measures wrong. */
export function ruler(width: number): { shapes: Shape[]; height: number } {
  const length = [100, 80].find((each) => each + TAIL + NARROWEST_SENTENCE <= width) ?? 50;
  const beside = width - length - TAIL >= 30;
  const column = beside
    ? { x: length + TAIL + 1, y: 0, width: width - length - TAIL - 1 }
    : { x: 0, y: HEIGHT + 1, width };
  const words = `If this ruler is not ${length} mm long, print again at 100% (“Actual size”).`;
  const sentence = paragraph(words, column, { size: pt(9) }, 1.16);
  return { shapes: [...scales(length), ...sentence.shapes], height: Math.max(HEIGHT, column.y + sentence.height) };
}
