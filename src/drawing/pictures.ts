/** Placing a user's picture. Its pixels are fitted to the paper later, once the whole drawing is known. */
import type { Message } from '../text/message.ts';
import { group } from './draw.ts';
import type { Box, Image, Picture, Shape } from './shapes.ts';

/** By the address that a page gives: each of its pictures, or why it cannot be had. */
export type Pictures = ReadonlyMap<string, Picture | Message>;

export interface PictureLook extends Pick<Image, 'strength'> {
  /** `contain` shows it whole, in the middle of the box. `cover` fills the box, and crops the rest away. */
  fit?: 'contain' | 'cover';
  /** Of its corners. Half the side of a square makes it round. */
  radius?: number;
}

function contained({ width, height }: Picture, box: Box): Box {
  const scale = Math.min(box.width / width, box.height / height);
  const size = { width: width * scale, height: height * scale };
  return { x: box.x + (box.width - size.width) / 2, y: box.y + (box.height - size.height) / 2, ...size };
}

export function pictureShape(picture: Picture, box: Box, { fit, radius, strength }: PictureLook = {}): Shape {
  const { x, y, width, height } = fit === 'cover' ? box : contained(picture, box);
  const image: Image = { kind: 'image', picture, x, y, width, height, strength };
  return radius ? group([image], { clip: { x, y, width, height, radius } }) : image;
}
