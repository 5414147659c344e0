import { centreOf, type RoundedBox } from '../drawing/geometry.ts';
import { textWidth } from '../drawing/measure.ts';
import { type PictureFit, pictureShape } from '../drawing/pictures.ts';
import type { Box, Picture, Shape } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';

/** A user's picture or emoji, ready to be drawn at any size. */
export interface Illustration {
  /** What it shows, if the user has said. */
  alt: string;
  /** Whether it can fill a box to its edges. An emoji cannot, and so needs a ground. */
  fills: boolean;
  /** A photo can spare its edges. A drawing is best shown whole. */
  isPhoto: boolean;
  /** Its width over its height. */
  aspect: number;
  /** `fit` and `frame` are as `pictureShape` takes them. */
  draw(box: Box, fit: PictureFit, frame?: RoundedBox | number): Shape[];
}

export function pictureIllustration(picture: Picture, alt: string): Illustration {
  return {
    alt,
    fills: true,
    isPhoto: picture.format === 'jpeg',
    aspect: picture.width / picture.height,
    draw: (box, fit, frame) => [pictureShape(picture, box, { fit, frame })],
  };
}

export function emojiIllustration(emoji: string): Illustration {
  const sizeIn = ({ width, height }: Box): number => Math.min(width, height) / textWidth(emoji, { size: 1 });
  return {
    alt: emoji,
    fills: false,
    isPhoto: false,
    aspect: 1,
    draw: (box) => [label(emoji, centreOf(box), { size: sizeIn(box) })],
  };
}
