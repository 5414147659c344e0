import { documentOf, makeKit } from '../../kit/kit.ts';
import { fontsIn } from '../../render/fonts.ts';
import { renderPdf } from '../../render/pdf.ts';
import { type FontFiles, loadFonts } from './fonts.ts';
import { orderFrom, type PlainOrder } from './plain.ts';
import { type Caller, serve } from './remote.ts';

const tasks = {
  async warm(files: FontFiles): Promise<void> {
    await loadFonts(files, ['regular', 'bold', 'italic', 'display']);
  },

  async pdf({ plain, files }: { plain: PlainOrder; files: FontFiles }, caller: Caller<number>): Promise<Blob> {
    const order = orderFrom(plain);
    const document = documentOf(makeKit(order), order);
    const fonts = await loadFonts(files, fontsIn(document.sheets));
    const total = document.sheets.length;
    const bytes = await renderPdf(document, fonts, (done) => caller.tell(done / total));
    return new Blob([bytes], { type: 'application/pdf' });
  },
};

export type PdfTasks = typeof tasks;

serve(tasks);
