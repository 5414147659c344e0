/** The overlay as cut-outs for a real board's corner squares, with a card for the legs and moves. */

import { BAND, cellCutOut } from '../../../components/grid-field.ts';
import { type Players, playerName } from '../../../components/players.ts';
import { group, placed, polygon } from '../../../drawing/draw.ts';
import { boxAround, corners } from '../../../drawing/geometry.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import { pt } from '../../../drawing/units.ts';
import { lettering } from '../../../layout/fitting.ts';
import { CUT_LINE, type Pieces, type PrintContext } from '../../../print/part.ts';
import { LAPIS, LIMESTONE } from '../art/colours.ts';
import { CORNERS, fieldOf, STONE } from '../art/field.ts';
import { lotusFrieze } from '../art/ornament.ts';
import { opposite, type Square, squareName } from '../engine/board.ts';
import { SIZES } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { cornerMark, markedCorners, seatAt, WAITING_PLACE, waitingPlace } from './corners.ts';
import { key } from './key.ts';

const CLEAR = 1.5;
const GROUND = { fill: LIMESTONE, saver: 'drop' } as const;

/** Shapes inside a cut line, which runs along the drawing's edges. */
function cutOut(outline: readonly Point[], shapes: readonly Shape[], alt: string): Drawing {
  const { x, y, width, height } = boxAround(outline);
  const all = [polygon(outline, GROUND), ...shapes, polygon(outline, CUT_LINE)];
  return { width, height, shapes: [placed(all, { x: -x, y: -y })], alt };
}

/** A corner square as its own player sees it, with a flap below that lies off the board's edge. */
function corner(square: Square, options: Options, players: Players): Drawing {
  const { say } = players;
  const { square: side } = options;
  const [owner, visitor] = [seatAt(options, square), seatAt(options, opposite(square))];
  const width = owner === undefined ? side : Math.max(side, WAITING_PLACE.upright.width + 2 * CLEAR);
  const foot = side + BAND + (owner === undefined ? 0 : WAITING_PLACE.upright.height + 2 * CLEAR);
  // A flap wider than its square juts out past the board's corner, and so hides no other square's coordinate.
  const left = side - width;
  const waiting = {
    x: left + CLEAR,
    y: side + BAND + CLEAR,
    width: width - 2 * CLEAR,
    height: WAITING_PLACE.upright.height,
  };
  const rotate = -90 * CORNERS.indexOf(square);
  const shapes = [
    ...cellCutOut(fieldOf(side), STONE, cornerMark(options, square, side, say), { rotate, overhang: -left }).shapes,
    ...(owner === undefined ? [] : waitingPlace(owner, players, waiting)),
  ];
  // biome-ignore format: pairs read better on one line
  const outline = [[0, 0], [side, 0], [side, foot], [left, foot], [left, side], [0, side]] as const;
  const roles = [
    ...(owner === undefined ? [] : [say('walk-like-an-egyptian-parts.home-of', { name: playerName(owner, players) })]),
    ...(visitor === undefined
      ? []
      : [say('walk-like-an-egyptian-parts.far-corner-of', { name: playerName(visitor, players) })]),
  ];
  return cutOut(
    outline.map(([x, y]) => ({ x, y })),
    shapes,
    say('walk-like-an-egyptian-parts.cut-out.alt', { square: squareName(square), roles: say.list(roles, 'and') }),
  );
}

function card({ title, areas, say }: PrintContext): Drawing {
  // On a narrow sheet it stands on end, under several lines of instructions.
  const width = Math.min(134, Math.floor(Math.max(areas.upright.width - 1, areas.upright.height - 30)));
  const box = { x: 0, y: 0, width, height: 61 };
  const shapes = [
    ...lettering(title, { x: 3, y: 2, width: width - 6, height: 13 }, { size: pt(19), face: 'display', fill: LAPIS }),
    ...key(SIZES, { x: 3, y: 16, width: width - 6, height: 33 }, say),
    group(lotusFrieze({ x: 0.3, y: 51.5, width: width - 0.6, height: 8.5 }), { saver: 'drop' }),
  ];
  return cutOut(corners(box), shapes, say('walk-like-an-egyptian-parts.cut-out.card-alt'));
}

export function cutOuts(options: Options, context: PrintContext): Pieces {
  return {
    kind: 'pieces',
    pieces: [...markedCorners(options).map((square) => corner(square, options, context)), card(context)],
    trueSize: true,
    note: context.say('walk-like-an-egyptian-parts.cut-out.note'),
  };
}
