/** All that we need of pdfkit beyond its documented interface. A new pdfkit is checked against this file alone. */
import type { Font } from 'fontkit';
import type { Box } from '../drawing/shapes.ts';

type Pdf = PDFKit.PDFDocument;
export type PdfReference = PDFKit.PDFKitReference;

export interface EmbeddedFont {
  id: string;
  ref(): PdfReference;
  /** Each glyph's number in hex, and its advance with and without kerning, in thousandths of the em. */
  encode(text: string): [glyphs: string[], positions: { xAdvance: number; advanceWidth: number }[]];
}

/** The named objects that a content stream calls on. */
export interface Resources {
  Font: Record<string, PdfReference>;
  XObject: Record<string, PdfReference>;
}

interface Private {
  _font: EmbeddedFont;
  _root: { data: { ViewerPreferences: { data: Record<string, unknown> } } };
  page: { dictionary: { data: Record<string, unknown> }; fonts: Resources['Font']; xobjects: Resources['XObject'] };
  font(font: Font): unknown;
  openImage(bytes: Uint8Array): { obj: PdfReference; embed(pdf: Pdf): void };
}

const inside = (pdf: Pdf): Private => pdf as unknown as Private;

export function embedFont(pdf: Pdf, font: Font): EmbeddedFont {
  inside(pdf).font(font);
  return inside(pdf)._font;
}

export function embedImage(pdf: Pdf, bytes: Uint8Array): PdfReference {
  const image = inside(pdf).openImage(bytes);
  image.embed(pdf);
  return image.obj;
}

/** Stores content once, as a form XObject, for any page to draw. */
export function embedForm(pdf: Pdf, content: string, box: number[], resources: Resources): PdfReference {
  const form = pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: box, Resources: resources });
  // Starting a compressor for each of many small motifs would cost more than their few bytes are worth.
  form.compress = content.length > 1000;
  form.end(content);
  return form;
}

export function pageResources(pdf: Pdf): Resources {
  const { fonts, xobjects } = inside(pdf).page;
  return { Font: fonts, XObject: xobjects };
}

export function setPageBox(pdf: Pdf, name: 'TrimBox' | 'BleedBox', box: number[]): void {
  inside(pdf).page.dictionary.data[name] = box;
}

/** Asks viewers to print at actual size, on one side or both. The document must have `displayTitle`. */
export function askForTrueSize(pdf: Pdf, bothSides: boolean): void {
  const Duplex = bothSides ? 'DuplexFlipLongEdge' : 'Simplex';
  Object.assign(inside(pdf)._root.data.ViewerPreferences.data, { PrintScaling: 'None', Duplex });
}

/** A link annotation that belongs to a structure element, and has a description. */
export function addLink(
  pdf: Pdf,
  box: Box,
  to: { address: string } | { destination: string },
  alt: string,
  parent: PDFKit.PDFStructureElement,
): void {
  // To pdfkit a plain string is a PDF name, and a String object is text.
  const annotation: object = { structParent: parent, Contents: new String(alt) };
  if ('address' in to) pdf.link(box.x, box.y, box.width, box.height, to.address, annotation);
  else pdf.goTo(box.x, box.y, box.width, box.height, to.destination, annotation);
}

/** An entry of the outline that opens the present page at `top` points from its head. */
export function addBookmark(pdf: Pdf, parent: PDFKit.PDFOutline, title: string, top: number): PDFKit.PDFOutline {
  // pdfkit counts `left` from the right-hand edge.
  const options = { top, left: pdf.page.width, expanded: parent === pdf.outline };
  return parent.addItem(title, options);
}
