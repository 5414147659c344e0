import { GLUE, type Part } from '../../../print/part.ts';
import { message } from '../../../text/message.ts';
import { MEASURES } from '../art/pyramid.ts';
import type { Options } from '../options.ts';
import { cutOuts } from './cut-outs.ts';
import { overlayBoard } from './overlay.ts';
import { pyramidPieces } from './pyramids.ts';

const overlay: Part<Options> = {
  id: 'overlay',
  label: 'Overlay',
  gives: ({ style }) =>
    ({ board: 'a whole board', film: 'markings to lay over a chessboard', corners: 'corner cut-outs and a key' })[
      style
    ],
  needs: ({ style, square }) => [
    ...(style === 'board' ? [] : [`a chessboard with ${Math.round(square)} mm squares`]),
    ...(style === 'film' ? ['tracing paper or clear film to print on'] : []),
  ],
  draw(options, context) {
    const { base } = MEASURES.large;
    if (options.square < base) {
      context.warn(message('piece-overhangs', { piece: 'large pyramid', base, square: options.square }));
    }
    return options.style === 'corners' ? cutOuts(options, context) : overlayBoard(options, context);
  },
};

export const parts: Part<Options>[] = [
  overlay,
  {
    id: 'pyramids',
    label: 'Pyramids',
    gives: ({ players, pieces }) =>
      `${players} sets of ${pieces === 'flat' ? 'flat tokens' : 'pyramids, both fold-up and flat'}`,
    needs: ({ pieces }) => (pieces === 'flat' ? [] : [GLUE]),
    draw: pyramidPieces,
  },
];
