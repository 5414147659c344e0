/** What is painted on one edge's wall: waiting rooms, the title, the key, and figures in whatever space is left. */
import { placed } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import type { Box, Shape } from '../../../drawing/shapes.ts';
import { pt } from '../../../drawing/units.ts';
import type { PrintContext } from '../../../print/part.ts';
import { LAPIS } from '../art/colours.ts';
import { CORNERS } from '../art/field.ts';
import { lettering } from '../art/lettering.ts';
import { carvings, procession, WINGSPAN, wingedSun } from '../art/ornament.ts';
import type { Square } from '../engine/board.ts';
import { SIZES, type Size } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { areasOf, edgeOf, type Plan } from './frame.ts';
import { key, keyWidth } from './key.ts';
import { seatAt } from './marks.ts';
import { waitingRoom } from './room.ts';

/** Sixty wide letters still go in this at 9 pt. */
const NARROWEST_TITLE = 30;
const WIDEST_KEY = 150;

/** The title under a winged sun, between figures who walk towards it. */
function heading(title: string, bay: Box, plain: boolean): Shape[] {
  const style = { size: pt(30), face: 'display', fill: LAPIS } as const;
  const { x } = centreOf(bay);
  const figure = bay.width > 120 && !plain ? 21 : 0;
  const column = { ...bay, width: Math.min(bay.width - 2 * figure, 190) };
  const sun = Math.min(bay.height * 0.42, column.width / WINGSPAN);
  const below = { ...column, x: x - column.width / 2, y: bay.y + sun + 1.5, height: bay.height - sun - 1.5 };
  const underSun = lettering(title, below, style);
  const crowned = !plain && underSun.every(({ size }) => size >= pt(12));
  const lines = crowned ? underSun : lettering(title, { ...below, y: bay.y, height: bay.height }, style);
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

type Share = { bay: Box; sizes: readonly Size[] };

/** The whole key in the widest bay, or else split in order between the two widest. */
function keyShares([widest, next]: readonly Box[]): Share[] | undefined {
  if (widest && widest.width >= keyWidth(SIZES)) return [{ bay: widest, sizes: SIZES }];
  if (!widest || !next) return undefined;
  const shares = [widest, next]
    .sort((a, b) => a.x - b.x)
    .map((bay, index) => ({ bay, sizes: index ? SIZES.slice(1) : SIZES.slice(0, 1) }));
  return shares.every(({ bay, sizes }) => bay.width >= keyWidth(sizes)) ? shares : undefined;
}

function halves(bay: Box): Box[] {
  const width = bay.width / 2 - 2;
  return [bay.x, bay.x + bay.width - width].map((x) => ({ ...bay, x, width }));
}

/** Nothing, if the seams leave no stretch wide enough for the title or the key. */
export function paintedWall(
  { frame, bays }: Plan,
  turn: number,
  options: Options,
  context: PrintContext,
): Shape[] | undefined {
  const { holds } = edgeOf(frame, turn);
  if (holds.length === 0) return [];
  const plain = options.style === 'film';
  // All but the rooms is turned at the top to read from the bottom, as the board is pictured.
  const upright = (bay: Box, draw: (box: Box) => Shape[]): Shape =>
    placed(draw({ ...bay, x: -bay.width / 2, y: -bay.height / 2 }), { ...centreOf(bay), rotate: turn === 2 ? 180 : 0 });
  const carved = (bay: Box): Shape[] =>
    plain ? [] : [upright(bay, (box) => carvings(box, 2 * turn + (bay.x < 0 ? 0 : 4)))];
  const shapes = areasOf(frame, turn, options.square).flatMap((box, end) => {
    const seat = seatAt(options, CORNERS[(turn + 4 - end) % 4] as Square);
    return seat === undefined ? carved(box) : waitingRoom(seat, context.names, box, plain);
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
    const shares = keyShares(free);
    if (!shares) return undefined;
    free.splice(0, shares.length);
    for (const { bay, sizes } of shares) {
      const spare = Math.max(0, bay.width - WIDEST_KEY) / 2;
      shapes.push(
        ...key(
          sizes,
          { x: bay.x + spare, y: bay.y + 0.6, width: bay.width - 2 * spare, height: bay.height - 1.2 },
          plain,
        ),
      );
      free.push({ ...bay, width: spare }, { ...bay, x: bay.x + bay.width - spare, width: spare });
    }
  }
  return [...shapes, ...free.flatMap(carved)];
}
