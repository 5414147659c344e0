/** A score pad: a sheet ruled both ways, with names at the top, as many to a page as leave room to write. */
import { d, path, placed } from '../drawing/draw.ts';
import { inset } from '../drawing/geometry.ts';
import { readable, tint } from '../drawing/palette.ts';
import { SEAT_COUNT, seatSymbol } from '../drawing/seats.ts';
import type { Box, Drawing, Shape, Size } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { lettering, SMALLEST } from '../layout/fitting.ts';
import { widthsOf } from '../layout/paragraph.ts';
import type { Run } from '../layout/runs.ts';
import type { TableCell } from '../layout/table.ts';
import { type ItemSample, NoRoom, PENCILS, type PrintContext } from '../print/part.ts';
import { message } from '../text/message.ts';
import { type Component, type ComponentItem, copiesFor } from './component.ts';
import { inBatches } from './cutting.ts';
import { LEAST_TYPE } from './faces.ts';
import type { ComponentOptions, KeysOf } from './formats.ts';
import {
  blankLine,
  CAPTION,
  captionOf,
  type PageShare,
  padPages,
  pageShares,
  sharedPage,
  WRITING_LINE,
} from './pages.ts';
import { leastRow, scoreTable } from './score-table.ts';

type Pad = ComponentItem<KeysOf<'pad'>>;

/** A row's label, and then whatever is printed in its other cells. */
type Line = readonly (readonly Run[])[];

/** In characters. A longer label is a rule, and belongs in the rules. */
const LONGEST_CELL = 120;
/** The least room to write in, in mm: as a pad would like it, and as it can make do with. */
const ROOM = { ample: { row: 9, column: 15 }, least: { row: 0, column: 11 } };
const DEEPEST_ROW = 22;
/** What is tried where the order does not say. */
const PER_PAGE = [4, 2, 1];

function linesOf({ keys, rows }: Pad): Line[] {
  const numbered = Array.from({ length: keys.rounds }, (_, round) => [[{ text: String(round + 1) }]]);
  return [...numbered, ...rows.map(({ others }) => others)];
}

const isTotal = ([label = []]: Line): boolean =>
  label.length > 0 && label.every(({ bold, text }) => bold || !text.trim());

/** A player's symbol, with their name or a line to write it on. */
function playerCell(seat: number, name: string, size: number): TableCell {
  return (box) => {
    const symbol = seat < SEAT_COUNT ? [seatSymbol(seat, { x: box.x + 2.6, y: box.y + 2.6 }, 3)] : [];
    const room = { ...inset(box, 0.7), y: box.y + 4, height: box.height - 4.7 };
    const blank = path(d`M${box.x + 1.5} ${box.y + box.height - 2}h${box.width - 3}`, WRITING_LINE);
    return [...symbol, ...(name ? lettering(name, room, { size: size * 1.1, face: 'bold' }, LEAST_TYPE) : [blank])];
  };
}

/** The title, the date and, where the columns are not the players', a line for a name. */
function headOf(
  pad: Pad,
  width: number,
  size: number,
  { title, say }: PrintContext,
): { shapes: Shape[]; height: number } {
  const small = size * 0.85;
  const depth = size * 2.3;
  const dateWidth = Math.min(width * 0.38, size * 10);
  const style = { size: size * 1.8, face: 'display', fill: readable(pad.accent), anchor: 'start' } as const;
  const shapes = [
    ...lettering(title, { x: 0, y: 0, width: width - dateWidth - 3, height: depth - 1 }, style),
    ...blankLine(say('components.date'), width - dateWidth, depth * 0.5, dateWidth - 0.2, Math.max(SMALLEST, small)),
  ];
  if (pad.headings.length <= 1) return { shapes, height: depth + 1 };
  const name = blankLine(say('components.name'), 0, depth + size, width - 0.2, Math.max(SMALLEST, small));
  return { shapes: [...shapes, ...name], height: depth + size * 2.4 };
}

interface PadSheet extends Drawing {
  /** Where each of its lines is. */
  lines: Box[];
}

/** Nothing, if it would leave less than `room` to write in. Its rows grow to fill any space that has a limit. A `caption` takes the title's place. */
function sheetOf(
  pad: Pad,
  lines: readonly Line[],
  space: Size,
  room: (typeof ROOM)['ample'],
  players: number,
  context: PrintContext,
  caption?: string,
): PadSheet | undefined {
  const { width } = space;
  const { names, largePrint, say } = context;
  const size = pt(largePrint ? 16 : width > 140 && caption === undefined ? 13 : 10.5);
  const [corner = [], ...own] = pad.headings;
  const columnWidths = (column: number) =>
    [pad.headings, ...lines].map((cells) => widthsOf(cells[column] ?? [], { size, face: 'bold' }));
  const widest = (column: number, key: 'least' | 'most'): number =>
    Math.max(...columnWidths(column).map((each) => each[key])) + size;
  const count = own.length || players;
  const leastColumn = Math.max(room.column, ...own.map((_, column) => widest(column + 1, 'least')));
  const labels = Math.max(
    size * 2.4,
    widest(0, 'least'),
    Math.min(widest(0, 'most'), width * 0.42, width - count * leastColumn),
  );
  if (labels + count * leastColumn > width + 1e-6) return undefined;

  const seats = Array.from({ length: players }, (_, seat) => playerCell(seat, names[seat] ?? '', size));
  const content = {
    columns: [
      { width: labels },
      ...Array.from({ length: count }, () => ({ width: (width - labels) / count, anchor: 'middle' as const })),
    ],
    head: [corner, ...(own.length > 0 ? own : seats)],
    rows: lines,
  };
  const accent = readable(pad.accent);
  const rowLook = (row: number) => (isTotal(lines[row] ?? []) ? { wash: tint(pad.accent, 0.14) } : undefined);
  const tableOf = (rowHeight: number) =>
    scoreTable(content, width, {
      size,
      accent,
      headHeight: own.length > 0 ? size * 2 : size * 3.3,
      rowHeight,
      rowLook,
    });
  const head =
    caption === undefined
      ? headOf(pad, width, size, context)
      : { shapes: captionOf(caption, { x: 0, y: 0, width }, accent), height: caption ? CAPTION : 0 };
  const least = Math.max(room.row, leastRow(size / SMALLEST));
  const spare = space.height - head.height - tableOf(least).height;
  if (spare < 0) return undefined;
  const table = tableOf(
    spare === Infinity
      ? Math.max(least, ROOM.ample.row - 1)
      : Math.min(Math.max(least, DEEPEST_ROW), least + spare / lines.length),
  );
  const top = path(d`M0 0.1h${width}`, { stroke: tint(accent, 0.45), strokeWidth: 0.2, sharp: true });
  return {
    width,
    height: head.height + table.height,
    shapes: [...head.shapes, placed([...table.shapes, top], { y: head.height })],
    alt: say('components.pad-alt', { name: pad.name, rows: lines.length, columns: count }),
    lines: table.rows.map((row) => ({ ...row, y: row.y + head.height })),
  };
}

interface PadPlan {
  perPage: number;
  share: PageShare;
  /** One game's. */
  sheets: PadSheet[];
}

/** The most to a page that leave ample room; or else the rows run on over as few sheets as will hold them. */
function planOf(pad: Pad, { perPage, players }: ComponentOptions, context: PrintContext): PadPlan | undefined {
  const lines = linesOf(pad);
  function attempt(each: number, room: (typeof ROOM)['ample'], count: number): PadPlan | undefined {
    const batches = inBatches(lines, Math.ceil(lines.length / count));
    const plans = pageShares(each, context.areas).flatMap((share) => {
      const sheets = batches.map((batch) => sheetOf(pad, batch, share, room, players, context));
      return sheets.every((sheet) => sheet !== undefined) ? { perPage: each, share, sheets } : [];
    });
    // The sheet that leaves least of its share blank, and then the one nearest to the shape of a page.
    const waste = ({ share, sheets }: PadPlan): number =>
      2 -
      (2 * (sheets[0]?.height ?? 0)) / share.height +
      Math.abs(Math.log((share.width / share.height) * Math.SQRT2)) / 4;
    return plans.sort((a, b) => waste(a) - waste(b))[0];
  }
  for (const each of perPage ? [perPage] : PER_PAGE) {
    const plan = attempt(each, ROOM.ample, 1);
    if (plan) return plan;
  }
  for (let count = 1; count <= Math.ceil(lines.length / 3); count++) {
    const plan = attempt(perPage ?? 1, ROOM.least, count);
    if (plan) return plan;
  }
  return undefined;
}

/** The numbered rounds come first, and are no rows of the page's. */
function samplesOf(sheets: readonly PadSheet[], rounds: number): ItemSample[] {
  let row = -rounds;
  return sheets.map((drawing) => {
    const spots = drawing.lines.map((box) => [row++, box] as const).filter(([index]) => index >= 0);
    return { drawing, spots: Object.fromEntries(spots) };
  });
}

export const pad: Component<KeysOf<'pad'>> = {
  check({ headings, rows }, misfit) {
    const isLong = (cell: readonly Run[]): boolean =>
      cell.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_CELL;
    for (const [row, cells] of [headings, ...rows.map(({ others }) => others)].entries()) {
      for (const [column, cell] of cells.entries()) if (isLong(cell)) misfit(row ? row - 1 : undefined, column);
    }
  },
  gives: ({ name }) => message('components.gives.pad', { name }),
  needs: () => [PENCILS],
  draw(item, options, context) {
    const plan = planOf(item, options, context);
    if (!plan) throw new NoRoom(message('components.sheet-too-tight', { largePrint: context.largePrint }), 'paper');
    const { perPage, share, sheets } = plan;
    const [first] = sheets as [PadSheet];
    const pages = options.pages ?? Math.ceil((copiesFor(item.keys, options) * sheets.length) / perPage);
    if (sheets.length > 1) context.warn(message('components.pad-runs-on', { name: item.name, sheets: sheets.length }));
    return {
      kind: 'handout',
      sheets: padPages(sheets, { perPage, pages }, share, context),
      specimen: sheets.length > 1 ? sharedPage(sheets, { ...share, columns: sheets.length }, first.alt) : first,
      fitted: { perPage },
      samples: samplesOf(sheets, item.keys.rounds),
    };
  },
  within: (item, { players }, context, room, caption) =>
    sheetOf(item, linesOf(item), room, ROOM.least, players, context, caption),
};
