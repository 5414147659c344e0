import { use } from '../../drawing/draw.ts';
import { seatToken } from '../../drawing/seats.ts';
import type { Box, Shape } from '../../drawing/shapes.ts';
import { type Message, message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { chaserToken } from '../../track/chaser.ts';
import type { PlayView } from '../view.ts';
import { dieFace } from './art/die.ts';
import { ART } from './art/index.ts';
import { emptySpace } from './art/spaces.ts';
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
import type { Options } from './options.ts';
import { placeOf } from './words.ts';

const ORIGIN = { x: 0, y: 0 };

/** His starting space without his portrait, which would pass for a second chaser once he has moved. */
function cover(options: Options, spots: Readonly<Record<string, Box>>, say: Say): Shape[] {
  const space = axeStartSpace(options);
  return emptySpace(options, space, spots[space] as Box, say);
}

function advice(options: Options, state: State): Message {
  const { space, caught } = tokenOf(state, state.turn);
  const moves = engine(options).moves(state);
  if (moves.includes(PASS)) return message('axe-man.advice.pass');
  // Whenever a rival is ahead of him, he has room to move.
  const canPush = moves.some(isPush);
  if (caught) return message('axe-man.advice.caught', { canPush });
  if (state.choosing) return message('axe-man.advice.six', { canPush });
  const toGo = options.length - space;
  if (toGo < SIX) return message('axe-man.advice.exact', { toGo });
  const gap = state.axe - space;
  if (gap > 0 && gap < SIX) return message('axe-man.advice.careful', { gap });
  return message('axe-man.advice.run', { toGo, leaps: isAxeSpace(options, options.axeEvery), leap: options.leap });
}

export const view: PlayView<Options, State> = {
  // As wide as one sheet, and as long as the path needs.
  area: ({ length }) => ({ width: 197, height: Math.max(200, 65 + 6.5 * length) }),
  crop: ({ y, height }, { width }) => ({ x: 0, y: y - 6, width, height: height + 8 }),
  cover,
  pieces: ({ tokens, axe }, { theme }) => [
    ...tokens.map(({ space, caught }, seat) => ({
      seat,
      spot: String(space),
      art: [...ART[theme].ears, ...seatToken(seat)],
      gone: caught,
    })),
    { spot: String(axe), art: chaserToken(ART[theme], ART[theme].glow) },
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
  die: (roll, { theme }) => [use({ shapes: dieFace(roll, ORIGIN, 20, ART[theme]) }, { scale: 1 / 21 })],
  standing(options, state, seat) {
    const { space, caught } = tokenOf(state, seat);
    if (caught) return message('axe-man.standing.caught');
    return space < 0 ? message('axe-man.standing.behind', { spaces: -space }) : placeOf(options, space);
  },
  advice: (options, state) => [advice(options, state)],
};
