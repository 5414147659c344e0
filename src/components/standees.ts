/** Fold-over standees, of a size that suits the board. */

import { line, placed, rect, use } from '../drawing/draw.ts';
import { inset } from '../drawing/geometry.ts';
import { tint } from '../drawing/palette.ts';
import { seatLook, seatSymbol } from '../drawing/seats.ts';
import type { Colour, Drawing, Motif, Shape, TextStyle } from '../drawing/shapes.ts';
import { fitted, label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { lettering } from '../layout/fitting.ts';
import { CUT_LINE, FOLD_LINE } from '../print/part.ts';
import { message } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import { EDGE, glueLabel } from './cutting.ts';
import type { Illustration } from './illustration.ts';
import { type Players, playerName } from './players.ts';

/** For the head of a sheet of standees and flat counters. */
export const STANDEE_NOTE = message('components.standee-note');

export interface StandeeSize {
  /** The footprint. */
  width: number;
  depth: number;
  /** Each face's height. */
  height: number;
}

/** The footprint's corners stay within a round space, and its width within a token's square on Start. */
export function standeeSize({ space, token }: { space: number; token: number }): StandeeSize {
  const width = Math.min(space * 0.82, token - 1);
  return { width, depth: width * 0.69, height: width * 1.95 };
}

/** Two faces that meet at the top like a tent, on two feet that are glued one over the other. */
export function standee(
  size: StandeeSize,
  front: readonly Shape[],
  back: readonly Shape[],
  alt: string,
  say: Say,
): Drawing {
  const { width, depth, height } = size;
  const length = 2 * (depth + height);
  const shapes = [
    placed(back, { x: width, y: depth + height, rotate: 180 }),
    placed(front, { y: depth + height }),
    glueLabel({ x: width / 2, y: depth / 2 }, width - 1, say),
    ...[depth, depth + height, length - depth].map((y) =>
      line(
        [
          { x: 0, y },
          { x: width, y },
        ],
        FOLD_LINE,
      ),
    ),
    rect({ x: 0, y: 0, width, height: length }, CUT_LINE),
  ];
  return { width: width + 2 * EDGE, height: length + 2 * EDGE, shapes: [placed(shapes, { x: EDGE, y: EDGE })], alt };
}

/** Colour stops short of the folds, so that their lines show. */
export function standeePanel({ width, height }: StandeeSize, fill: Colour, stroke: Colour): Shape {
  const box = inset({ x: 0, y: 0, width, height }, 0.9);
  return rect(box, { fill, stroke, strokeWidth: 0.7, radius: 1.6, saver: 'drop' });
}

function nameStyle(name: string, { width }: StandeeSize, fill: Colour): TextStyle | undefined {
  const style = fitted(name, width - 3, { size: width * 0.2, face: 'bold', fill });
  return style.size >= pt(9) ? style : undefined;
}

/** How the players' standees look. */
export interface StandeeLook {
  size: StandeeSize;
  ink: Colour;
  /** A player's likeness in their colour: one unit across, and centred on the origin. */
  runner(colour: Colour): Motif;
  /** By seat, as far as the players have any. Each takes the runner's place. */
  pictures?: readonly (Illustration | undefined)[];
}

/** Above the name, where there is one: the player's symbol, and their picture or the runner. */
function likeness(seat: number, { size, runner, pictures }: StandeeLook, isNamed: boolean): Shape[] {
  const { width, height } = size;
  const x = width / 2;
  const picture = pictures?.[seat];
  if (!picture) {
    return [
      seatSymbol(seat, { x, y: height * 0.2 }, width * 0.5),
      use(runner(seatLook(seat).colour), { x, y: height * (isNamed ? 0.58 : 0.65), scale: width * 0.8 }),
    ];
  }
  const box = { x: 1.6, y: 1.6, width: width - 3.2, height: height * (isNamed ? 0.6 : 0.7) };
  return [
    ...picture.draw(box, 'cover', 1.2),
    seatSymbol(seat, { x, y: box.y + box.height + width * (isNamed ? 0.13 : 0.22) }, width * (isNamed ? 0.2 : 0.3)),
  ];
}

function seatStandee(seat: number, look: StandeeLook, context: Players): Drawing {
  const { size, ink } = look;
  const { width, height } = size;
  const { colour, name: mark } = seatLook(seat);
  const { say } = context;
  const name = playerName(seat, context);
  const x = width / 2;
  const panel = standeePanel(size, tint(colour, 0.2), colour);
  const style = nameStyle(name, size, ink);
  const front = [
    panel,
    ...likeness(seat, look, !!style),
    ...(style ? [label(name, { x, y: height * 0.875 }, style)] : []),
  ];
  // A name too long to go across the front runs up the back.
  const room = { x: 1.6, y: 1.5, width: height * 0.8 - 1.6, height: width - 3 };
  const back = style
    ? front
    : [
        panel,
        seatSymbol(seat, { x, y: height * 0.125 }, width * 0.26),
        placed(lettering(name, room, { size: width * 0.3, face: 'bold', fill: ink }), { y: height, rotate: -90 }),
      ];
  return standee(size, front, back, say('components.standee-alt', { name, mark }), say);
}

export function seatStandees(players: number, look: StandeeLook, context: Players): Drawing[] {
  return Array.from({ length: players }, (_, seat) => seatStandee(seat, look, context));
}
