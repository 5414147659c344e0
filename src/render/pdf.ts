import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import type { Box, Document, Sheet } from '../drawing/shapes.ts';
import { MM_PER_POINT, round } from '../drawing/units.ts';
import type { Fonts } from './fonts.ts';
import { painterFor } from './pdf-content.ts';
import { navigationFor } from './pdf-links.ts';
import { drawTagged } from './pdf-tags.ts';
import { askForTrueSize, setPageBox } from './pdfkit-private.ts';

// A fixed date, so that the same options give the same bytes.
const CREATED = new Date(Date.UTC(2026, 0, 1));

// pdfkit's own PDF/UA switch also writes a list of glyphs that is wrong for TrueType, so the claim is made by hand.
const PDF_UA_CLAIM =
  '<rdf:Description xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" rdf:about=""><pdfuaid:part>1</pdfuaid:part></rdf:Description>';

const points = (mm: number): number => round(mm / MM_PER_POINT);

function pageBox(sheet: Sheet, { x, y, width, height }: Box): number[] {
  return [x, sheet.height - y - height, x + width, sheet.height - y].map(points);
}

/** A tagged, vector PDF with its fonts embedded. `onSheet` hears how many sheets are done. */
export function renderPdf(
  document: Document,
  fonts: Fonts,
  onSheet?: (done: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = new PDFDocument({
    autoFirstPage: false,
    // No default font: it is not embedded, and a browser bundle does not have it.
    font: '',
    pdfVersion: '1.7',
    tagged: true,
    displayTitle: true,
    lang: document.language,
    info: { Title: document.title, Subject: document.subject, Creator: 'Kitpress', CreationDate: CREATED },
  });
  const bytes = toBytes(pdf);
  askForTrueSize(
    pdf,
    document.sheets.some(({ isBack }) => isBack),
  );
  pdf.appendXML(PDF_UA_CLAIM);
  const root = pdf.struct('Document');
  pdf.addStructure(root);
  const paint = painterFor(pdf, document, fonts);
  const navigation = navigationFor(pdf);
  document.sheets.forEach((sheet, index) => {
    pdf.addPage({ size: [points(sheet.width), points(sheet.height)], margin: 0 });
    if (sheet.trim) setPageBox(pdf, 'TrimBox', pageBox(sheet, sheet.trim));
    if (sheet.bleed) setPageBox(pdf, 'BleedBox', pageBox(sheet, sheet.bleed));
    for (const title of sheet.bookmarks) navigation.part(title);
    drawTagged(pdf, paint, navigation, root, sheet.shapes);
    onSheet?.(index + 1);
  });
  root.end();
  pdf.end();
  return bytes;
}
