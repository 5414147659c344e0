/** A position in a worked example: a lane for each player, from Start to Finish, with the last move marked on it. */
import { circle, line, rect, use } from '../../../drawing/draw.ts';
import { WHITE } from '../../../drawing/palette.ts';
import { seatLook, seatName, seatSymbol } from '../../../drawing/seats.ts';
import type { Drawing, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { SMALLEST, shortened } from '../../../layout/fitting.ts';
import { START } from '../../../track/spaces.ts';
import { ART } from '../art/index.ts';
import { CUP, SIGNS } from '../art/signs.ts';
import type { Race } from '../engine/declaration.ts';
import { standingOf } from '../engine/notation.ts';
import type { State } from '../engine/rules.ts';
import type { Options } from '../options.ts';

const [WIDTH, LANE, MARGIN] = [88, 7.5, 2.5];
/** Where Start and Finish are on a lane. */
const [FROM, TO] = [22, 70];

export function positionDiagram(
  race: Race,
  options: Options,
  state: State,
  before: State,
  names: readonly string[],
): Drawing {
  const { theme } = ART[options.theme];
  const style = { size: SMALLEST, fill: theme.ink, anchor: 'start' } as const;
  const lanes = state.runners.flatMap(({ space, misses, waiting }, seat): Shape[] => {
    const y = MARGIN + (seat + 0.5) * LANE;
    const at = (number: number) => ({ x: FROM + ((TO - FROM) * number) / race.length, y });
    const was = before.runners[seat]?.space ?? space;
    const { colour } = seatLook(seat);
    const held = waiting ? SIGNS.wait : misses > 0 && SIGNS.miss;
    return [
      label(shortened(seatName(seat, names), FROM - 7, style), { x: MARGIN + 0.5, y }, style),
      line([at(0), at(race.length)], { stroke: theme.path.edge, strokeWidth: 3, saver: 'solid' }),
      line([at(0), at(race.length)], { stroke: theme.path.fill, strokeWidth: 2.4, saver: 'solid' }),
      circle(at(0), 1.9, { fill: START.fill, stroke: START.edge, strokeWidth: 0.4 }),
      use(CUP, { ...at(race.length), x: TO + 3.6, scale: 4.4 }),
      ...(was === space
        ? []
        : [
            line([at(was), at(space)], { stroke: colour, strokeWidth: 1.1, saver: 'solid' }),
            circle(at(was), 1, { fill: WHITE, stroke: colour, strokeWidth: 0.5 }),
          ]),
      seatSymbol(seat, at(space), 4.6),
      label(String(space), { x: WIDTH - MARGIN, y }, { ...style, size: SMALLEST * 1.15, face: 'bold', anchor: 'end' }),
      ...(held ? [use(held.icon, { x: at(space).x + (space < race.length / 2 ? 4.6 : -4.6), y, scale: 3.8 })] : []),
    ];
  });
  const size = { width: WIDTH, height: race.players * LANE + 2 * MARGIN };
  return {
    ...size,
    shapes: [rect({ x: 0, y: 0, ...size }, { fill: theme.paper, radius: 2, saver: 'drop' }), ...lanes],
    alt: state.runners.map((runner, seat) => `${seatName(seat, names)}: ${standingOf(race, runner)}.`).join(' '),
  };
}
