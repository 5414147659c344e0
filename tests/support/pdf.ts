/** Reads and rasterises PDFs with pdf.js, which needs nothing but npm. */
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

export function openPdf(bytes) {
  return getDocument({ data: new Uint8Array(bytes), verbosity: 0, stopAtErrors: true }).promise;
}

/** Each page's pieces of text. */
export async function pageTexts(bytes) {
  const pdf = await openPdf(bytes);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    pages.push(items.map(({ str }) => str).filter((text) => text.trim()));
  }
  await pdf.destroy();
  return pages;
}

/** Each piece of text, with its sheet, its font and size, and where its baseline begins, in points from the foot. */
export async function placedTexts(bytes) {
  const pdf = await openPdf(bytes);
  const texts = [];
  for (let sheet = 1; sheet <= pdf.numPages; sheet++) {
    const { items } = await (await pdf.getPage(sheet)).getTextContent();
    for (const { str: text, fontName: font, height: size, transform } of items.filter(({ str }) => str.trim()))
      texts.push({ text, sheet, font, size, x: transform[4], y: transform[5] });
  }
  await pdf.destroy();
  return texts;
}

/** Each page as RGBA pixels: `{ width, height, data }`. */
export async function pagePixels(bytes, pixelsPerMm = 2) {
  const pdf = await openPdf(bytes);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: (pixelsPerMm * 25.4) / 72 });
    const [width, height] = [Math.ceil(viewport.width - 0.01), Math.ceil(viewport.height - 0.01)];
    const { canvas, context } = pdf.canvasFactory.create(width, height);
    await page.render({ canvas, canvasContext: context, viewport }).promise;
    pages.push({ width, height, data: context.getImageData(0, 0, width, height).data });
  }
  await pdf.destroy();
  return pages;
}

/** From 0 for white to 1 for black. */
export function darknessAt({ width, data }, x, y) {
  const at = 4 * (y * width + x);
  return 1 - (0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]) / 255;
}

export function meanDarkness(pixels) {
  let sum = 0;
  for (let y = 0; y < pixels.height; y++) for (let x = 0; x < pixels.width; x++) sum += darknessAt(pixels, x, y);
  return sum / (pixels.width * pixels.height);
}
