/** A position in a worked example: a lane for each player and for a chaser, from Start to Finish, with the last move marked on it. */
import { circle, line, rect, use } from '../../../drawing/draw.ts';
import { WHITE } from '../../../drawing/palette.ts';
import { seatLook, seatSymbol } from '../../../drawing/seats.ts';
import type { Colour, Drawing, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { namer } from '../../../engine/replay.ts';
import { SMALLEST, shortened } from '../../../layout/fitting.ts';
import type { Say } from '../../../text/say.ts';
import { numeral } from '../../../text/wording.ts';
import { START } from '../../../track/spaces.ts';
import { ART } from '../art/index.ts';
import { CUP, SIGNS } from '../art/signs.ts';
import type { Race } from '../engine/declaration.ts';
import { standingOf } from '../engine/news.ts';
import type { State } from '../engine/state.ts';
import type { Options } from '../options.ts';
import { chaserName, spaceInWords } from '../words.ts';

const [WIDTH, LANE, MARGIN] = [88, 7.5, 2.5];
/** Where the lowest space and Finish are on a lane. */
const [FROM, TO] = [22, 70];

/** A player's token or the chaser, where it is and where it was. */
interface Lane {
  name: string;
  standing: string;
  space: number;
  was: number;
  colour: Colour;
  piece(centre: Point): Shape;
  /** What holds it up. */
  sign: Motif | undefined;
}

function lanesOf(race: Race, state: State, before: State, names: readonly string[], say: Say): Lane[] {
  const tokens = state.runners.map((runner, seat): Lane => {
    const held = runner.out ? SIGNS.chaser : runner.waiting ? SIGNS.wait : runner.misses > 0 ? SIGNS.miss : undefined;
    return {
      name: say(namer(names)(seat)),
      standing: say(standingOf(race, runner)),
      space: runner.space,
      was: before.runners[seat]?.space ?? runner.space,
      colour: seatLook(seat).colour,
      piece: (centre) => seatSymbol(seat, centre, 4.6),
      sign: held?.icon,
    };
  });
  const chaser: Lane = {
    name: say(chaserName(race)),
    standing: say(spaceInWords(race, state.chaser)),
    space: state.chaser,
    was: before.chaser,
    colour: SIGNS.chaser.colour,
    piece: (centre) => use(SIGNS.chaser.icon, { ...centre, scale: 5.2 }),
    sign: undefined,
  };
  return race.chaser ? [...tokens, chaser] : tokens;
}

export function positionDiagram(
  race: Race,
  options: Options,
  state: State,
  before: State,
  names: readonly string[],
  say: Say,
): Drawing {
  const { theme } = ART[options.theme];
  const { first, length } = race;
  const style = { size: SMALLEST, fill: theme.ink, anchor: 'start' } as const;
  const lanes = lanesOf(race, state, before, names, say);
  const shapes = lanes.flatMap(({ name, space, was, colour, piece, sign }, index): Shape[] => {
    const y = MARGIN + (index + 0.5) * LANE;
    const at = (number: number): Point => ({ x: FROM + ((TO - FROM) * (number - first)) / (length - first), y });
    return [
      label(shortened(name, FROM - 7, style), { x: MARGIN + 0.5, y }, style),
      line([at(first), at(length)], { stroke: theme.path.edge, strokeWidth: 3, saver: 'solid' }),
      line([at(first), at(length)], { stroke: theme.path.fill, strokeWidth: 2.4, saver: 'solid' }),
      circle(at(0), 1.9, { fill: START.fill, stroke: START.edge, strokeWidth: 0.4 }),
      use(CUP, { ...at(length), x: TO + 3.6, scale: 4.4 }),
      ...(was === space
        ? []
        : [
            line([at(was), at(space)], { stroke: colour, strokeWidth: 1.1, saver: 'solid' }),
            circle(at(was), 1, { fill: WHITE, stroke: colour, strokeWidth: 0.5 }),
          ]),
      piece(at(space)),
      label(numeral(space), { x: WIDTH - MARGIN, y }, { ...style, size: SMALLEST * 1.15, face: 'bold', anchor: 'end' }),
      ...(sign ? [use(sign, { x: at(space).x + (space < length / 2 ? 4.6 : -4.6), y, scale: 3.8 })] : []),
    ];
  });
  const size = { width: WIDTH, height: lanes.length * LANE + 2 * MARGIN };
  return {
    ...size,
    shapes: [rect({ x: 0, y: 0, ...size }, { fill: theme.paper, radius: 2, saver: 'drop' }), ...shapes],
    alt: lanes.map(({ name, standing }) => say('race-rules.standing.sentence', { name, standing })).join(' '),
  };
}
