import type { Board, Part, PrintContext } from '../../../print/part.ts';
import { message } from '../../../text/message.ts';
import { middleMark } from '../engine/rules.ts';
import type { Options } from '../options.ts';
import { drawPad } from './score-pad.ts';
import { drawTrack } from './track.ts';

function track(options: Options, context: PrintContext): Board {
  const steps = middleMark(options);
  // Each step of the coin costs at least a point.
  if (options.points < steps) {
    context.warn(message('too-few-points', { points: options.points, marks: steps }));
  }
  return drawTrack(options, context);
}

export const parts: Part<Options>[] = [
  { id: 'track', label: 'Track', draw: track },
  { id: 'score-sheet', label: 'Score sheets', draw: drawPad },
];
