/** The strip at the foot of every sheet: a ruler, what the sheet is, whose work it is, and how to make it again. */
import { group, placed, tagged } from '../drawing/draw.ts';
import { GREY } from '../drawing/palette.ts';
import type { Shape, Size } from '../drawing/shapes.ts';
import { fitted, label, paragraph } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { ruler } from './ruler.ts';

const GAP = 1.6;
const SMALL = { size: pt(6.5), fill: GREY };
const LEADING = 1.14;
const NAME_HEIGHT = 2.9;

export interface Provenance {
  game: string;
  credits: string;
  /** The command that prints this job. */
  command: string;
  /** The longest that the command could be for these settings, so that each part has the same room alone as in a kit. */
  longestCommand: string;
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

export function footFor(width: number, { game, credits, command, longestCommand }: Provenance): Foot {
  const cornerWidth = width >= 170 ? 30 : 0;
  const column = width - (cornerWidth && cornerWidth + 2);
  const scale = ruler(column);
  const nameTop = GAP + scale.height + 0.6;
  const small = (words: string): ReturnType<typeof paragraph> =>
    paragraph(words, { x: 0, y: nameTop + NAME_HEIGHT, width: column }, SMALL, LEADING);
  // Made once and shared, so that a long pad stores them once.
  const smallPrint = small(`${credits} · ${command}`).shapes;
  const height = nameTop + NAME_HEIGHT + small(`${credits} · ${longestCommand}`).height + 0.4;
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
        group(smallPrint),
        ...(corner && cornerWidth ? [placed(corner(cornerSpace), { x: width - cornerWidth, y: GAP })] : []),
      ];
    },
  };
}
