import type { Font, Glyph, GlyphRun } from 'fontkit';
import { advanceAt, kerningIsKnown } from '../drawing/measure.ts';
import type { Face } from '../drawing/shapes.ts';
import { create } from './truetype.ts';

export type Fonts = (face: Face) => Font;

/** The same run as fontkit's, from our table: reading the font's own kerning would double the time that a board takes. */
function tabulatedRun(font: Font, face: Face, text: string, known: Record<string, Glyph>): GlyphRun {
  const glyphs = text.split('').map((letter) => {
    known[letter] ??= font.glyphForCodePoint(letter.charCodeAt(0));
    return known[letter];
  });
  const positions = glyphs.map((_, index) => {
    return { xAdvance: (advanceAt(text, index, face) * font.unitsPerEm) / 1000, yAdvance: 0, xOffset: 0, yOffset: 0 };
  });
  return { glyphs, positions, advanceWidth: positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0) } as GlyphRun;
}

function openFont(face: Face, bytes: Uint8Array): Font {
  const font = create(bytes) as Font;
  const shape = font.layout.bind(font);
  const known: Record<string, Glyph> = {};
  font.layout = (text: string): GlyphRun =>
    kerningIsKnown(text, face) ? tabulatedRun(font, face, text, known) : shape(text);
  return font;
}

/** Parses each of the TrueType files in src/drawing/fonts/ once, and only when it is first used. */
export function openFonts(bytesOf: (face: Face) => Uint8Array): Fonts {
  const open: Partial<Record<Face, Font>> = {};
  return (face) => {
    open[face] ??= openFont(face, bytesOf(face));
    return open[face];
  };
}
