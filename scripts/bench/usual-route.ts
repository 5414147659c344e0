/** A peer: the same sheets drawn with svg.js, and turned into PDF by svg-to-pdfkit. Takes a length and a file. */
import { createWriteStream } from 'node:fs';
import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { MM_PER_POINT } from '../../src/drawing/units.ts';
import { packageFile } from '../../src/node/package.ts';
import { svgElementOf } from '../../src/node/svg.ts';
import { sampleBoard } from './sample.ts';

const [length, file = ''] = process.argv.slice(2);
const pdf = new PDFDocument({ autoFirstPage: false });
pdf.pipe(createWriteStream(file));

function fontCallback(family: string, bold: boolean, italic: boolean): string {
  const sans = bold ? 'bold' : italic ? 'italic' : 'regular';
  return family.includes('Alegreya') ? 'display' : sans;
}

for (const face of ['regular', 'bold', 'italic', 'display'])
  pdf.registerFont(face, packageFile(`src/drawing/fonts/${face}.ttf`));
for (const sheet of (await sampleBoard(Number(length))).sheets) {
  const [width, height] = [sheet.width / MM_PER_POINT, sheet.height / MM_PER_POINT];
  pdf.addPage({ size: [width, height], margin: 0 });
  drawSvg(pdf, svgElementOf(sheet), 0, 0, { width, height, fontCallback });
}
pdf.end();
