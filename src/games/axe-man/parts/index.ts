import { GLUE, type Part } from '../../../print/part.ts';
import { counted } from '../../../text/wording.ts';
import type { Options } from '../options.ts';
import { WORDS } from '../words.ts';
import { drawBoard } from './board.ts';
import { drawPieces } from './pieces.ts';

export const parts: Part<Options>[] = [
  { id: 'board', label: 'Board', gives: ({ length }) => `a board of ${counted(length, 'space')}`, draw: drawBoard },
  {
    id: 'pieces',
    label: 'Pieces',
    gives: ({ players, theme }) =>
      `${counted(players, WORDS[theme].runner)} and the ${WORDS[theme].chaser}, both fold-up and flat, and a fold-up die`,
    needs: () => [GLUE],
    draw: drawPieces,
  },
];
