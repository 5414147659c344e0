import { counted } from '../../options/refusal.ts';
import type { Board, Part, Press } from '../../print/part.ts';
import type { Options } from './options.ts';
import { middleMark } from './rules.ts';
import { drawPad } from './score-pad.ts';
import { drawTrack } from './track.ts';

function track(options: Options, press: Press): Board {
  const steps = middleMark(options);
  // Each step of the coin costs at least a point.
  if (options.points < steps) {
    const cause = `Nobody can win with ${counted(options.points, 'point')} when each end is ${steps} marks away`;
    press.warn(`${cause}. Raise --points or lower --marks.`);
  }
  return drawTrack(options, press);
}

export const parts: Part<Options>[] = [
  { id: 'track', label: 'Track', draw: track },
  { id: 'score-sheet', label: 'Score sheets', draw: drawPad },
];
