import { type Board, type Part, type PrintContext, SCISSORS } from '../../../print/part.ts';
import { message } from '../../../text/message.ts';
import { middleMark } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { drawPad } from './score-pad.ts';
import { drawTrack } from './track.ts';
import { planTrack } from './track-plan.ts';

function track(options: Options, context: PrintContext): Board {
  const steps = middleMark(options);
  // Each step of the coin costs at least a point.
  if (options.points < steps) {
    context.warn(message('too-few-points', { points: options.points, marks: steps }));
  }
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
