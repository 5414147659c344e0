/** One player's score sheet: its flap, which folds over the bids and carries the rules in brief, and how it shares out its paper. */
import { d, group, path, placed, rect } from '../../../drawing/draw.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { GREY } from '../../../drawing/palette.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Drawing, Shape, Size, TextStyle } from '../../../drawing/shapes.ts';
import { label, paragraph } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { FOLD_LINE, type PrintContext } from '../../../print/part.ts';
import { GREEN, SEATS, walking } from '../art/footprints.ts';
import { shrunk } from '../art/lettering.ts';
import type { Options, RuleOptions } from '../options.ts';
import {
  HEADINGS,
  leastTrackWidth,
  ROUND_COLUMN,
  START_ROW,
  scoreTable,
  type TablePlan,
  tableWidth,
} from './score-table.ts';

/** Between the flap's words and its fold. */
const FLAP_GAP = 2;

interface Note {
  lead: string;
  words: string;
}

/** The rules in brief, or `terse` for a flap with little room. */
function reminder(seat: number, { minBid }: RuleOptions, terse: boolean): Note[] {
  const side = seat ? 'right' : 'left';
  if (terse)
    return [{ lead: 'Fold over your bid', words: `Both pay. The higher moves the coin. Win at the ${side} end.` }];
  return [
    { lead: 'Bid', words: `Write ${minBid ? '1 or more, if you can,' : '0 or more,'} then fold this flap over it.` },
    { lead: 'Show', words: 'Both bids are spent. The higher takes the coin a step their way.' },
    { lead: 'Win', words: `Get the coin to your end, on the ${side}. If you both run out, it’s a draw.` },
  ];
}

const SECOND_FLAP: readonly Note[] = [{ lead: 'Later rounds', words: 'Fold this flap over your bid.' }];

/** The flap's words from the origin down, and the height that they take. */
function flapWords(
  title: string,
  notes: readonly Note[],
  width: number,
  zoom: number,
): { shapes: Shape[]; height: number } {
  const size = pt(9) * zoom;
  const heading = shrunk(title, { x: 0, y: 0, width }, { size: size * 2.4, face: 'display', fill: GREEN }, size, 4);
  const shapes: Shape[] = [...heading.shapes];
  let y = heading.height;
  const add = (words: string, style: TextStyle): void => {
    const lines = paragraph(words, { x: 0, y, width }, style);
    shapes.push(...lines.shapes);
    y += lines.height;
  };
  for (const { lead, words } of notes) {
    y += size * 0.7;
    add(lead, { size, face: 'bold', fill: GREEN });
    add(words, { size });
  }
  return { shapes, height: y };
}

/** A player's prints, wandering up the flap from its foot as far as `top`. */
function flapTrail(seat: number, { width, height }: Size, top: number): Shape[] {
  const length = Math.min(13, width * 0.36);
  const stride = length * 0.95;
  const count = Math.floor((height - top - length * 0.8) / stride);
  const poses = Array.from({ length: count > 1 ? count : 0 }, (_, step) => ({
    x: width / 2 + Math.sin(step * 0.7) * width * 0.14,
    y: height - length * 0.65 - step * stride,
    heading: -90 + Math.cos(step * 0.7) * 15,
  }));
  return [group(walking(seat, poses, length), { saver: 'drop' })];
}

/** A row that a child can write in, and one so tall that more would be waste. */
const LEAST_ROW = 6.9;
const TALLEST_ROW = 16;
const RESULT_ROW = 8;
const TABLE_GAP = 3;
const WRITING_LINE = { stroke: GREY, strokeWidth: 0.2 } as const;

export interface ScoreSheetPlan extends Size, TablePlan {
  /** Two tables stand side by side, each with its flap, where one would be too long. */
  tables: number;
  flap: number;
  /** Whether the flap has room only for the shorter reminder. */
  terse: boolean;
  namesHeight: number;
}

/** "Me" and "Them", each with a symbol and a name or a line to write it on. */
function nameRow(
  seat: number,
  names: readonly string[],
  width: number,
  zoom: number,
): { shapes: Shape[]; height: number } {
  const size = pt(9) * zoom;
  const half = width / 2;
  const halves = [seat, 1 - seat].map((owner, index) => {
    const column = { x: index * half + 6 * zoom, y: 0, width: half - 7.5 * zoom };
    const style = { size: size * (index ? 1.2 : 1.55), face: index ? 'regular' : 'bold' } as const;
    const name = names[owner] && `${index ? 'against ' : ''}${names[owner]}`;
    return { owner, column, prompt: index ? 'Against' : 'Name', name: name && shrunk(name, column, style, size) };
  });
  const height = Math.max(8 * zoom, ...halves.map(({ name }) => (name ? name.height : 0)));
  const y = height / 2;
  const shapes = halves.flatMap(({ owner, column, prompt, name }) => [
    seatSymbol(owner, { x: column.x - 3.6 * zoom, y }, 4.4 * zoom),
    ...(name ? [placed(name.shapes, { y: y - name.height / 2 })] : blank(prompt, column.x, y, column.width, size)),
  ]);
  return { shapes, height };
}

function blank(prompt: string, x: number, y: number, width: number, size: number): Shape[] {
  const from = x + textWidth(prompt, { size }) + 1;
  return [
    label(prompt, { x, y }, { size, anchor: 'start', fill: GREY }),
    path(d`M${from} ${y + size * 0.6}H${x + width}`, WRITING_LINE),
  ];
}

function resultRow(width: number, zoom: number): Shape[] {
  const size = pt(9) * zoom;
  const y = RESULT_ROW * zoom * 0.62;
  const air = Math.min(5 * zoom, width * 0.03);
  let x = 0.2;
  const boxes = ['Won', 'Lost', 'Drew'].flatMap((result) => {
    const box = rect({ x, y: y - size / 2, width: size, height: size }, { ...WRITING_LINE, radius: 0.5 });
    const words = label(result, { x: x + size * 1.3, y }, { size, anchor: 'start' });
    x = words.x + textWidth(result, words) + air;
    return [box, words];
  });
  const from = Math.max(x, width / 2);
  return [...boxes, ...blank('Date', from, y, width - from - 0.2, size)];
}

/** The sheet in `size` with type `zoom` times 9 pt, or nothing if that is too tight to write in. */
export function planSheet(
  options: Options,
  context: PrintContext,
  size: Size,
  zoom: number,
  tables: number,
): ScoreSheetPlan | undefined {
  const share = (size.width - (tables - 1) * TABLE_GAP) / tables;
  const leastTrack = Math.max(leastTrackWidth(options.marks), 18 * zoom);
  const spare = share - (23 + ROUND_COLUMN + 4 * 10.5) * zoom - leastTrack;
  if (spare < 0) return undefined;
  const flap = 23 * zoom + Math.min(spare * 0.26, 14 * zoom);
  const column = 10.5 * zoom + spare * 0.085;
  const track = share - flap - ROUND_COLUMN * zoom - 4 * column;
  const inner = size.width - tables * flap;
  const namesHeight = Math.max(...SEATS.map((seat) => nameRow(seat, context.names, inner, zoom).height));
  const rows = Math.ceil(options.rounds / tables);
  const row = (size.height - namesHeight - (HEADINGS + START_ROW + RESULT_ROW) * zoom) / rows;
  if (row < Math.max(LEAST_ROW, 4.8 * zoom)) return undefined;
  const holds = (terse: boolean): boolean =>
    SEATS.every(
      (seat) =>
        flapWords(context.title, reminder(seat, options, terse), flap - 2 * FLAP_GAP, zoom).height <= size.height,
    );
  const terse = !holds(false);
  if (terse && !holds(true)) return undefined;
  return {
    ...size,
    zoom,
    tables,
    flap,
    terse,
    column,
    track,
    namesHeight,
    rows,
    row: Math.min(row, TALLEST_ROW * zoom),
  };
}

export function drawSheet(
  seat: number,
  options: Options,
  { title, names }: PrintContext,
  plan: ScoreSheetPlan,
): Drawing {
  const { width, height, zoom, tables, flap, namesHeight, rows, row } = plan;
  const panel = { width: flap - 2 * FLAP_GAP, height };
  const flapAt = (x: number, fold: number, heading: string, notes: readonly Note[]): Shape[] => {
    const words = flapWords(heading, notes, panel.width, zoom);
    return [
      placed([...words.shapes, ...flapTrail(seat, panel, words.height)], { x }),
      path(d`M${fold} 0V${height}`, FOLD_LINE),
    ];
  };
  const table = (x: number, first: number, last: number): Shape =>
    placed(scoreTable(options, plan, { seat, first, last, mirrored: first > 1 }), { x, y: namesHeight });
  const inner = width - tables * flap;
  const shapes = [
    ...flapAt(0, flap - FLAP_GAP, title, reminder(seat, options, plan.terse)),
    placed(nameRow(seat, names, inner, zoom).shapes, { x: flap }),
    table(flap, 1, rows),
    ...(tables === 2
      ? [
          table(flap + tableWidth(plan) + TABLE_GAP, rows + 1, options.rounds),
          ...flapAt(width - panel.width, width - flap + FLAP_GAP, '', SECOND_FLAP),
        ]
      : []),
    placed(resultRow(inner, zoom), { x: flap, y: namesHeight + (HEADINGS + START_ROW) * zoom + rows * row }),
  ];
  const alt = `Player ${seat + 1}’s blank score sheet for ${options.rounds} rounds, with a flap to hide each bid.`;
  return { width, height, shapes, alt };
}
