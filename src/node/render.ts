/** Kits and parts as files. Each renderer is loaded only when it is needed. */
import type { Document, Drawing } from '../drawing/shapes.ts';
import { type Finish, finished, finishedDocument, forPaper } from '../print/finish.ts';
import type { PrintOptions } from '../print/options.ts';
import { fonts } from './package.ts';
import { pictureTools } from './picture-tools.ts';

export async function pdfFile(
  document: Document,
  print: PrintOptions,
  warn?: Finish['warn'],
): Promise<Uint8Array<ArrayBuffer>> {
  const { renderPdf } = await import('../render/pdf.ts');
  return renderPdf(await finishedDocument(document, print, pictureTools, warn), fonts);
}

export async function svgFile(
  drawing: Drawing,
  credits: string,
  print: PrintOptions,
  warn?: Finish['warn'],
): Promise<string> {
  const { svgOf } = await import('./svg.ts');
  return svgOf(await finished(drawing, forPaper(print, warn), pictureTools), credits);
}
