/** The pieces: a fold-over standee and a flat counter for each player, and the dice or a spinner. */

import { counterStrips, seatCounters } from '../../../components/counters.ts';
import { dieNet, pipsOf, spinner } from '../../../components/dice.ts';
import { STANDEE_NOTE, seatStandees, standeeSize } from '../../../components/standees.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Drawing } from '../../../drawing/shapes.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import { layOutTrack } from '../../../track/layout.ts';
import { ART, type RaceArt } from '../art/index.ts';
import { pawn } from '../art/signs.ts';
import type { Race } from '../engine/declaration.ts';
import type { Dice, Options } from '../options.ts';
import { trackOf } from './board.ts';

/** Four counters, which fit any sheet that the die does. */
const STRIP = 70;

export const foldsUp = ({ sides }: Dice): boolean => sides === 6;

function diceFor(dice: Dice, { theme }: RaceArt): Drawing[] {
  if (!foldsUp(dice)) return [spinner(dice.sides, theme.squares)];
  const die = dieNet(
    (roll, centre, side) => ({
      fill: theme.squares[roll % theme.squares.length] ?? WHITE,
      pips: pipsOf(roll, centre, side, theme.ink),
    }),
    'A die to fold up and glue.',
  );
  return new Array<Drawing>(dice.count).fill(die);
}

export function drawPieces(race: Race, options: Options, context: PrintContext): Pieces {
  const { players, dice } = race;
  const art = ART[options.theme];
  const size = standeeSize(layOutTrack(trackOf(race, options, context.largePrint), context).measures);
  const standees = seatStandees(players, context.names, size, pawn, art.theme.ink);
  const counters = counterStrips(seatCounters(players, context.names), STRIP);
  const spins = dice.count > 1 ? `, ${dice.count === 2 ? 'twice' : '3 times'} for each throw` : '';
  const chance = foldsUp(dice)
    ? `Fold ${dice.count > 1 ? 'each' : 'the'} die into a cube with its tabs glued inside, or use your own.`
    : `If you have no ${dice.sides}-sided die, stick the spinner on card, push a short pencil through it and spin it${spins}. The edge that it rests on is your number.`;
  return {
    kind: 'pieces',
    pieces: [...standees, ...counters, ...diceFor(dice, art)],
    note: `${STANDEE_NOTE} ${chance}`,
  };
}
