/** The pieces: a fold-over standee and a flat counter for each player and for the chaser, and a die. */
import { circle, use } from '../../../drawing/draw.ts';
import { seatLook, seatName } from '../../../drawing/seats.ts';
import type { Drawing } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import { type Counter, counterStrips, seatCounter } from '../../../track/counters.ts';
import { layOutTrack } from '../../../track/layout.ts';
import { type Build, buildFor, STANDEE_NOTE, seatStandee, standee, standeePanel } from '../../../track/standees.ts';
import { foldUpDie } from '../art/die.ts';
import { ART, type ThemeArt } from '../art/index.ts';
import type { Options } from '../options.ts';
import { WORDS } from '../words.ts';
import { trackOf } from './board.ts';

function chaserStandee(name: string, runners: Build, { theme, danger, lane, chaser }: ThemeArt): Drawing {
  const build = { ...runners, height: runners.height * 1.12 };
  const { width, height } = build;
  const x = width / 2;
  const face = [
    standeePanel(build, lane, danger),
    circle({ x, y: height * 0.33 }, width * 0.38, { fill: theme.paper }),
    use(chaser, { x: x - width * 0.03, y: height * 0.5, scale: width * 0.82 }),
    label(name, { x, y: height * 0.86 }, { size: Math.max(pt(9), width * 0.19), face: 'display', fill: theme.ink }),
  ];
  return standee(build, face, face, `A fold-over standee for the ${name}.`);
}

export function countersFor({ players, theme }: Options, names: readonly string[]): Counter[] {
  const seats = Array.from({ length: players }, (_, seat) => seatCounter(seat, names));
  return [{ name: WORDS[theme].chaser, colour: ART[theme].danger, emblem: ART[theme].head }, ...seats];
}

export function drawPieces(options: Options, context: PrintContext): Pieces {
  const [art, { chaser }] = [ART[options.theme], WORDS[options.theme]];
  const build = buildFor(layOutTrack(trackOf(options), context).measures);
  const die = foldUpDie(art, chaser);
  const seats = Array.from({ length: options.players }, (_, seat) => seat);
  const runners = seats.map((seat) =>
    seatStandee(seat, seatName(seat, context.names), build, art.runner(seatLook(seat).colour), art.theme.ink),
  );
  // No strip is longer than the die, so each fits any sheet that the die does.
  const strips = counterStrips(countersFor(options, context.names), die.width);
  return {
    kind: 'pieces',
    pieces: [chaserStandee(chaser, build, art), ...runners, ...strips, die],
    note: `${STANDEE_NOTE} Fold the die into a cube with its tabs glued inside, or use your own.`,
  };
}
