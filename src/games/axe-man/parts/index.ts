import { GLUE, type Part } from '../../../print/part.ts';
import { message } from '../../../text/message.ts';
import type { Options } from '../options.ts';
import { drawBoard } from './board.ts';
import { drawPieces } from './pieces.ts';

export const parts: Part<Options>[] = [
  {
    id: 'board',
    label: message('axe-man.board.label'),
    gives: ({ length }) => message('axe-man.board.gives', { length }),
    draw: drawBoard,
  },
  {
    id: 'pieces',
    label: message('axe-man.pieces.label'),
    gives: ({ players }) => message('axe-man.pieces.gives', { players }),
    needs: () => [GLUE],
    draw: drawPieces,
  },
];
