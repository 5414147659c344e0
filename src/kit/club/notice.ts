/** Sheets to pin up: a band with the title on each, some opening words, and tables that flow through columns. */
import { inBatches } from '../../components/cutting.ts';
import { placed, rect, tagged } from '../../drawing/draw.ts';
import { textWidth } from '../../drawing/measure.ts';
import { WHITE } from '../../drawing/palette.ts';
import type { Colour, Drawing, Size, TextStyle } from '../../drawing/shapes.ts';
import { label } from '../../drawing/text.ts';
import { pt } from '../../drawing/units.ts';
import { columnWidth, compose, flow, type Region } from '../../layout/columns.ts';
import { lettering } from '../../layout/fitting.ts';
import { paragraphBoxes } from '../../layout/paragraph.ts';
import {
  type ColumnFrame,
  heightOf,
  kept,
  type LineBox,
  lineBox,
  type Stack,
  spaced,
  unbroken,
} from '../../layout/stack.ts';
import type { PrintContext } from '../../print/part.ts';

const GUTTER = 6;
const BAND_GAP = 4;
const MOST_COLUMNS = 4;

export interface Notice {
  title: string;
  /** What kind of sheet it is. */
  name: string;
  accent: Colour;
}

export function titleBand({ title, name, accent }: Notice, width: number, size: number): Stack {
  const height = Math.min(size * 4, 17);
  const style = { size: height * 0.55, face: 'display', fill: WHITE } as const;
  // A long name for the sheet is set smaller, and leaves the title its room.
  const scale = Math.min(0.7, (width * 0.4) / textWidth(name, style));
  const box = { x: size, y: 1.5, width: width - textWidth(name, style) * scale - 3 * size, height: height - 3 };
  const words = [
    ...lettering(title, box, { ...style, anchor: 'start' }),
    label(name, { x: width - size, y: height / 2 }, { ...style, size: style.size * scale, anchor: 'end' }),
  ];
  const ground = rect({ x: 0.15, y: 0.15, width: width - 0.3, height: height - 0.3 }, { fill: accent });
  return { shapes: [ground, tagged({ role: 'H1' }, words)], height };
}

const bandFor = (notice: Notice, { width }: Size): Stack => titleBand(notice, width, Math.min(pt(12), width / 40));

/** What the band leaves of a sheet. */
export function depthUnder(notice: Notice, area: Size): number {
  return area.height - bandFor(notice, area).height - BAND_GAP;
}

/** Paragraphs, of which the first is bold. */
export function opening(paragraphs: readonly string[], width: number, { largePrint }: PrintContext): LineBox[] {
  const size = pt(largePrint ? 16 : 11.5);
  return paragraphs.flatMap((words, index) => {
    const style: TextStyle = { size, face: index === 0 ? 'bold' : 'regular' };
    return spaced(paragraphBoxes(words, { x: 0, width, tags: [{ role: 'P' }] }, style), size * 0.25);
  });
}

export function noticeSheets(notice: Notice, regions: readonly Region[], area: Size): Drawing[] {
  const band = bandFor(notice, area);
  const grid = { width: area.width, height: depthUnder(notice, area), columns: 1, gutter: GUTTER };
  return flow(regions, grid).map((columns) => ({
    ...area,
    shapes: [...band.shapes, placed(compose(columns), { y: band.height + BAND_GAP })],
    alt: notice.name,
  }));
}

/** A round, or a table's players. */
export interface NoticeBlock {
  heading: string;
  boxes(frame: ColumnFrame, size: number): LineBox[];
}

/** In ems. A longer name takes two lines. */
const LONGEST_NAME = 11;

/** In ems, with a cell's padding: the width that shows these words on a line each. */
export function nameWidth(words: readonly string[]): number {
  return Math.min(LONGEST_NAME, Math.max(...words.map((each) => textWidth(each, { size: 1, face: 'bold' })))) + 0.9;
}

/** Blocks that are `ems` wide, in the largest type that costs no sheet more than the smallest does. */
export function blockSheets(
  notice: Notice,
  paragraphs: readonly string[],
  { blocks, ems }: { blocks: readonly NoticeBlock[]; ems: number },
  context: PrintContext,
): Drawing[] {
  const area = context.areas.upright;
  const depth = depthUnder(notice, area);
  const words = { columns: 1, boxes: opening(paragraphs, area.width, context) };
  function sheetsAt(points: number): Drawing[] {
    const size = pt(points);
    const fitting = Math.max(1, Math.floor((area.width + GUTTER) / (ems * size + GUTTER)));
    const columns = Math.min(fitting, MOST_COLUMNS);
    const frame = { x: 0, width: columnWidth(area.width, columns, GUTTER), tags: [] };
    const style = { size: size * 1.35, face: 'display', fill: notice.accent } as const;
    const set = blocks.map(({ heading, boxes: bodyIn }) => {
      const top = kept(paragraphBoxes(heading, { ...frame, tags: [{ role: 'H2' }] }, style));
      // A block that runs on is headed again, for the eye alone.
      const again = top.map(({ height, fragments }) =>
        lineBox(
          height,
          fragments.map(({ shapes }) => ({ tags: [], shapes })),
        ),
      );
      const body = bodyIn(frame, size).map((box) => ({ ...box, heading: [...again, ...(box.heading ?? [])] }));
      return spaced([...top, ...body], size);
    });
    // Short blocks stand side by side, and are read across. A long one has the columns to itself.
    const areShort = set.every((boxes) => heightOf(boxes) <= depth - heightOf(words.boxes) - size);
    const rows = areShort
      ? inBatches(
          set.map((boxes) => unbroken(boxes, depth)),
          columns,
        ).map((row) => row.flat())
      : set;
    return noticeSheets(notice, [words, ...rows.map((boxes) => ({ columns, boxes }))], area);
  }
  const [least = 0, ...larger] = context.largePrint ? [16, 18, 20] : [10, 11, 11.7, 12.5, 14, 16, 18, 20];
  let best = sheetsAt(least);
  for (const points of larger) {
    if (ems * pt(points) > area.width) break;
    const sheets = sheetsAt(points);
    if (sheets.length <= best.length) best = sheets;
  }
  return best;
}
