/** What a designer puts on a space: words, a picture or both, set as large as the space allows. */

import type { Illustration } from '../../../components/illustration.ts';
import { boundsOfAll } from '../../../drawing/bounds.ts';
import { group } from '../../../drawing/draw.ts';
import type { RoundedBox } from '../../../drawing/geometry.ts';
import { charactersOf, textWidth } from '../../../drawing/measure.ts';
import type { Box, Colour, Face, Shape } from '../../../drawing/shapes.ts';
import { setWithin, shrunk, type TextRoom } from '../../../layout/fitting.ts';
import { hyphenated, type Run, respelt, withSoftHyphens } from '../../../layout/runs.ts';
import { narrowed, type Word, wordsOf } from '../../../layout/words.ts';

export interface SpaceContents {
  words: readonly Word[];
  picture: Illustration | undefined;
}

/** The inside of a space, less what its number and its sign take. */
export interface SpaceRoom extends TextRoom {
  /** All that is within the rim, which a photo may fill. */
  face: RoundedBox;
  /** The largest that words may be. */
  largest: number;
}

/** In ems. A longer word is broken, rather than make every space on the board huge. */
const LONGEST_WORD = 11;
const SUM = /(?<=^|[\d)]) ([-+−×x÷*/=]) (?=[\d?(]|$)/g;
/** The share of a space's depth that a picture keeps from its caption: if the words can spare it, and at the least. */
const PICTURE = { usual: 0.58, least: 0.34 };
/** In mm: the least that a picture keeps in any space, and the room between it and its caption. */
const [LEAST_DEPTH, GAP] = [6.5, 0.5];

/** As few pieces as will do, as even as the word's syllables allow. Without those, any letter may end one. */
function evenPieces(word: string, syllablesOf: Run['syllablesOf']): string[] {
  const count = Math.ceil(textWidth(word, { size: 1 }) / LONGEST_WORD);
  if (count <= 1) return [word];
  const syllables = syllablesOf?.(word) ?? [];
  let length = 0;
  const ends = (syllables.length >= count ? syllables : charactersOf(word)).map((piece) => (length += piece.length));
  const cut = (piece: number): number => {
    const even = (word.length * piece) / count;
    return [0, ...ends].reduce((best, end) => (Math.abs(end - even) <= Math.abs(best - even) ? end : best));
  };
  return Array.from({ length: count }, (_, piece) => word.slice(cut(piece), cut(piece + 1))).filter(Boolean);
}

/** Cut for a space, where a sum keeps to one line if it can. */
export function spaceWords(runs: readonly Run[], face: Face, syllablesOf: Run['syllablesOf']): Word[] {
  const marked = respelt(runs, (text) =>
    withSoftHyphens(text, (word) => evenPieces(word, syllablesOf)).replace(SUM, '\u00a0$1\u00a0'),
  );
  return narrowed(wordsOf(hyphenated(marked, syllablesOf), face), LONGEST_WORD * 1.15);
}

/** In the middle of the space if they will go there, and otherwise in the middle of the room. */
function centred(words: readonly Word[], room: SpaceRoom, size: number, fill: Colour): Shape[] | undefined {
  const middle = room.face.y + room.face.height / 2;
  const reach = Math.min(middle - room.top, room.bottom - middle);
  const style = { size, fill };
  return (
    setWithin(words, { ...room, top: middle - reach, bottom: middle + reach }, style) ?? setWithin(words, room, style)
  );
}

/** Words as low as they will go, leaving a picture this share of the space. */
function caption(
  words: readonly Word[],
  room: SpaceRoom,
  share: number,
  size: number,
  fill: Colour,
): Shape[] | undefined {
  const highest = room.face.y + Math.max(room.face.height * share, LEAST_DEPTH) + GAP;
  for (let top = room.bottom - size; top >= highest - size; top -= size / 5) {
    const shapes = setWithin(words, { ...room, top }, { size, fill });
    if (shapes) return topOf(shapes) >= highest - GAP ? shapes : undefined;
  }
  return undefined;
}

const topOf = (shapes: readonly Shape[]): number => boundsOfAll(shapes)?.y ?? Infinity;

function wordsAt(
  { words, picture }: SpaceContents,
  room: SpaceRoom,
  share: number,
  size: number,
  fill: Colour,
): Shape[] | undefined {
  return picture && words.length > 0 ? caption(words, room, share, size, fill) : centred(words, room, size, fill);
}

export function holds(room: SpaceRoom, contents: SpaceContents, size: number): boolean {
  return !!wordsAt(contents, room, PICTURE.least, size, '#000');
}

/** The largest type in which a space holds its words. */
export function largestType(contents: SpaceContents, room: SpaceRoom, smallest: number): number {
  const fitting = (share: number) => (size: number) => wordsAt(contents, room, share, size, '#000') && size;
  const largest = contents.picture ? room.largest * 0.62 : room.largest;
  return shrunk(largest, smallest, fitting(PICTURE.usual)) ?? smallest;
}

/** Sizes that differ by no more than this are made one. */
const ALIKE = 1.45;

/** Each size brought down to one of at most two, which are chosen to keep the board's words as large as can be. */
export function sharedSizes(sizes: readonly number[]): number[] {
  const least = Math.min(...sizes);
  const gain = (larger: number): number => (larger - least) * sizes.filter((size) => size >= larger).length;
  const [larger = Infinity] = [...new Set(sizes)]
    .filter((size) => size > least * ALIKE)
    .sort((a, b) => gain(b) - gain(a));
  return sizes.map((size) => (size >= larger ? larger : least));
}

/** The largest box of a picture's shape that stands on `bottom`, or is centred above it, and keeps within the room. */
function pictureBox(aspect: number, room: SpaceRoom, bottom: number, captioned: boolean): Box {
  const { face, x } = room;
  const boxOf = (height: number): Box => {
    const centre = Math.min(face.y + face.height / 2, bottom - height / 2);
    return {
      x: x - (height * aspect) / 2,
      y: captioned ? bottom - height : centre - height / 2,
      width: height * aspect,
      height,
    };
  };
  // A picture's corners are seldom inked, so they may come nearer to the rim than words do.
  const within = (height: number): Box | undefined => {
    const box = boxOf(height);
    const levels = [box.y + height * 0.08, box.y + height * 0.92];
    return box.y >= face.y + 0.6 && levels.every((y) => room.widthAt(y) >= box.width * 0.94) ? box : undefined;
  };
  return shrunk(face.height * 0.8, 1, within) ?? boxOf(1);
}

/** A photo with less of its space's depth than this is worth a warning. */
const CRAMPED = 0.42;
/** In mm, for the corners that the space's rim leaves. */
const PHOTO_RADIUS = 1.2;

/** The picture and the words, in type of `size` or as near as fits. */
export function contentMarks(
  contents: SpaceContents,
  room: SpaceRoom,
  size: number,
  fill: Colour,
): { picture: Shape[]; words: Shape[]; isCramped?: boolean } {
  const words = shrunk(size, 0, (each) => wordsAt(contents, room, PICTURE.least, each, fill)) ?? [];
  const { picture } = contents;
  if (!picture) return { picture: [], words };
  const { face } = room;
  const captioned = words.length > 0;
  const bottom = captioned ? topOf(words) - GAP / 2 : room.bottom;
  if (!picture.isPhoto)
    return { picture: picture.draw(pictureBox(picture.aspect, room, bottom, captioned), 'contain'), words };
  const height = captioned ? bottom - face.y : face.height;
  // Words make a photo smaller, and take no more off it: a face that was cropped to a square keeps its brow and chin.
  const width = Math.min(face.width, Math.max(1, picture.aspect) * height);
  const box = { x: room.x - width / 2, y: face.y, width, height };
  const photo = group(picture.draw(box, 'cover', face), { clip: { ...box, radius: PHOTO_RADIUS } });
  return { picture: [photo], words, isCramped: height < face.height * CRAMPED };
}
