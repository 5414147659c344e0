import { d, group, path, placed, tagged } from '../drawing/draw.ts';
import { BLACK, GREY } from '../drawing/palette.ts';
import type { Shape, Size } from '../drawing/shapes.ts';
import { fitted, label, type Paragraph, paragraph, text } from '../drawing/text.ts';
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

/** The strip at the foot of every sheet: a ruler, what the sheet is, whose work it is, and how to make it again. */

const GAP = 1.6;
const SMALL = pt(6.5);
const LEADING = 1.14;
const NAME_HEIGHT = 2.9;

export interface FootText {
  game: string;
  credits: string;
  /** The command that prints this job. */
  command: string;
  /** The command that the foot is sized for. It leaves out what must not change the area, such as ink and copies. */
  sizingCommand: string;
}

export interface SheetDetails {
  /** "Board · sheet 2 of 5" */
  name: string;
  trueSize: boolean;
  /** What stands in the corner beside the text, given the space there. */
  corner?: (space: Size) => Shape[];
}

export interface Foot {
  height: number;
  cornerSpace: Size;
  /** With its top left corner at the origin. */
  draw(details: SheetDetails): Shape[];
}

export function footFor(width: number, { game, credits, command, sizingCommand }: FootText): Foot {
  const cornerWidth = width >= 170 ? 30 : 0;
  const column = width - (cornerWidth && cornerWidth + 2);
  const scale = ruler(column);
  const nameTop = GAP + scale.height + 0.6;
  const small = (words: string, size = SMALL): Paragraph =>
    paragraph(
      `${credits} · ${words}`,
      { x: 0, y: nameTop + NAME_HEIGHT, width: column },
      { size, fill: GREY },
      LEADING,
    );
  const depth = small(sizingCommand).height;
  // Made once and shared, so that a long pad stores it once.
  let smallPrint = small(command);
  for (let size = SMALL; smallPrint.height > depth; size *= 0.96) smallPrint = small(command, size);
  const height = nameTop + NAME_HEIGHT + depth + 0.4;
  const cornerSpace = { width: cornerWidth, height: height - GAP };
  return {
    height,
    cornerSpace,
    draw({ name, trueSize, corner }) {
      const words = `${game} · ${name}`;
      const style = fitted(words, column, { size: pt(7), face: 'bold', anchor: 'start' });
      return [
        ...(trueSize ? [placed(scale.shapes, { y: GAP })] : []),
        tagged({ role: 'P' }, [label(words, { x: 0, y: nameTop + NAME_HEIGHT / 2 }, style)]),
        group(smallPrint.shapes),
        ...(corner && cornerWidth ? [placed(corner(cornerSpace), { x: width - cornerWidth, y: GAP })] : []),
      ];
    },
  };
}
