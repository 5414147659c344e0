/** What the one-sheet kits share: their sizes of type, and the strip of counters along the foot. */

import scissors from '@iconify-icons/game-icons/scissors';
import { cropped, d, path, placed, readAloud, tagged, use } from '../drawing/draw.ts';
import { iconMotif } from '../drawing/icons.ts';
import { BLACK } from '../drawing/palette.ts';
import type { Drawing, Point, Shape } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { paragraph } from '../layout/paragraph.ts';
import type { Stack } from '../layout/stack.ts';
import { CUT_LINE, type PrintContext } from './part.ts';

/** Between a poster and the cut below it. */
const CUT_GAP = 1.6;
const BLADES = iconMotif(scissors, { fill: BLACK, saver: 'solid' });

/** The sizes to try for a sheet's rules, the largest first. */
export function typeSizes({ largePrint, areas }: PrintContext): number[] {
  return (largePrint ? [16] : [...(areas.upright.width > 240 ? [13, 12, 11] : []), 10, 9.5, 9]).map(pt);
}

/** Artwork cut off at its own edges, and read aloud as one figure. */
export function figureOf(drawing: Drawing): Shape {
  return tagged({ role: 'Figure', alt: drawing.alt }, [cropped(drawing)]);
}

function scissorsAt(centre: Point, size: number): Shape {
  return use(BLADES, { ...centre, scale: size });
}

/**
 * A cut right across the sheet, with rows of counters hanging from it, and at its far end any `spinner`. The note stands
 * beside or below the counters if there is room, and otherwise above the cut.
 */
export function counterEdge(
  rows: readonly Drawing[],
  note: string,
  { areas, largePrint }: PrintContext,
  spinner?: Drawing,
): Drawing {
  const { width } = areas.upright;
  const size = pt(largePrint ? 16 : 9);
  const edge: number = CUT_LINE.strokeWidth;
  const rowsDepth = rows.reduce((sum, row) => sum + row.height - edge, edge);
  const depth = Math.max(rowsDepth, spinner ? spinner.height + 1 : 0);
  const noteIn = (x: number, right: number): Stack => {
    const indent = size * 1.9;
    const { shapes, height } = paragraph(note, { x: x + indent, y: 0, width: right - x - indent }, { size }, 1.17);
    return {
      shapes: [scissorsAt({ x: x + size * 0.7, y: height / 2 }, size * 1.25), tagged({ role: 'P' }, shapes)],
      height,
    };
  };
  const gap = spinner
    ? { x: 0, right: width - spinner.width - size, y: rowsDepth }
    : { x: Math.max(...rows.map((row) => row.width)) + size, right: width, y: 0 };
  const within = gap.right - gap.x > size * 12 ? noteIn(gap.x, gap.right) : undefined;
  const words = within && within.height < depth - gap.y - 1 ? within : noteIn(0, width);
  const top = CUT_GAP + (words === within ? 0 : words.height);
  let y = top;
  const counters = rows.map((row) => {
    y += row.height - edge;
    return placed(readAloud(row), { y: y - row.height + edge });
  });
  const shapes = [
    placed(words.shapes, { y: words === within ? top + (gap.y + depth - words.height) / 2 : CUT_GAP / 2 }),
    ...counters,
    ...(spinner ? [placed(readAloud(spinner), { x: width - spinner.width, y: top + 1 })] : []),
    path(d`M0 ${top + edge / 2}H${width}`, { ...CUT_LINE, sharp: true }),
  ];
  return { width, height: top + depth, shapes, alt: note };
}
