/** The pieces: a fold-over standee and a flat counter for each player and for the chaser, and a die. */

import { type Counter, counterStrips, seatCounters } from '../../../components/counters.ts';
import { STANDEE_NOTE, seatStandees, standeeSize } from '../../../components/standees.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import { chaserCounter, chaserStandee } from '../../../track/chaser.ts';
import { layOutTrack } from '../../../track/layout.ts';
import { foldUpDie } from '../art/die.ts';
import { ART } from '../art/index.ts';
import type { Options } from '../options.ts';
import { trackOf } from './board.ts';

export function countersFor({ players, theme }: Options, context: PrintContext): Counter[] {
  return [chaserCounter(ART[theme], context.say('axe-man.chaser')), ...seatCounters(players, context)];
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
    pieces: [chaserStandee(art, say('axe-man.chaser'), size, say), ...runners, ...strips, die],
    note: say('axe-man.pieces.note', { standees: STANDEE_NOTE }),
  };
}
