/** Text as the glyphs of an embedded font, kerned. */
import { type FontRun, kerningOf, knowsKerning } from '../drawing/measure.ts';
import type { EmbeddedFont } from './pdfkit-private.ts';

/** Its number in the font, and its advance without and with kerning, in thousandths of the em. */
interface Glyph {
  hex: string;
  width: number;
  advance: number;
}

function encoded(font: EmbeddedFont, text: string, features?: { kern: boolean }): Glyph[] {
  const [numbers, positions] = font.encode(text, features);
  return positions.map(({ advanceWidth, xAdvance }, index) => ({
    hex: numbers[index] as string,
    width: advanceWidth,
    advance: xAdvance,
  }));
}

const letters = new WeakMap<EmbeddedFont, Record<string, Glyph>>();

function letterOf(font: EmbeddedFont, character: string): Glyph {
  const known = letters.get(font) ?? {};
  letters.set(font, known);
  known[character] ??= encoded(font, character, { kern: false })[0] as Glyph;
  return known[character];
}

/**
 * English is kerned from our own table, since reading the font's takes a tenth of a whole job. pdfkit kerns other text
 * word by word, and so misses the kerning after a space.
 */
export function glyphsOf(font: EmbeddedFont, { font: name, text }: FontRun): Glyph[] {
  const tabled = knowsKerning(name, text);
  const glyphs = tabled ? [...text].map((character) => letterOf(font, character)) : encoded(font, text);
  return glyphs.map((glyph, index) => {
    const kerning = tabled || text[index] === ' ' ? kerningOf(name, text.slice(index, index + 2)) : 0;
    return kerning ? { ...glyph, advance: glyph.advance + kerning } : glyph;
  });
}
