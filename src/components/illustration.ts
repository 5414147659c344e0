import type { Box, Shape } from '../drawing/shapes.ts';

/** A user's picture or emoji, ready to be drawn at any size. */
export interface Illustration {
  /** What it shows, if the user has said. */
  alt: string;
  /** Whether it can fill a box to its edges. An emoji cannot, and so needs a ground. */
  fills: boolean;
  /** To `cover` a box it is cropped, and a box that must `contain` it may be left partly bare. */
  draw(box: Box, fit: 'cover' | 'contain'): Shape[];
}
