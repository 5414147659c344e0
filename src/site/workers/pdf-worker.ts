import { documentOf, makeKit } from '../../kit/kit.ts';
import { fontsIn } from '../../render/fonts.ts';
import { renderPdf } from '../../render/pdf.ts';
import { type FontFiles, loadFonts } from '../studio/fonts.ts';
import { type Caller, serve } from './serve.ts';
import { orderOn, type SerialOrder } from './ticket.ts';

const tasks = {
  async warm(files: FontFiles): Promise<void> {
    await loadFonts(files, ['regular', 'bold', 'italic', 'display']);
  },

  async pdf(
    { ticket, files }: { ticket: SerialOrder; files: FontFiles },
    caller: Caller<{ done: number; total: number }>,
  ): Promise<Blob> {
    const order = orderOn(ticket);
    const document = documentOf(makeKit(order), order);
    const fonts = await loadFonts(files, fontsIn(document.sheets));
    const total = document.sheets.length;
    const bytes = await renderPdf(document, fonts, (done) => caller.tell({ done, total }));
    return new Blob([bytes], { type: 'application/pdf' });
  },
};

export type PdfTasks = typeof tasks;

serve(tasks);
