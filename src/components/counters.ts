/** Flat counters: squares that share their edges, so that a few straight cuts part them all. */
import { d, path, placed, rect, use } from '../drawing/draw.ts';
import { inset } from '../drawing/geometry.ts';
import { BLACK, tint } from '../drawing/palette.ts';
import { largeSymbol, seatLook, seatName } from '../drawing/seats.ts';
import type { Colour, Drawing, Motif, Shape } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { shortened } from '../layout/fitting.ts';
import { CUT_LINE } from '../print/part.ts';
import { listed } from '../text/wording.ts';

export interface Counter {
  name: string;
  colour: Colour;
  /** One unit across, and centred on the origin. */
  emblem: Motif;
}

/** A counter's side: it holds a short name, and leaves the next space clear on the smallest board. */
const SIDE = 17;

export function seatCounters(players: number, names: readonly string[]): Counter[] {
  return Array.from({ length: players }, (_, seat) => {
    const emblem = { shapes: [largeSymbol(seat, { x: 0, y: 0 }, 0.85)] };
    return { name: seatName(seat, names), colour: seatLook(seat).colour, emblem };
  });
}

function face({ name, colour, emblem }: Counter): Shape[] {
  const style = { size: pt(9), face: 'bold', fill: BLACK } as const;
  // Colour stops short of the cut, so that a wandering blade leaves none of a neighbour's.
  const panel = inset({ x: 0, y: 0, width: SIDE, height: SIDE }, 0.7);
  return [
    rect(panel, { fill: tint(colour, 0.25), stroke: colour, strokeWidth: 0.5, radius: 1.6, saver: 'drop' }),
    use(emblem, { x: SIDE / 2, y: SIDE * 0.39, scale: SIDE * 0.56 }),
    label(shortened(name, SIDE - 2.4, style), { x: SIDE / 2, y: SIDE * 0.79 }, style),
  ];
}

export function counterStrip(counters: readonly Counter[]): Drawing {
  const [length, edge] = [counters.length * SIDE, CUT_LINE.strokeWidth / 2];
  const shapes = [
    ...counters.map((counter, index) => placed(face(counter), { x: index * SIDE })),
    ...counters.slice(1).map((_, index) => path(d`M${(index + 1) * SIDE} 0V${SIDE}`, CUT_LINE)),
    rect({ x: 0, y: 0, width: length, height: SIDE }, CUT_LINE),
  ];
  return {
    width: length + 2 * edge,
    height: SIDE + 2 * edge,
    shapes: [placed(shapes, { x: edge, y: edge })],
    alt: `Flat counters for ${listed(
      counters.map(({ name }) => name),
      'and',
    )}.`,
  };
}

/** The counters in order, in as few strips as can be if none is longer than `length`. */
export function counterStrips(counters: readonly Counter[], length: number): Drawing[] {
  const count = Math.floor((length - CUT_LINE.strokeWidth) / SIDE);
  return Array.from({ length: Math.ceil(counters.length / count) }, (_, index) =>
    counterStrip(counters.slice(index * count, (index + 1) * count)),
  );
}
