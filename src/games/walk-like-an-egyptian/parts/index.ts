import { overlayNeeds } from '../../../components/grid-field.ts';
import { GLUE, type Part } from '../../../print/part.ts';
import { message } from '../../../text/message.ts';
import { MEASURES } from '../art/pyramid.ts';
import type { Options } from '../options.ts';
import { cutOuts } from './cut-outs.ts';
import { overlayBoard } from './overlay.ts';
import { pyramidPieces } from './pyramids.ts';

const overlay: Part<Options> = {
  id: 'overlay',
  label: message('walk-like-an-egyptian-parts.overlay.label'),
  gives: ({ style }) => message('walk-like-an-egyptian-parts.overlay.gives', { style }),
  needs: ({ style, square }) => overlayNeeds(style, square, true),
  draw(options, context) {
    const { base } = MEASURES.large;
    if (options.square < base) {
      context.warn(message('walk-like-an-egyptian-parts.overlay.overhang', { base, square: options.square }));
    }
    return options.style === 'corners' ? cutOuts(options, context) : overlayBoard(options, context);
  },
};

export const parts: Part<Options>[] = [
  overlay,
  {
    id: 'pyramids',
    label: message('walk-like-an-egyptian-parts.pyramids.label'),
    gives: ({ players, pieces }) =>
      message('walk-like-an-egyptian-parts.pyramids.gives', { players, flat: pieces === 'flat' }),
    needs: ({ pieces }) => (pieces === 'flat' ? [] : [GLUE]),
    draw: pyramidPieces,
  },
];
