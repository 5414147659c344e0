import { seatName } from '../../drawing/seats.ts';
import type { Part, Pieces, Press } from '../../print/part.ts';
import { drawBoard } from './board/board.ts';
import { layOut } from './board/layout.ts';
import type { Options } from './options.ts';
import { dieNet } from './pieces/die-net.ts';
import { axeManStandee, buildFor, runnerStandee } from './pieces/standee.ts';

function drawPieces(options: Options, press: Press): Pieces {
  const build = buildFor(layOut(options, press).measures);
  const runners = Array.from({ length: options.players }, (_, seat) =>
    runnerStandee(seat, seatName(seat, press.names), build),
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
  { id: 'board', label: 'Board', draw: drawBoard },
  { id: 'pieces', label: 'Pieces', draw: drawPieces },
];
