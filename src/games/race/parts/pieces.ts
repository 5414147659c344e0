/** The pieces: a fold-over standee and a flat counter for each player and for any chaser, and the dice or a spinner. */

import { type Counter, counterStrips, seatCounters } from '../../../components/counters.ts';
import { STANDEE_NOTE, seatStandees, standeeSize } from '../../../components/standees.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import { illustrationFor } from '../../../rulebook/pictures/declared.ts';
import { chaserCounter, chaserStandee } from '../../../track/chaser.ts';
import { layOutTrack } from '../../../track/layout.ts';
import { chaserArtOf } from '../art/chaser.ts';
import { ART } from '../art/index.ts';
import { pawn } from '../art/signs.ts';
import type { Race } from '../engine/declaration.ts';
import type { Options } from '../options.ts';
import { chaserName } from '../words.ts';
import { trackOf } from './board.ts';
import { diceFor, diceNote } from './dice.ts';

/** Five counters, which fit any sheet that the die does. */
const STRIP = 85.5;

/** A name in the order wins over the page's. */
function playersOf({ declaration: { tokens }, players }: Race, context: PrintContext) {
  const names = Array.from({ length: players }, (_, seat) => context.names[seat] || tokens[seat]?.name || '');
  const pictures = tokens.map(({ picture }) => illustrationFor(picture, context.pictures));
  return { named: { ...context, names }, pictures };
}

export function countersOf(race: Race, options: Options, context: PrintContext): Counter[] {
  const { named, pictures } = playersOf(race, context);
  const counters = seatCounters(race.players, named, pictures);
  if (!race.chaser) return counters;
  return [chaserCounter(chaserArtOf(race, options, context.pictures), context.say(chaserName(race))), ...counters];
}

export function drawPieces(race: Race, options: Options, context: PrintContext): Pieces {
  const { players, dice } = race;
  const { say } = context;
  const art = ART[options.theme];
  const size = standeeSize(layOutTrack(trackOf(race, options, context), context).measures);
  const { named, pictures } = playersOf(race, context);
  const standees = seatStandees(players, { size, runner: pawn, ink: art.theme.ink, pictures }, named);
  const counters = counterStrips(countersOf(race, options, context), STRIP, context);
  const chaser = race.chaser
    ? [chaserStandee(chaserArtOf(race, options, context.pictures), say(chaserName(race)), size, say)]
    : [];
  return {
    kind: 'pieces',
    pieces: [...chaser, ...standees, ...counters, ...diceFor(race, options, context)],
    note: `${say(STANDEE_NOTE)} ${say(diceNote(dice))}`,
  };
}
