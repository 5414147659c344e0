import type { Part } from '../../print/part.ts';
import type { Options } from './options.ts';
import { drawPad } from './score-pad.ts';
import { drawTrack } from './track.ts';

export const parts: Part<Options>[] = [
  { id: 'track', label: 'Track', draw: drawTrack },
  { id: 'score-sheet', label: 'Score sheets', draw: drawPad },
];
