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
import { pt } from '../../../drawing/units.ts';
import { lettering } from '../../../layout/fitting.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import type { Say } from '../../../text/say.ts';
import { layOutTrack } from '../../../track/layout.ts';
import { foldUpDie } from '../art/die.ts';
import { ART, type ThemeArt } from '../art/index.ts';
import type { Options } from '../options.ts';
import { trackOf } from './board.ts';

function chaserStandee(say: Say, runners: StandeeSize, { theme, danger, lane, chaser }: ThemeArt): Drawing {
  const size = { ...runners, height: runners.height * 1.12 };
  const { width, height } = size;
  const x = width / 2;
  const face = [
    standeePanel(size, lane, danger),
    circle({ x, y: height * 0.33 }, width * 0.38, { fill: theme.paper }),
    use(chaser, { x: x - width * 0.03, y: height * 0.5, scale: width * 0.82 }),
    ...lettering(
      say('axe-man.chaser'),
      { x: 1, y: height * 0.78, width: width - 2, height: height * 0.16 },
      { size: Math.max(pt(9), width * 0.19), face: 'display', fill: theme.ink },
      pt(6),
    ),
  ];
  return standee(size, face, face, say('axe-man.pieces.standee-alt'), say);
}

export function countersFor({ players, theme }: Options, context: PrintContext): Counter[] {
  return [
    { name: context.say('axe-man.chaser'), colour: ART[theme].danger, emblem: ART[theme].head },
    ...seatCounters(players, context),
  ];
}

export function drawPieces(options: Options, context: PrintContext): Pieces {
  const { say } = context;
  const art = ART[options.theme];
  const size = standeeSize(layOutTrack(trackOf(options, say), context).measures);
  const die = foldUpDie(art, say);
  const runners = seatStandees(options.players, { size, runner: art.runner, ink: art.theme.ink }, context);
  // No strip is longer than the die, so each fits any sheet that the die does.
  const strips = counterStrips(countersFor(options, context), die.width, context);
  return {
    kind: 'pieces',
    pieces: [chaserStandee(say, size, art), ...runners, ...strips, die],
    note: say('axe-man.pieces.note', { standees: STANDEE_NOTE }),
  };
}
