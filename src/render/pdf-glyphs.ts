/** Text as the glyphs of an embedded font, kerned. */
import { type FontRun, kerningOf } from '../drawing/measure.ts';
import type { EmbeddedFont } from './pdfkit-private.ts';

/** Its number in the font, and its advance without and with kerning, in thousandths of the em. */
interface Glyph {
  hex: string;
  width: number;
  advance: number;
}

/** pdfkit kerns word by word, and so misses the kerning after a space, which our measure of the text includes. */
export function glyphsOf(font: EmbeddedFont, { font: name, text }: FontRun): Glyph[] {
  const [numbers, positions] = font.encode(text);
  return positions.map(({ advanceWidth, xAdvance }, index) => ({
    hex: numbers[index] as string,
    width: advanceWidth,
    advance: xAdvance + (text[index] === ' ' ? kerningOf(name, text.slice(index, index + 2)) : 0),
  }));
}
