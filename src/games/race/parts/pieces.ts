/** The pieces: a fold-over standee and a flat counter for each player, and the dice or a spinner. */

import { counterStrips, seatCounters } from '../../../components/counters.ts';
import { dieNet, numberSpinner, pipsOf } from '../../../components/dice.ts';
import { STANDEE_NOTE, seatStandees, standeeSize } from '../../../components/standees.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Drawing } from '../../../drawing/shapes.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import { type Message, message } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { layOutTrack } from '../../../track/layout.ts';
import { ART, type RaceArt } from '../art/index.ts';
import { pawn } from '../art/signs.ts';
import type { Race } from '../engine/declaration.ts';
import type { Dice, Options } from '../options.ts';
import { trackOf } from './board.ts';

/** Four counters, which fit any sheet that the die does. */
const STRIP = 70;

export const foldsUp = ({ sides }: Dice): boolean => sides === 6;

/** How to make the dice, or to use the spinner. */
export function diceNote({ count, sides }: Dice): Message {
  return foldsUp({ count, sides })
    ? message('components.dice-note', { count })
    : message('components.spinner-note', { count, sides });
}

function diceFor(dice: Dice, { theme }: RaceArt, say: Say): Drawing[] {
  if (!foldsUp(dice)) return [numberSpinner(dice.sides, theme.squares, say)];
  const die = dieNet(
    (roll, centre, side) => ({
      fill: theme.squares[roll % theme.squares.length] ?? WHITE,
      pips: pipsOf(roll, centre, side, theme.ink),
    }),
    say('components.die-alt'),
    say,
  );
  return new Array<Drawing>(dice.count).fill(die);
}

export function drawPieces(race: Race, options: Options, context: PrintContext): Pieces {
  const { players, dice } = race;
  const { say } = context;
  const art = ART[options.theme];
  const size = standeeSize(layOutTrack(trackOf(race, options, context), context).measures);
  const standees = seatStandees(players, { size, runner: pawn, ink: art.theme.ink }, context);
  const counters = counterStrips(seatCounters(players, context), STRIP, context);
  return {
    kind: 'pieces',
    pieces: [...standees, ...counters, ...diceFor(dice, art, say)],
    note: `${say(STANDEE_NOTE)} ${say(diceNote(dice))}`,
  };
}
