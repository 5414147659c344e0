import { type Board, type Part, PENCILS, type PrintContext, SCISSORS } from '../../../print/part.ts';
import { message } from '../../../text/message.ts';
import type { Options } from '../options.ts';
import { drawPad } from './score-pad.ts';
import { tournamentSlips } from './score-slip.ts';
import { drawTrack, warnOfTooFewPoints } from './track.ts';
import { planTrack } from './track-plan.ts';

function track(options: Options, context: PrintContext): Board {
  warnOfTooFewPoints(options, context);
  return drawTrack(planTrack(options.marks, context.shopAreas ?? context.areas), context);
}

export const parts: Part<Options>[] = [
  {
    id: 'track',
    label: message('footsteps-parts.track.label'),
    gives: ({ marks }) => message('footsteps-parts.track.gives', { marks }),
    needs: () => [message('footsteps-parts.track.needs')],
    draw: track,
  },
  {
    id: 'score-sheet',
    label: message('footsteps-parts.pad.label'),
    gives: () => message('footsteps-parts.pad.gives'),
    needs: ({ perPage }) => [PENCILS, ...(perPage === '1' ? [] : [SCISSORS])],
    draw: drawPad,
    perGame: tournamentSlips,
  },
];
