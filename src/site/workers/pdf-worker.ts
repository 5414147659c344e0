import { documentOf, makeKit, sidesOf } from '../../kit/kit.ts';
import { finishedDocument } from '../../print/finish.ts';
import { fontsIn, LATIN_FILES } from '../../render/fonts.ts';
import { renderPdf } from '../../render/pdf.ts';
import { loadFonts } from './fonts.ts';
import { pictureTools } from './picture-tools.ts';
import { orderFrom, type PlainOrder } from './plain.ts';
import { type Caller, serve } from './remote.ts';

const tasks = {
  async warm(): Promise<void> {
    await loadFonts(Object.values(LATIN_FILES));
  },

  async pdf(plain: PlainOrder, caller: Caller<number>): Promise<{ pdf: Blob; sides: string }> {
    const order = await orderFrom(plain, caller);
    const kit = makeKit(order);
    const document = await finishedDocument(documentOf(kit, order), order.print, pictureTools);
    const fonts = await loadFonts([...fontsIn(document.sheets).values()]);
    const total = document.sheets.length;
    const bytes = await renderPdf(document, fonts, (done) => caller.tell(done / total));
    return { pdf: new Blob([bytes], { type: 'application/pdf' }), sides: sidesOf(kit) };
  },
};

export type PdfTasks = typeof tasks;

serve(tasks);
