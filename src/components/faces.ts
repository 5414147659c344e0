/** A user's words and pictures on a piece: as large as they will go, alike from piece to piece, and never cut short. */
import { circle, path, placed } from '../drawing/draw.ts';
import { charactersOf } from '../drawing/measure.ts';
import { BLACK, lightness, readable, tint, WHITE } from '../drawing/palette.ts';
import { SEAT_COUNT, seatLook } from '../drawing/seats.ts';
import type { Box, Colour, Point, Shape, Size, TextStyle } from '../drawing/shapes.ts';
import { label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { lowest } from '../layout/bisect.ts';
import { shrunk } from '../layout/fitting.ts';
import { lineHeight } from '../layout/lines.ts';
import { linesWithin, paragraph } from '../layout/paragraph.ts';
import { asRuns, type MarkedText, type Run, withSoftHyphens } from '../layout/runs.ts';
import { HYPHEN, type Word, wordsOf } from '../layout/words.ts';
import type { ComponentRow, Showing } from './component.ts';

/** A piece is read in the hand, so its words may be smaller than a board's. */
export const LEAST_TYPE = pt(7);
/** In mm. A smaller sign is a blot. */
const LEAST_SIGN = 2.6;
/** In ems: for a title or a few words, and for sentences. */
export const TIGHT = 1.08;
export const OPEN = 1.22;

/** In ems. */
const widestOf = (words: readonly Word[]): number => words.reduce((most, { width }) => Math.max(most, width), 0);

/** The smallest pieces that text can be broken into without breaking a syllable. */
function syllablesIn(text: MarkedText): Run[] {
  return asRuns(text).map((run) =>
    run.syllablesOf && !run.picture ? { ...run, text: withSoftHyphens(run.text, run.syllablesOf) } : run,
  );
}

export interface Fitting {
  leading?: number;
  least?: number | undefined;
  /** Whether a word that is too long even for a hyphen, such as an address, may be split anywhere. */
  splits?: boolean;
}

/**
 * The largest size, down from the style's, at which text fits a room with every word whole. A word that would make the
 * type much smaller is hyphenated. Nothing, if none does.
 */
export function largestFit(
  text: MarkedText,
  room: Size,
  style: TextStyle,
  { leading = TIGHT, least = LEAST_TYPE, splits = false }: Fitting = {},
): number | undefined {
  const words = wordsOf(text, style.face);
  const keeping = (widest: number): number | undefined =>
    shrunk(style.size, least, (size) => {
      if (widest * size > room.width) return undefined;
      const depth = linesWithin(words, room.width, size).reduce((sum, line) => sum + lineHeight(line, leading), 0);
      return depth * size <= room.height ? size : undefined;
    });
  const whole = widestOf(words);
  if (whole * Math.max(least, style.size * 0.6) <= room.width) return keeping(whole);
  const syllable = Math.min(whole, widestOf(wordsOf(syllablesIn(text), style.face)) + HYPHEN);
  return keeping(syllable) ?? (splits ? keeping(0) : undefined);
}

/** The narrowest column that takes no more lines, so that no word is left alone on the last one. */
function balancedWidth(text: MarkedText, width: number, { size, face }: TextStyle): number {
  if (asRuns(text).some(({ picture }) => picture)) return width;
  const words = wordsOf(text, face);
  const linesAt = (measure: number): number => linesWithin(words, measure, size).length;
  const count = linesAt(width);
  const least = Math.ceil(Math.max(width / 2, widestOf(words) * size));
  if (count === 1 || least >= width) return width;
  return Math.min(
    width,
    lowest(least, Math.ceil(width), (measure) => linesAt(measure) <= count),
  );
}

/** In the middle of a box that it is known to fit. */
export function centredIn(text: MarkedText, box: Box, style: TextStyle, leading = TIGHT): Shape {
  const width = balancedWidth(text, box.width, style);
  const column = { x: box.x + (box.width - width) / 2, y: box.y, width };
  const { shapes, height } = paragraph(text, column, { anchor: 'middle', ...style }, leading);
  return placed(shapes, { y: (box.height - height) / 2 });
}

/** Whether it is a number, a letter or a symbol, which is set far larger than a word. */
export function isFigure(text: readonly Run[]): boolean {
  const shown = text.map((run) => (run.picture ? '?' : run.text)).join('');
  return shown !== '' && charactersOf(shown).length <= 3 && !/\p{Ll}{2}/u.test(shown);
}

/** The size that a set of pieces share, given the largest that each could have. One that is far smaller is left out. */
export function sharedSize(sizes: readonly (number | undefined)[]): number {
  const sorted = sizes.filter((size) => size !== undefined).sort((a, b) => a - b);
  const middling = sorted[sorted.length >> 1] ?? LEAST_TYPE;
  return sorted.find((size) => size >= 0.85 * middling) ?? middling;
}

/** For words on a colour. */
export function inkOn(colour: Colour): Colour {
  return lightness(colour) > 0.52 ? BLACK : WHITE;
}

/** A small face's ground and ink. A picture stands on a paler colour, where it shows even if it is of that colour. */
export function groundOf(
  { picture }: Showing,
  colour: Colour | undefined,
  accent: Colour,
): { fill: Colour; ink: Colour } {
  if (picture) return { fill: tint(colour ?? accent, 0.32), ink: BLACK };
  return colour ? { fill: colour, ink: inkOn(colour) } : { fill: tint(accent, 0.16), ink: readable(accent) };
}

/** What tells a colour from the others on a photocopy: a symbol on a white disc, or past the last symbol a number. */
export function colourSign(sign: number, centre: Point, size: number): Shape[] {
  const disc = circle(centre, size / 2, { fill: WHITE, stroke: BLACK, strokeWidth: 0.12, saver: 'drop' });
  if (sign >= SEAT_COUNT) return [disc, label(String(sign + 1), centre, { size: size * 0.6, face: 'bold' })];
  return [
    disc,
    placed([path(seatLook(sign).symbol, { fill: BLACK, saver: 'solid' })], { ...centre, scale: size * 0.58 }),
  ];
}

/** A sign that has a face to itself stands on the colour, in a ring, as on a draughts piece. */
function loneSign(sign: number, centre: Point, size: number, ink: Colour): Shape[] {
  if (sign >= SEAT_COUNT) return colourSign(sign, centre, size);
  const symbol = path(seatLook(sign).symbol, { fill: ink, saver: ink === WHITE ? 'outline' : 'solid' });
  return [
    circle(centre, size / 2, { stroke: ink, strokeWidth: size / 24 }),
    placed([symbol], { ...centre, scale: size * 0.45 }),
  ];
}

/** What a token, a die's face or a grid's cell shows. */
export type SmallFace = Showing & Pick<ComponentRow, 'sign'> & { ink: Colour };

/** A box shared, mostly from the top down, among a picture, words and a sign, as far as the face has them. */
function sharesOf({ text, picture, sign }: SmallFace, box: Box): Record<'picture' | 'words' | 'sign', Box> {
  const isBare = !picture && text.length === 0;
  const side = Math.min(box.width, box.height);
  const signDepth = sign === undefined ? 0 : Math.max(side * (isBare ? 0.82 : 0.22), Math.min(LEAST_SIGN, side / 3));
  const rest = isBare ? (box.height - signDepth) / 2 : box.height - signDepth;
  const signBox = { ...box, y: box.y + rest, height: signDepth };
  // Under its picture, a coin's value would be small. A photo needs the whole width, and a standee has depth for both.
  const isValue = /^\d\d?$/.test(text.map((run) => run.text).join(''));
  if (isValue && picture && !picture.isPhoto && box.height < box.width * 1.2) {
    const half = { ...box, width: box.width / 2, height: rest };
    return { words: half, picture: { ...half, x: box.x + half.width }, sign: signBox };
  }
  const pictureDepth = picture ? (text.length > 0 ? Math.min(rest * 0.64, rest - LEAST_TYPE * 1.15) : rest) : 0;
  return {
    picture: { ...box, height: Math.max(rest * 0.3, pictureDepth) },
    words: { ...box, y: box.y + pictureDepth, height: rest - pictureDepth },
    sign: signBox,
  };
}

/** Each face's shapes in the same box. `misfit` hears of a face whose words are left out for want of room. */
export function smallFaces(faces: readonly SmallFace[], box: Box, misfit: (face: number) => void): Shape[][] {
  const laid = faces.map((face) => {
    const shares = sharesOf(face, box);
    // A number is set large, and a word no larger than a short word could be.
    const isBrief = isFigure(face.text);
    const largest = Math.min(
      shares.words.height * 0.85,
      isBrief ? box.width * 0.75 : Math.max(pt(10), box.width * 0.2),
    );
    const size =
      face.text.length > 0 ? largestFit(face.text, shares.words, { size: largest, face: 'bold' }) : undefined;
    return { ...face, shares, size, family: `${isBrief} ${!!face.picture} ${shares.words.width}` };
  });
  const families = new Set(laid.map(({ family }) => family));
  const shared = new Map(
    [...families].map((each) => [
      each,
      sharedSize(laid.map(({ family, size }) => (family === each ? size : undefined))),
    ]),
  );
  return laid.map(({ text, picture, sign, ink, shares, size, family }, index) => {
    if (text.length > 0 && size === undefined) misfit(index);
    const style = { size: Math.min(size ?? 0, shared.get(family) ?? 0), face: 'bold', fill: ink } as const;
    const signOf = picture || text.length > 0 ? colourSign : loneSign;
    const centre = { x: box.x + box.width / 2, y: shares.sign.y + shares.sign.height / 2 };
    return [
      ...(picture?.draw(shares.picture, picture.isPhoto ? 'cover' : 'contain', 0.8) ?? []),
      ...(size ? [centredIn(text, shares.words, style)] : []),
      ...(sign === undefined ? [] : signOf(sign, centre, shares.sign.height, ink)),
    ];
  });
}
