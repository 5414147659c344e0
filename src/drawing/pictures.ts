/** Placing a user's picture. Its pixels are fitted to the paper later, once the whole drawing is known. */
import type { Message } from '../text/message.ts';
import { group } from './draw.ts';
import type { RoundedBox } from './geometry.ts';
import type { Box, Image, Picture, Shape, Size } from './shapes.ts';

/** By the address that a page gives: each of its pictures, or why it cannot be had. */
export type Pictures = ReadonlyMap<string, Picture | Message>;

/**
 * `contain` shows a picture whole, in the middle of its box. The others fill the box and crop the rest away: `cover`
 * mostly from the foot, since heads are near a photo's top, and `trim` evenly, as finished art needs.
 */
export type PictureFit = 'contain' | 'cover' | 'trim';

const OFF_TOP: Record<PictureFit, number> = { contain: 0.5, cover: 0.2, trim: 0.5 };

export interface PictureLook extends Pick<Image, 'strength'> {
  fit?: PictureFit;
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

export function pictureShape(
  picture: Picture,
  box: Box,
  { fit = 'contain', frame, strength }: PictureLook = {},
): Shape {
  const { x, y, width, height } = fit === 'contain' ? contained(picture, box) : box;
  const image: Image = { kind: 'image', picture, x, y, width, height, offTop: OFF_TOP[fit], strength };
  if (!frame) return image;
  const clip = typeof frame === 'number' ? { x, y, width, height, radius: frame } : frame;
  return group([clip.radius > Math.min(width, height) * SLIGHT_RADIUS ? { ...image, frame: clip } : image], { clip });
}

/** What is to be made of a picture: upright, in sRGB, and cropped to these pixels. */
export interface Resampling extends Size, Pick<Image, 'offTop'> {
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
  const size = { width: pixels, height: Math.max(1, Math.round((pixels * height) / width)) };
  return { ...size, offTop: OFF_TOP.contain, grey: false, strength: 1 };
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
