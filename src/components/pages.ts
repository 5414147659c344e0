/** Small sheets that share a page, and the pages of a pad. */
import { d, path, placed } from '../drawing/draw.ts';
import { textWidth } from '../drawing/measure.ts';
import { BLACK } from '../drawing/palette.ts';
import type { Colour, Drawing, Point, Shape, Size } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { lettering } from '../layout/fitting.ts';
import { type Areas, CUT_LINE, type PrintContext } from '../print/part.ts';
import { message } from '../text/message.ts';

/** Between two sheets, with the cut down its middle. */
const GUTTER = 7;

/** The size of each sheet on a page, and how many stand in a row. */
export interface PageShare extends Size {
  columns: number;
}

/** Every way to share a page among `perPage` sheets. */
export function pageShares(perPage: number, { upright, turned }: Areas): PageShare[] {
  const counts = Array.from({ length: perPage }, (_, fewer) => perPage - fewer).filter((each) => perPage % each === 0);
  return [upright, turned].flatMap(({ width, height }) =>
    counts.map((columns) => ({
      columns,
      width: (width + GUTTER) / columns - GUTTER,
      height: (height + GUTTER) / (perPage / columns) - GUTTER,
    })),
  );
}

/** Sheets in rows, each in the middle of its share, with the lines to cut them apart. */
export function sharedPage(sheets: readonly Drawing[], share: PageShare, alt: string): Drawing {
  const { columns } = share;
  const rows = Math.ceil(sheets.length / columns);
  const [across, down] = [share.width + GUTTER, share.height + GUTTER];
  const [width, height] = [columns * across - GUTTER, rows * down - GUTTER];
  const between = (count: number, step: number): number[] =>
    Array.from({ length: count - 1 }, (_, index) => (index + 1) * step - GUTTER / 2);
  const cuts = [
    ...between(columns, across).map((x) => d`M${x} 0v${height}`),
    ...between(rows, down).map((y) => d`M0 ${y}h${width}`),
  ];
  const shapes = sheets.map((sheet, index) =>
    placed(sheet.shapes, {
      x: (index % columns) * across + (share.width - sheet.width) / 2,
      y: Math.floor(index / columns) * down + (share.height - sheet.height) / 2,
    }),
  );
  return { width, height, shapes: [...shapes, path(cuts.join(''), { ...CUT_LINE, sharp: true })], alt };
}

/** The pages that hold `sheets` over and over: `pages` of them, or as many as it takes to hold each once. */
export function padPages(
  sheets: readonly Drawing[],
  { perPage, pages }: { perPage: number; pages: number | null },
  share: PageShare,
  { say, warn }: PrintContext,
): Drawing[] {
  const designs = Array.from({ length: Math.ceil(sheets.length / perPage) }, (_, page) => {
    const own = Array.from(
      { length: perPage },
      (_, index) => sheets[(page * perPage + index) % sheets.length] as Drawing,
    );
    const first = own[0] as Drawing;
    return perPage === 1
      ? first
      : sharedPage(own, share, say('components.page-alt', { count: perPage, first: first.alt }));
  });
  const asked = pages ?? designs.length;
  if (asked < designs.length) warn(message('components.pad-lengthened', { asked, pages: designs.length }));
  return Array.from(
    { length: Math.max(asked, designs.length) },
    (_, page) => designs[page % designs.length] as Drawing,
  );
}

/** The depth of the name above a small grid or pad. */
export const CAPTION = 6;

export function captionOf(name: string, head: Point & { width: number }, fill: Colour): Shape[] {
  return lettering(name, { ...head, height: CAPTION - 1 }, { size: pt(12), face: 'display', fill, anchor: 'start' });
}

export const WRITING_LINE = { stroke: BLACK, strokeWidth: 0.15 } as const;

/** A prompt, and a line after it to write on. */
export function blankLine(prompt: string, x: number, y: number, width: number, size: number): Shape[] {
  const from = x + textWidth(prompt, { size }) + 1;
  return [
    label(prompt, { x, y }, { size, anchor: 'start' }),
    path(d`M${from} ${y + size * 0.6}H${x + width}`, WRITING_LINE),
  ];
}
