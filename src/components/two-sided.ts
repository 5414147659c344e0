/** Pieces on whole sheets, each with its back behind it: about a fold, or on the other side of the paper. */
import { d, group, path, placed, tagged, use } from '../drawing/draw.ts';
import type { Placement } from '../drawing/geometry.ts';
import { textWidth } from '../drawing/measure.ts';
import { BLACK } from '../drawing/palette.ts';
import type { Box, Drawing, Point, Shape, Size } from '../drawing/shapes.ts';
import { fitted, label } from '../drawing/text.ts';
import { SMALLEST } from '../layout/fitting.ts';
import { type Areas, FOLD_LINE, type Handout, NoRoom, ORIENTATIONS, type PrintContext } from '../print/part.ts';
import { message } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import {
  altOf,
  blockLayout,
  blocks,
  type CutPiece,
  type Cutter,
  capacityOf,
  cutsAt,
  EDGE,
  frontsAt,
  inBatches,
} from './cutting.ts';
import { type ComponentOptions, offsetOf } from './formats.ts';

/** Between the fronts and their backs, with the fold and its words down its middle. */
const GUTTER = 7;
/** How much of the gutter is kept clear for those words. */
const FOLD_WORDS = 4;
/** The shortest fold that holds its words. */
const SHORTEST_FOLD = 78;
/** A card's own cut line is fine, so that little of it is left on the card. */
const FINE_CUT = 0.12;
const MARK = { gap: 0.8, length: 4 };

/** The line that a sheet is turned over about: where `x` has this value, or `y`. */
interface Mirror {
  axis: keyof Point;
  at: number;
}

/** Where a piece's back must lie to end up behind it, and the same way up. */
function behind({ x, y }: Point, { width }: Size, { axis, at }: Mirror): Placement {
  return axis === 'x' ? { x: 2 * at - x - width, y } : { x: x + width, y: 2 * at - y, rotate: 180 };
}

/** The bleed of every back goes under all the backs, so that it shows only round the outside. */
function backsAt(pieces: readonly CutPiece[], corners: readonly Point[], size: Size, mirror: Mirror): Shape[] {
  const backs = pieces.flatMap(({ back }, index) =>
    back ? { back, place: behind(corners[index] as Point, size, mirror) } : [],
  );
  return [
    ...backs.flatMap(({ back, place }) => (back.bleed ? use(back.bleed, place) : [])),
    ...backs.map(({ back, place }) => use(back, place)),
  ];
}

/** Marks in line with the cuts, outside the block, on each side where `within` leaves room. */
function cutMarks(corners: readonly Point[], { width, height }: Size, within: Box): Shape {
  const xs = [...new Set(corners.flatMap(({ x }) => [x, x + width]))];
  const ys = [...new Set(corners.flatMap(({ y }) => [y, y + height]))];
  const outside = (edges: number[], from: number, to: number): [number, number][] => {
    const [first, last] = [Math.min(...edges), Math.max(...edges)];
    const spans: [number, number][] = [
      [Math.max(from, first - MARK.gap - MARK.length), first - MARK.gap],
      [last + MARK.gap, Math.min(to, last + MARK.gap + MARK.length)],
    ];
    return spans.filter(([start, end]) => end - start > 0.5);
  };
  const marks = [
    ...outside(ys, within.y, within.y + within.height).flatMap(([from, to]) => xs.map((x) => d`M${x} ${from}V${to}`)),
    ...outside(xs, within.x, within.x + within.width).flatMap(([from, to]) => ys.map((y) => d`M${from} ${y}H${to}`)),
  ];
  return path(marks.join(''), { stroke: BLACK, strokeWidth: 0.2, sharp: true });
}

function frontsIn(pieces: readonly CutPiece[], corners: readonly Point[], cutter: Cutter, within: Box): Shape[] {
  const isSquared = cutter.gap === 0 && cutter.stagger === 0;
  const cuts = isSquared
    ? [cutsAt(corners, cutter, FINE_CUT), cutMarks(corners, cutter, within)]
    : [cutsAt(corners, cutter)];
  return [...frontsAt(pieces, corners), ...cuts];
}

function cornersFrom({ x, y }: Point, count: number, columns: number, cutter: Cutter): Point[] {
  return blockLayout(count, columns, cutter).corners.map((corner) => ({ x: x + corner.x, y: y + corner.y }));
}

/** A dashed line along the x axis, broken by what to do with it. */
export function foldLine(length: number, words: string): Shape[] {
  const style = fitted(words, length - 8, { size: SMALLEST });
  const dash = (length - textWidth(words, style)) / 2 - 1.5;
  return [
    path(d`M0 0h${dash}M${length} 0h${-dash}`, FOLD_LINE),
    tagged({ role: 'P' }, [label(words, { x: length / 2, y: 0 }, style)]),
  ];
}

/** The fronts in one half of an area and their backs in the other, both against the fold. */
function folded(
  pieces: readonly CutPiece[],
  columns: number,
  cutter: Cutter,
  area: Size,
  axis: keyof Point,
  say: Say,
): Drawing {
  const { width, height } = area;
  const isUpright = axis === 'x';
  const at = (isUpright ? width : height) / 2;
  const size = blockLayout(pieces.length, columns, cutter);
  const origin = isUpright
    ? { x: at - GUTTER / 2 - size.width, y: (height - size.height) / 2 }
    : { x: (width - size.width) / 2, y: at - GUTTER / 2 - size.height };
  const corners = cornersFrom(origin, pieces.length, columns, cutter);
  const depth = at - FOLD_WORDS / 2;
  const near = isUpright ? { x: 0, y: 0, width: depth, height } : { x: 0, y: 0, width, height: depth };
  const backs = group(backsAt(pieces, corners, cutter, { axis, at }), {
    clip: { ...near, [axis]: at + FOLD_WORDS / 2 },
  });
  const shapes = [
    ...frontsIn(pieces, corners, cutter, near),
    placed(
      foldLine(isUpright ? height : width, say('components.fold-here')),
      isUpright ? { x: at, y: height, rotate: -90 } : { y: at },
    ),
    tagged({ role: 'Figure', alt: say('components.backs-alt') }, [backs]),
  ];
  return { width, height, shapes, alt: altOf(pieces) };
}

/** How the backs are printed. Pieces that have none need nothing. */
export function backsFor(
  pieces: readonly { back?: unknown }[],
  { backs }: ComponentOptions,
): ComponentOptions['backs'] {
  return pieces.some(({ back }) => back) ? backs : 'none';
}

/** In blocks no larger than `room`, which can share a sheet with other things. Any backs are folded. */
export function looseBlocks(
  pieces: readonly CutPiece[],
  cutter: Cutter,
  room: Size,
  options: ComponentOptions,
  say: Say,
): Drawing[] {
  if (backsFor(pieces, options) === 'none') return blocks(pieces, room, cutter);
  const capacity = capacityOf(cutter, { width: room.width - 2 * EDGE, height: (room.height - GUTTER) / 2 - EDGE });
  const columns = Math.max(1, capacity.columns);
  return inBatches(pieces, columns * Math.max(1, capacity.rows)).map((batch) => {
    const { width, height } = blockLayout(batch.length, columns, cutter);
    const area = { width: Math.max(SHORTEST_FOLD, width + 2 * EDGE), height: 2 * (height + EDGE) + GUTTER };
    return folded(batch, columns, cutter, area, 'y', say);
  });
}

/** One way to use a sheet: its area, the room in it for the fronts, and which way it is turned over. */
interface Arrangement {
  area: Size;
  room: Size;
  axis: keyof Point;
}

/** A sheet is turned over about its long edge, which lies across an area that is on its side. */
const flipOf = (orientation: keyof Areas): keyof Point => (orientation === 'upright' ? 'x' : 'y');

/** An offset on the upright sheet, as it is in an area that may be on its side. */
const offsetIn = (axis: keyof Point, { x, y }: Point): Point => (axis === 'x' ? { x, y } : { x: -y, y: x });

function arrangements(backs: ComponentOptions['backs'], offset: Point, areas: Areas): Arrangement[] {
  return ORIENTATIONS.flatMap((orientation): Arrangement[] => {
    const area = areas[orientation];
    const { width, height } = area;
    const axis = flipOf(orientation);
    if (backs === 'none') return [{ area, room: area, axis }];
    if (backs === 'fold') {
      return [
        { area, room: { width, height: (height - GUTTER) / 2 }, axis: 'y' },
        { area, room: { width: (width - GUTTER) / 2, height }, axis: 'x' },
      ];
    }
    // On its side, an area is not in the middle of the paper: the foot takes from one edge, so the other gives up as much.
    const even = axis === 'x' ? height : 2 * height - areas.upright.width;
    const { x, y } = offsetIn(axis, offset);
    return [{ area, room: { width: width - Math.abs(x), height: even - Math.abs(y) }, axis }];
  });
}

/** The fronts' corner and the backs' shift. The fronts keep to the middle unless that would push the backs off the area. */
function duplexPlaces({ area, room, axis }: Arrangement, block: Size, offset: Point, paperWidth: number) {
  const shift = offsetIn(axis, offset);
  const middle = { x: area.width / 2, y: axis === 'x' ? area.height / 2 : paperWidth / 2 };
  const from = (along: keyof Point, side: keyof Size): number => {
    const isTight = block[side] + Math.abs(shift[along]) > room[side];
    return middle[along] - block[side] / 2 + (isTight ? (shift[along] / 2) * (along === axis ? 1 : -1) : 0);
  };
  return { origin: { x: from('x', 'width'), y: from('y', 'height') }, shift, mirror: { axis, at: middle[axis] } };
}

/** As many to a sheet as will go. Throws NoRoom if not even one does. */
export function wholeSheets(
  pieces: readonly CutPiece[],
  cutter: Cutter,
  part: string,
  options: ComponentOptions,
  { areas, say }: PrintContext,
): Handout {
  const backs = backsFor(pieces, options);
  const offset = offsetOf(backs === 'duplex' ? options.backOffset : '0,0');
  const best = arrangements(backs, offset, areas)
    .map((each) => {
      const { columns, rows } = capacityOf(cutter, {
        width: each.room.width - 2 * EDGE,
        height: each.room.height - 2 * EDGE,
      });
      return { ...each, columns, count: columns * rows };
    })
    .reduce((most, next) => (next.count > most.count ? next : most));
  const { area, axis, columns, count } = best;
  if (count === 0)
    throw new NoRoom(message('print.part-too-large', { part }), 'paper', backs === 'fold' ? { backs: 'duplex' } : {});
  const batches = inBatches(pieces, count);
  function shortLast(): Drawing | undefined {
    const [only, second] = looseBlocks(batches.at(-1) ?? [], cutter, areas.upright, options, say);
    return second ? undefined : only;
  }
  const handout = { kind: 'handout', trueSize: true, shallow: backs === 'duplex' ? undefined : [shortLast] } as const;
  if (backs === 'fold')
    return { ...handout, sheets: batches.map((batch) => folded(batch, columns, cutter, area, axis, say)) };

  const block = blockLayout(count, columns, cutter);
  const whole = { x: 0, y: 0, ...area };
  const { origin, shift, mirror } = duplexPlaces(best, block, offset, areas.upright.width);
  const centred = { x: (area.width - block.width) / 2, y: (area.height - block.height) / 2 };
  const cornersOf = ({ length }: readonly CutPiece[]): Point[] =>
    cornersFrom(backs === 'duplex' ? origin : centred, length, columns, cutter);
  const sheets = batches.map((batch) => ({
    ...area,
    shapes: frontsIn(batch, cornersOf(batch), cutter, whole),
    alt: altOf(batch),
  }));
  if (backs === 'none') return { ...handout, sheets };
  const backOf = (batch: readonly CutPiece[]): Drawing => ({
    ...area,
    shapes: [group([placed(backsAt(batch, cornersOf(batch), cutter, mirror), shift)], { clip: whole })],
    alt: say('components.backs-alt'),
  });
  return { ...handout, sheets, backs: batches.map(backOf) };
}
