/** The rules in brief, for the options that the board was made with, and in the words of the rules page. */
import { use } from '../../../drawing/draw.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Say } from '../../../text/say.ts';
import type { KeyEntry } from '../../../track/key.ts';
import { dieFace } from '../art/die.ts';
import { ART } from '../art/index.ts';
import { toothed } from '../art/spaces.ts';
import { axeStartSpace, isAxeSpace, SIX } from '../engine/rules.ts';
import type { Options } from '../options.ts';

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

export function keyEntries(options: Options, say: Say): KeyEntry[] {
  const { stride, leap, axeEvery, players } = options;
  const icons = iconsFor(options);
  const leaps = isAxeSpace(options, axeEvery);
  const starts = Math.max(0, axeStartSpace(options));
  const values = { stride, leap, starts, alone: players === 1, canBePassed: leaps || stride > 1 || starts > 0 };
  const entry = (rule: 'run' | 'mischief' | 'leaping' | 'caught' | 'winning'): KeyEntry => ({
    heading: say(`axe-man.key.${rule}.heading`),
    words: say(`axe-man.key.${rule}.words`, values),
    icon: icons[rule],
  });
  const choices = values.alone
    ? []
    : [say('axe-man.key.mischief.move', values), say('axe-man.key.mischief.push', values)];
  return [
    entry('run'),
    { ...entry('mischief'), choices },
    ...(leaps ? [entry('leaping')] : []),
    entry('caught'),
    entry('winning'),
  ];
}
