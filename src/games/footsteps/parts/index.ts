import { type Board, type Part, type PrintContext, SCISSORS } from '../../../print/part.ts';
import type { Options } from '../options.ts';
import { drawPad } from './score-pad.ts';
import { drawTrack, warnOfTooFewPoints } from './track.ts';
import { planTrack } from './track-plan.ts';

function track(options: Options, context: PrintContext): Board {
  warnOfTooFewPoints(options, context);
  return drawTrack(planTrack(options.marks, context.shopAreas ?? context.areas), context);
}

export const parts: Part<Options>[] = [
  {
    id: 'track',
    label: 'Track',
    gives: ({ marks }) => `a track of ${marks} marks`,
    needs: () => ['a coin or a button'],
    draw: track,
  },
  {
    id: 'score-sheet',
    label: 'Score sheets',
    gives: () => 'score sheets for both players',
    needs: ({ perPage }) => ['a pencil each', ...(perPage === '1' ? [] : [SCISSORS])],
    draw: drawPad,
  },
];
