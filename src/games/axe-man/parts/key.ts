/** The rules in brief, for the options that the board was made with, and in the words of the rules page. */
import { use } from '../../../drawing/draw.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import { capitalised, counted } from '../../../text/wording.ts';
import type { KeyEntry } from '../../../track/key.ts';
import { dieFace } from '../art/die.ts';
import { ART } from '../art/index.ts';
import { toothed } from '../art/spaces.ts';
import { axeStartSpace, isAxeSpace, SIX } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { WORDS } from '../words.ts';

/** An icon for each rule. */
export function iconsFor({ theme }: Options) {
  const art = ART[theme];
  return {
    start: ({ x, y }, size) => [
      seatSymbol(0, { x: x - size * 0.2, y: y - size * 0.17 }, size * 0.62),
      seatSymbol(1, { x: x + size * 0.18, y: y + size * 0.17 }, size * 0.68),
    ],
    run: (centre, size) => dieFace(3, centre, size, art),
    mischief: (centre, size) => dieFace(SIX, centre, size, art),
    leaping: (centre, size) => [
      ...toothed(centre, size * 1.25, art.danger),
      use(art.paleMark, { ...centre, scale: size * 0.8 }),
    ],
    caught: (centre, size) => [use(art.head, { ...centre, scale: size * 1.1 })],
    winning: (centre, size) => [use(art.refuge, { ...centre, scale: size * 1.15 })],
  } satisfies Record<string, KeyEntry['icon']>;
}

export function keyEntries(options: Options): KeyEntry[] {
  const { stride, leap, axeEvery, players, theme } = options;
  const [icons, { chaser, special, goal }] = [iconsFor(options), WORDS[theme]];
  const leaps = isAxeSpace(options, axeEvery);
  const canBePassed = leaps || stride > 1 || axeStartSpace(options) > 0;
  const alone = players === 1;
  const move = `the ${chaser} forward ${stride > 1 ? `1 to ${stride} spaces` : '1 space'}`;
  const push = `Push another token back 1 space.${canBePassed ? ' It must be ahead of him.' : ''}`;

  const starts = axeStartSpace(options) > 0 ? `He starts on ${axeStartSpace(options)}. ` : '';

  const run: KeyEntry = {
    heading: 'Roll 1 to 5: run',
    words: `Move that many spaces.${alone ? '' : ' Anyone already there is knocked back 1 space.'}`,
    icon: icons.run,
  };
  const mischief: KeyEntry = {
    heading: 'Roll a 6: make mischief',
    words: `Stay where you are, and ${alone ? `move ${move}.` : 'pick one:'}`,
    choices: alone ? [] : [`Move ${move}.`, push],
    icon: icons.mischief,
  };
  const leaping: KeyEntry = {
    heading: capitalised(special),
    words: `Land on one, and the ${chaser} leaps forward ${counted(leap, 'space')}.`,
    icon: icons.leaping,
  };
  const caught: KeyEntry = {
    heading: `The ${chaser}`,
    words: `${starts}Share his space and you are caught. ${alone ? 'You lose.' : 'Leave the board, and make mischief on each turn.'}`,
    icon: icons.caught,
  };
  const winning: KeyEntry = {
    heading: goal,
    words: `Reach it ${alone ? '' : 'first '}to win. You need the exact number to get in.`,
    icon: icons.winning,
  };
  return [run, mischief, ...(leaps ? [leaping] : []), caught, winning];
}
