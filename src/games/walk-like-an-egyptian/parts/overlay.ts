/** The overlay as one drawing: a whole board, or only its markings. */

import { cellSpots } from '../../../components/grid-cells.ts';
import { boundsOf } from '../../../drawing/bounds.ts';
import { placed } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Box, Shape } from '../../../drawing/shapes.ts';
import { pt } from '../../../drawing/units.ts';
import { lettering } from '../../../layout/fitting.ts';
import { type Board, NoRoom, type PrintContext } from '../../../print/part.ts';
import { message } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { LAPIS } from '../art/colours.ts';
import { CORNERS, fieldOf } from '../art/field.ts';
import { carvings, procession, WINGSPAN, wingedSun } from '../art/ornament.ts';
import { homes, SIDE, type Square, squareName } from '../engine/board.ts';
import { type PyramidSize, SIZES } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { markedField, seatAt, waitingPlace } from './corners.ts';
import { key, keyWidth } from './key.ts';
import { allCoordinates, stonework } from './stonework.ts';
import {
  edgeOf,
  fieldCorner,
  outlineOf,
  plansFor,
  type Surround,
  type SurroundPlan,
  seamsClearOf,
  waitingBoxes,
} from './surround.ts';

/** Sixty wide letters still go in this at 9 pt. */
const NARROWEST_TITLE = 30;
const WIDEST_KEY = 150;

/** The title under a winged sun, between people who walk towards it. */
function heading(title: string, bay: Box, plain: boolean): Shape[] {
  const style = { size: pt(30), face: 'display', fill: LAPIS } as const;
  const { x } = centreOf(bay);
  const walkers = bay.width > 120 && !plain ? 21 : 0;
  const column = { ...bay, width: Math.min(bay.width - 2 * walkers, 190) };
  const sun = Math.min(bay.height * 0.42, column.width / WINGSPAN);
  const below = { ...column, x: x - column.width / 2, y: bay.y + sun + 2.5, height: bay.height - sun - 4 };
  const underSun = lettering(title, below, style);
  const crowned = !plain && underSun.every(({ size }) => size >= pt(12));
  const lines = crowned ? underSun : lettering(title, { ...below, y: bay.y + 1, height: bay.height - 2 }, style);
  if (plain) return lines;
  const taken = 6 + Math.max(crowned ? sun * WINGSPAN : 0, ...lines.map((line) => textWidth(line.text, line)));
  const flank = { ...bay, width: (bay.width - taken) / 2 };
  return [
    ...(crowned ? [wingedSun(x, bay.y + 1.5, sun)] : []),
    ...lines,
    ...procession(flank, false),
    ...procession({ ...flank, x: x + taken / 2 }, true),
  ];
}

type Share = { bay: Box; sizes: readonly PyramidSize[] };

/** The whole key in the widest bay, or else split in order between the two widest. */
function keyShares([widest, next]: readonly Box[], say: Say): Share[] | undefined {
  if (widest && widest.width >= keyWidth(SIZES, say)) return [{ bay: widest, sizes: SIZES }];
  if (!widest || !next) return undefined;
  const shares = [widest, next]
    .sort((a, b) => a.x - b.x)
    .map((bay, index) => ({ bay, sizes: index ? SIZES.slice(1) : SIZES.slice(0, 1) }));
  return shares.every(({ bay, sizes }) => bay.width >= keyWidth(sizes, say)) ? shares : undefined;
}

function halves(bay: Box): Box[] {
  const width = bay.width / 2 - 2;
  return [bay.x, bay.x + bay.width - width].map((x) => ({ ...bay, x, width }));
}

/**
 * One edge's wall: waiting places, the title, the key, and carvings in whatever space is left. Nothing, if the seams
 * leave no stretch wide enough for the title or the key.
 */
function paintedWall(
  { surround, bays }: SurroundPlan,
  turn: number,
  options: Options,
  context: PrintContext,
): Shape[] | undefined {
  const { holds } = edgeOf(surround, turn);
  if (holds.length === 0) return [];
  const plain = options.style === 'film';
  // All but the waiting places is turned at the top to read from the bottom, as the board is pictured.
  const upright = (bay: Box, draw: (box: Box) => Shape[]): Shape =>
    placed(draw({ ...bay, x: -bay.width / 2, y: -bay.height / 2 }), { ...centreOf(bay), rotate: turn === 2 ? 180 : 0 });
  const carved = (bay: Box): Shape[] =>
    plain ? [] : [upright(bay, (box) => carvings(box, 2 * turn + (bay.x < 0 ? 0 : 4)))];
  const shapes = waitingBoxes(surround, turn, options.square).flatMap((box, end) => {
    const seat = seatAt(options, CORNERS[(turn + 4 - end) % 4] as Square);
    return seat === undefined ? carved(box) : waitingPlace(seat, context, box, plain);
  });
  const own = bays[turn] ?? [];
  const shared = holds.includes('title') && holds.includes('key');
  const free = (shared && own.length === 1 ? own.flatMap(halves) : [...own]).sort((a, b) => b.width - a.width);

  if (holds.includes('title')) {
    const bay = free.shift();
    if (!bay || bay.width < NARROWEST_TITLE) return undefined;
    shapes.push(upright(bay, (box) => heading(context.title, box, plain)));
  }
  if (holds.includes('key')) {
    const shares = keyShares(free, context.say);
    if (!shares) return undefined;
    free.splice(0, shares.length);
    for (const { bay, sizes } of shares) {
      const spare = Math.max(0, bay.width - WIDEST_KEY) / 2;
      shapes.push(
        ...key(
          sizes,
          { x: bay.x + spare, y: bay.y + 0.6, width: bay.width - 2 * spare, height: bay.height - 1.2 },
          context.say,
          plain,
        ),
      );
      free.push({ ...bay, width: spare }, { ...bay, x: bay.x + bay.width - spare, width: spare });
    }
  }
  return [...shapes, ...free.flatMap(carved)];
}

/** The frame that takes the fewest sheets and still has space for everything, with what its walls hold. */
function framed(options: Options, context: PrintContext): { surround: Surround; walls: Shape[][] } {
  for (const plan of plansFor(options.square, context)) {
    const walls = plan.surround.map((_, turn) => paintedWall(plan, turn, options, context));
    if (walls.every((wall) => wall !== undefined)) return { surround: plan.surround, walls };
  }
  throw new NoRoom(message('walk-like-an-egyptian-parts.overlay.too-large', { square: options.square }), 'paper', {
    style: 'corners',
  });
}

export function overlayBoard(options: Options, context: PrintContext): Board {
  const { square: side } = options;
  const { say } = context;
  const film = options.style === 'film';
  const { surround, walls } = framed(options, context);
  const outline = outlineOf(surround, side);
  const half = (SIDE * side) / 2;
  const field = [...markedField(options, side, say, film), ...allCoordinates(surround, side, film ? LAPIS : WHITE)];
  const shapes = [
    ...(film ? [] : stonework(surround, side)),
    placed(field, { x: -half, y: -half }),
    ...walls.map((wall, turn) => placed(wall, { rotate: 90 * turn })),
  ];
  const keptWhole = walls.map((wall) => wall.flatMap((shape) => boundsOf(shape) ?? []));
  const alt = say('walk-like-an-egyptian-parts.overlay.alt', {
    film,
    side,
    homes: say.list(homes(options).map(squareName), 'and'),
  });
  return {
    kind: 'board',
    drawing: {
      width: outline.width,
      height: outline.height,
      shapes: [placed(shapes, { x: -outline.x, y: -outline.y })],
      alt,
    },
    seams: seamsClearOf(keptWhole, surround, side),
    trueSize: true,
    seeThrough: film,
    spots: cellSpots(fieldOf(side), fieldCorner(surround)),
  };
}
