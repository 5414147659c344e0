/** The overlay as one drawing: a whole board, or only its markings. */

import { boundsOf } from '../../../drawing/bounds.ts';
import { line, placed } from '../../../drawing/draw.ts';
import { matrixOf, transformBox } from '../../../drawing/geometry.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Shape } from '../../../drawing/shapes.ts';
import type { Board, PrintContext } from '../../../print/part.ts';
import { refusal } from '../../../text/message.ts';
import { listed } from '../../../text/wording.ts';
import { LAPIS } from '../art/colours.ts';
import { boxOf, CORNERS, chequers, SQUARES } from '../art/field.ts';
import { homes, SIDE, squareName } from '../engine/board.ts';
import type { Options } from '../options.ts';
import { type Frame, outlineOf, plansFor, seamsClearOf } from './frame.ts';
import { cornerMarks } from './marks.ts';
import { allCoordinates, stonework } from './surround.ts';
import { paintedWall } from './wall.ts';

/** The field's edge, with a tick at each square, to line the film up by. The middle stays blank and needs no sheet. */
function registration(side: number): Shape[] {
  const half = (SIDE * side) / 2;
  const paint = { stroke: LAPIS, strokeWidth: 0.3 };
  const edge = Array.from({ length: SIDE }, (_, index) => {
    const x = index * side - half;
    const tick = index ? [{ x, y: half - 3 }] : [];
    return line([...tick, { x, y: half }, { x: x + side, y: half }], paint);
  });
  return CORNERS.map((_, turn) => placed(edge, { rotate: 90 * turn }));
}

/** The frame that takes the fewest sheets and still has space for everything, with what its walls hold. */
function framed(options: Options, context: PrintContext): { frame: Frame; walls: Shape[][] } {
  for (const plan of plansFor(options.square, context.areas)) {
    const walls = plan.frame.map((_, turn) => paintedWall(plan, turn, options, context));
    if (walls.every((wall) => wall !== undefined)) return { frame: plan.frame, walls };
  }
  throw refusal('squares-do-not-fit', { square: options.square }, 'paper');
}

export function overlayBoard(options: Options, context: PrintContext): Board {
  const { square: side } = options;
  const film = options.style === 'film';
  const { frame, walls } = framed(options, context);
  const outline = outlineOf(frame, side);
  const half = (SIDE * side) / 2;
  const marks = CORNERS.flatMap((corner) => cornerMarks(options, corner, side, film));
  const shapes = [
    ...(film ? registration(side) : stonework(frame, side)),
    placed(film ? marks : [...chequers(side), ...marks], { x: -half, y: -half }),
    ...allCoordinates(frame, side, film ? LAPIS : WHITE),
    ...walls.map((wall, turn) => placed(wall, { rotate: 90 * turn })),
  ];
  const whole = walls.flatMap((wall, turn) =>
    wall.flatMap((shape) => boundsOf(shape) ?? []).map((box) => transformBox(matrixOf({ rotate: 90 * turn }), box)),
  );
  const spots = SQUARES.map((square) => {
    const box = boxOf(square, side);
    return [squareName(square), { ...box, x: box.x - half - outline.x, y: box.y - half - outline.y }];
  });
  const alt =
    `${film ? 'Markings for a chessboard' : 'A chessboard'} of ${side} mm squares, with homes on ` +
    `${listed(homes(options).map(squareName), 'and')}, each player's target in the opposite corner, ` +
    'rooms for waiting pyramids, and a key to the legs and moves.';
  return {
    kind: 'board',
    drawing: {
      width: outline.width,
      height: outline.height,
      shapes: [placed(shapes, { x: -outline.x, y: -outline.y })],
      alt,
    },
    seams: seamsClearOf(whole, outline, side),
    spots: Object.fromEntries(spots),
  };
}
