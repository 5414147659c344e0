/** The strip at the foot of every sheet: a ruler, what the sheet is, whose work it is, and how to make it again. */
import { group, placed, tagged } from '../drawing/draw.ts';
import { GREY } from '../drawing/palette.ts';
import type { Shape, Size } from '../drawing/shapes.ts';
import { fitted, label, type Paragraph, paragraph } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { ruler } from './ruler.ts';

const GAP = 1.6;
const SMALL = pt(6.5);
const LEADING = 1.14;
const NAME_HEIGHT = 2.9;

export interface Provenance {
  game: string;
  credits: string;
  /** The command that prints this job. */
  command: string;
  /** The command that the foot is sized for. It leaves out what must not change the room, such as ink and copies. */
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

export function footFor(width: number, { game, credits, command, sizingCommand }: Provenance): Foot {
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
