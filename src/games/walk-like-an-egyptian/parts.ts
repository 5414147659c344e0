import type { Part } from '../../print/part.ts';
import { cutOuts } from './art/cut-outs.ts';
import { overlayBoard } from './art/overlay.ts';
import { pyramidPieces } from './art/pyramids.ts';
import { MEASURES } from './art/sizes.ts';
import type { Options } from './options.ts';

const overlay: Part<Options> = {
  id: 'overlay',
  label: 'Overlay',
  draw(options, press) {
    const { base } = MEASURES.large;
    if (options.square < base) {
      const cause = `A large pyramid is ${base} mm across, so it will not fit a ${options.square} mm square`;
      press.warn(`${cause}; play with smaller pieces, or use squares of ${base} mm or more.`);
    }
    return options.style === 'corners' ? cutOuts(options, press) : overlayBoard(options, press);
  },
};

export const parts: Part<Options>[] = [overlay, { id: 'pyramids', label: 'Pyramids', draw: pyramidPieces }];
