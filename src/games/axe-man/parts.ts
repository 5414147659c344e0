import type { Part } from '../../print/part.ts';
import { drawBoard } from './board/board.ts';
import type { Options } from './options.ts';

export const parts: Part<Options>[] = [{ id: 'board', label: 'Board', draw: drawBoard }];
