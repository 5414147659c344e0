/** The pieces: a fold-over standee and a flat counter for each player and for the chaser, and a die. */

import { type Counter, counterStrips, seatCounters } from '../../../components/counters.ts';
import {
  STANDEE_NOTE,
  type StandeeSize,
  seatStandees,
  standee,
  standeePanel,
  standeeSize,
} from '../../../components/standees.ts';
import { circle, use } from '../../../drawing/draw.ts';
import type { Drawing } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import { layOutTrack } from '../../../track/layout.ts';
import { foldUpDie } from '../art/die.ts';
import { ART, type ThemeArt } from '../art/index.ts';
import type { Options } from '../options.ts';
import { WORDS } from '../words.ts';
import { trackOf } from './board.ts';

function chaserStandee(name: string, runners: StandeeSize, { theme, danger, lane, chaser }: ThemeArt): Drawing {
  const size = { ...runners, height: runners.height * 1.12 };
  const { width, height } = size;
  const x = width / 2;
  const face = [
    standeePanel(size, lane, danger),
    circle({ x, y: height * 0.33 }, width * 0.38, { fill: theme.paper }),
    use(chaser, { x: x - width * 0.03, y: height * 0.5, scale: width * 0.82 }),
    label(name, { x, y: height * 0.86 }, { size: Math.max(pt(9), width * 0.19), face: 'display', fill: theme.ink }),
  ];
  return standee(size, face, face, `A fold-over standee for the ${name}.`);
}

export function countersFor({ players, theme }: Options, names: readonly string[]): Counter[] {
  return [
    { name: WORDS[theme].chaser, colour: ART[theme].danger, emblem: ART[theme].head },
    ...seatCounters(players, names),
  ];
}

export function drawPieces(options: Options, context: PrintContext): Pieces {
  const [art, { chaser }] = [ART[options.theme], WORDS[options.theme]];
  const size = standeeSize(layOutTrack(trackOf(options), context).measures);
  const die = foldUpDie(art, chaser);
  const runners = seatStandees(options.players, context.names, size, art.runner, art.theme.ink);
  // No strip is longer than the die, so each fits any sheet that the die does.
  const strips = counterStrips(countersFor(options, context.names), die.width);
  return {
    kind: 'pieces',
    pieces: [chaserStandee(chaser, size, art), ...runners, ...strips, die],
    note: `${STANDEE_NOTE} Fold the die into a cube with its tabs glued inside, or use your own.`,
  };
}
