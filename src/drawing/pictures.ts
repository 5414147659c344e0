/** Placing a user's picture. Its pixels are fitted to the paper later, once the whole drawing is known. */
import type { Message } from '../text/message.ts';
import { group } from './draw.ts';
import type { RoundedBox } from './geometry.ts';
import type { Box, Image, Picture, Shape, Size } from './shapes.ts';

/** By the address that a page gives: each of its pictures, or why it cannot be had. */
export type Pictures = ReadonlyMap<string, Picture | Message>;

export interface PictureLook extends Pick<Image, 'strength'> {
  /** `contain` shows it whole, in the middle of the box. `cover` fills the box, and crops the rest away. */
  fit?: 'contain' | 'cover';
  /** What it is seen through, or the radius of its own corners. Half the side of a square makes it round. */
  frame?: RoundedBox | number;
}

function contained({ width, height }: Picture, box: Box): Box {
  const scale = Math.min(box.width / width, box.height / height);
  const size = { width: width * scale, height: height * scale };
  return { x: box.x + (box.width - size.width) / 2, y: box.y + (box.height - size.height) / 2, ...size };
}

/** Of a picture's shorter side. Corners that are rounded less hide nothing, and uses that differ only so share their pixels. */
const SLIGHT_RADIUS = 0.15;

export function pictureShape(picture: Picture, box: Box, { fit, frame, strength }: PictureLook = {}): Shape {
  const { x, y, width, height } = fit === 'cover' ? box : contained(picture, box);
  const image: Image = { kind: 'image', picture, x, y, width, height, strength };
  if (!frame) return image;
  const clip = typeof frame === 'number' ? { x, y, width, height, radius: frame } : frame;
  return group([clip.radius > Math.min(width, height) * SLIGHT_RADIUS ? { ...image, frame: clip } : image], { clip });
}

/** What is to be made of a picture: upright, in sRGB, and cropped about its middle to these pixels. */
export interface Resampling extends Size {
  grey: boolean;
  /** Path data, in those pixels, that is filled with white by the even-odd rule. */
  wiped?: string | undefined;
  strength: number;
}

/** What only Node or a browser can do, each with its own codecs and its own way to a file. */
export interface PictureTools {
  /** Decodes a file, and gives its size when upright. It rejects if the file is damaged. */
  measure(bytes: Uint8Array): Promise<Size>;
  /** A file with no metadata: a JPEG for a JPEG, and a PNG for all else. */
  resample(picture: Picture, resampling: Resampling): Promise<Uint8Array>;
  /** One of Twemoji's files, if it can be had. */
  emojiSvg(file: string): Promise<string | undefined>;
}

/** The format that `resample` writes. */
export function resampledFormat({ format }: Picture): 'jpeg' | 'png' {
  return format === 'jpeg' ? 'jpeg' : 'png';
}

/** All of a picture, in its own colours, at no more than so many pixels across. */
export function whole({ width, height, dots }: Picture, across = dots): Resampling {
  const pixels = Math.min(dots, across);
  return { width: pixels, height: Math.max(1, Math.round((pixels * height) / width)), grey: false, strength: 1 };
}

/** Only a finished drawing is sure to hold its pictures' bytes. */
export function bytesOf({ source }: Picture): Uint8Array {
  if (typeof source === 'string') throw new TypeError('The drawing has not been finished.');
  return source;
}

/** So many arguments at a time are safe to pass. */
const CHUNK = 0x4000;

export function dataUrl(format: string, bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return `data:image/${format};base64,${btoa(binary)}`;
}
