/** The players' flat counters, each with a name. */

import { rect, use } from '../drawing/draw.ts';
import { inset } from '../drawing/geometry.ts';
import { textWidth } from '../drawing/measure.ts';
import { tint } from '../drawing/palette.ts';
import { largeSymbol, seatLook } from '../drawing/seats.ts';
import type { Colour, Drawing, Motif, Shape, TextStyle } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { lettering, SMALLEST, shrunk } from '../layout/fitting.ts';
import type { PrintContext } from '../print/part.ts';
import { message } from '../text/message.ts';
import { blocks, type CutPiece, rectangles } from './cutting.ts';
import type { Illustration } from './illustration.ts';
import { type Players, playerName } from './players.ts';

export interface Counter {
  name: string;
  colour: Colour;
  /** One unit across, and centred on the origin. */
  emblem: Motif;
}

/** A counter's side: it leaves the next space clear on the smallest board. */
const SIDE = 17;
const CUTTER = rectangles({ width: SIDE, height: SIDE });
const NAME_WIDTH = SIDE - 2.2;
/** A counter is known by its emblem, so its name may be smaller than what a player must read. */
const SMALLEST_NAME = pt(7);
/** A name of one word is better smaller still than broken, with its last letter on a line of its own. */
const SMALLEST_WORD = pt(6);

/** A player's picture, with their symbol on its corner. */
function portrait(seat: number, picture: Illustration): Motif {
  const box = { x: -0.53, y: -0.53, width: 1.06, height: 1.06 };
  return {
    shapes: [...picture.draw(box, 'cover', 0.12), largeSymbol(seat, { x: 0.54, y: -0.34 }, 0.36)],
  };
}

/** `pictures` are by seat, as far as the players have any. */
export function seatCounters(
  players: number,
  context: Players,
  pictures: readonly (Illustration | undefined)[] = [],
): Counter[] {
  return Array.from({ length: players }, (_, seat) => {
    const picture = pictures[seat];
    const emblem = picture ? portrait(seat, picture) : { shapes: [largeSymbol(seat, { x: 0, y: 0 }, 0.85)] };
    return { name: playerName(seat, context), colour: seatLook(seat).colour, emblem };
  });
}

function oneLineStyle(name: string): TextStyle | undefined {
  return shrunk(SMALLEST, /[ -]/.test(name) ? SMALLEST_NAME : SMALLEST_WORD, (size) =>
    (['bold', 'regular'] as const)
      .map((face) => ({ size, face }))
      .find((style) => textWidth(name, style) <= NAME_WIDTH),
  );
}

/** A name that is too long for one line takes two, and some of the emblem's room. */
function face({ name, colour, emblem }: Counter, warn: PrintContext['warn']): Shape[] {
  const x = SIDE / 2;
  // Colour stops short of the cut, so that a wandering blade leaves none of a neighbour's.
  const box = inset({ x: 0, y: 0, width: SIDE, height: SIDE }, 0.7);
  const panel = rect(box, { fill: tint(colour, 0.25), stroke: colour, strokeWidth: 0.5, radius: 1.6, saver: 'drop' });
  const style = oneLineStyle(name);
  if (style)
    return [panel, use(emblem, { x, y: SIDE * 0.39, scale: SIDE * 0.56 }), label(name, { x, y: SIDE * 0.8 }, style)];
  const room = { x: x - NAME_WIDTH / 2, y: SIDE - 6.6, width: NAME_WIDTH, height: 5.2 };
  const lines = lettering(name, room, { size: SMALLEST_NAME, face: 'bold' }, SMALLEST_NAME);
  const printed = lines.map(({ text }) => text).join('');
  if (printed.replace(/\s/g, '') !== name.replace(/\s/g, '')) warn(message('components.name-cut', { name }));
  return [panel, use(emblem, { x, y: SIDE * 0.33, scale: SIDE * 0.45 }), ...lines];
}

/** The counters in order, in as few strips as can be if none is longer than `length`. */
export function counterStrips(
  counters: readonly Counter[],
  length: number,
  { say, warn }: Pick<PrintContext, 'say' | 'warn'>,
): Drawing[] {
  const pieces = counters.map(
    (counter): CutPiece => ({
      front: { shapes: face(counter, warn) },
      alt: say('components.counter-alt', { name: counter.name }),
    }),
  );
  return blocks(pieces, { width: length, height: 0 }, CUTTER);
}
