/** Text as the glyphs of an embedded font, kerned. */
import { type FontRun, kerningOf } from '../drawing/measure.ts';
import type { EmbeddedFont, PdfReference } from './pdfkit-private.ts';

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

function embedStream(pdf: PDFKit.PDFDocument, content: string): PdfReference {
  const stream = pdf.ref({});
  stream.end(content);
  return stream;
}

/** A font of one glyph, which draws nothing and is read as this character. It makes text of an emoji that is drawn in shapes. */
export function embedBlankFont(pdf: PDFKit.PDFDocument, character: string): PdfReference {
  const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  const meaning = `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <ff> endcodespacerange
1 beginbfchar <00> <${units.join('')}> endbfchar
endcmap CMapName currentdict /CMap defineresource pop end end`;
  const font = pdf.ref({
    Type: 'Font',
    Subtype: 'Type3',
    FontBBox: [0, -200, 1000, 800],
    FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
    CharProcs: { emoji: embedStream(pdf, '1000 0 d0') },
    Encoding: { Type: 'Encoding', Differences: [0, 'emoji'] },
    FirstChar: 0,
    LastChar: 0,
    Widths: [1000],
    ToUnicode: embedStream(pdf, meaning),
  });
  font.end(undefined);
  return font;
}
