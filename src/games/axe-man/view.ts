import { circle, use } from '../../drawing/draw.ts';
import { centreOf } from '../../drawing/geometry.ts';
import { WHITE } from '../../drawing/palette.ts';
import { seatLook, seatName, seatSymbol } from '../../drawing/seats.ts';
import type { Box, Shape } from '../../drawing/shapes.ts';
import { label } from '../../drawing/text.ts';
import { counted } from '../../text/wording.ts';
import { AXE, BLOOD, LAMP, NIGHT } from '../../track/themes/woods-art.ts';
import type { PlayView } from '../view.ts';
import { dieFace } from './art/die.ts';
import { numeral, stumpOf } from './art/spaces.ts';
import { AXE_MAN } from './art/woods.ts';
import {
  axeMove,
  axeStartSpace,
  engine,
  isAxeSpace,
  isPush,
  MOST,
  PASS,
  pushMove,
  SIX,
  type State,
  tokenOf,
} from './engine/rules.ts';
import { facts } from './facts.ts';
import type { Options } from './options.ts';

const ORIGIN = { x: 0, y: 0 };

function token(seat: number): Shape[] {
  return [
    circle(ORIGIN, 0.45, { fill: seatLook(seat).colour, stroke: '#222222', strokeWidth: 0.035 }),
    circle(ORIGIN, 0.33, { fill: WHITE }),
    seatSymbol(seat, ORIGIN, 0.46),
  ];
}

/** His starting space without his portrait, which would pass for a second Axe-Man once he has moved. */
function cover(options: Options, spots: Readonly<Record<string, Box>>): Shape[] {
  const space = axeStartSpace(options);
  const box = spots[space] as Box;
  const [{ x, y }, size] = [centreOf(box), box.width];
  const axed = isAxeSpace(options, space);
  const style = { size: size * (axed ? 0.25 : 0.35), face: 'bold', fill: axed ? BLOOD : NIGHT } as const;
  return [
    use(stumpOf(options, space).motif, { x, y, scale: size }),
    ...(axed ? [use(AXE, { x, y: y - size * 0.15, scale: size * 0.55, rotate: 30 })] : []),
    label(numeral(space), { x, y: axed ? y + size * 0.28 : y }, style),
  ];
}

function advice(options: Options, state: State): string {
  const { space, caught } = tokenOf(state, state.turn);
  const moves = engine(options).moves(state);
  if (moves.includes(PASS)) return 'With no legal choice, you pass.';
  // Whenever a rival is ahead of him, he has room to move.
  const choice = `move the Axe-Man${moves.some(isPush) ? ', or push a rival who is ahead of him' : ''}`;
  if (caught) return `Caught, but still playing: ${choice}.`;
  if (state.choosing) return `A ${SIX}! You stay put, and must ${choice}.`;
  const toGo = options.length - space;
  if (toGo < SIX) return `Roll exactly ${toGo} to escape. Any higher, and you stay put.`;
  const gap = state.axe - space;
  if (gap > 0 && gap < SIX) return `Careful: a ${gap} lands on the Axe-Man. Running past him is safe.`;
  const leap = isAxeSpace(options, options.axeEvery) ? ` Land on an axe and he leaps ${options.leap}.` : '';
  return `Run for Escape, ${counted(toGo, 'space')} away. A ${SIX} gives a choice instead.${leap}`;
}

export const view: PlayView<Options, State> = {
  // As wide as one sheet, and as long as the path needs.
  area: ({ length }) => ({ width: 197, height: Math.max(200, 65 + 6.5 * length) }),
  crop: ({ y, height }, { width }) => ({ x: 0, y: y - 6, width, height: height + 8 }),
  cover,
  pieces: ({ tokens, axe }) => [
    ...tokens.map(({ space, caught }, seat) => ({ seat, spot: String(space), art: token(seat), gone: caught })),
    {
      spot: String(axe),
      art: [circle(ORIGIN, 0.58, { fill: LAMP, stroke: BLOOD, strokeWidth: 0.07 }), use(AXE_MAN, { scale: 0.98 })],
    },
  ],
  between(from, to) {
    const gap = Number(to) - Number(from);
    return Array.from({ length: Math.abs(gap) - 1 }, (_, step) => String(Number(from) + Math.sign(gap) * (step + 1)));
  },
  entry: 'buttons',
  moveAt({ tokens, axe, turn }, spot) {
    const [rival, another] = tokens.flatMap(({ space, caught }, seat) =>
      String(space) === spot && !caught && seat !== turn ? seat : [],
    );
    if (rival !== undefined) return another === undefined ? pushMove(rival) : undefined;
    return axeMove(Math.min(Math.max(0, Number(spot) - axe), MOST));
  },
  die: (roll) => [use({ shapes: dieFace(roll, ORIGIN, 20) }, { scale: 1 / 21 })],
  standing: (options, state, seat) => facts.observe(options, state)[seatName(seat, [])] ?? '',
  advice,
};
