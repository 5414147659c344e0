import { seatName } from '../../../drawing/seats.ts';
import { GLUE, type Part, type Pieces, type PrintContext } from '../../../print/part.ts';
import { counted } from '../../../text/wording.ts';
import { layOutTrack } from '../../../track/layout.ts';
import type { Options } from '../options.ts';
import { drawBoard, trackOf } from './board.ts';
import { dieNet } from './die-net.ts';
import { axeManStandee, buildFor, runnerStandee } from './pieces.ts';

function drawPieces(options: Options, context: PrintContext): Pieces {
  const build = buildFor(layOutTrack(trackOf(options), context).measures);
  const runners = Array.from({ length: options.players }, (_, seat) =>
    runnerStandee(seat, seatName(seat, context.names), build),
  );
  return {
    kind: 'pieces',
    pieces: [axeManStandee(build), ...runners, dieNet()],
    note:
      'Cut along solid lines and fold back along dashed ones. Fold each standee like a tent, and stick its blank end ' +
      'over the end marked “glue” to make a base. Fold the die into a cube, with its tabs glued inside.',
  };
}

export const parts: Part<Options>[] = [
  { id: 'board', label: 'Board', gives: ({ length }) => `a board of ${counted(length, 'space')}`, draw: drawBoard },
  {
    id: 'pieces',
    label: 'Pieces',
    gives: ({ players }) => `${counted(players, 'runner')}, the Axe-Man and a die`,
    needs: () => [GLUE],
    draw: drawPieces,
  },
];
