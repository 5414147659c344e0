/** Download PDF, Print and Download SVG. */
import { fileNameOf } from '../../kit/order.ts';
import { Refusal } from '../../text/message.ts';
import { FONT_FILES } from '../workers/font-files.ts';
import { notLoaded } from '../workers/remote.ts';
import { gameWorker, pdfWorker, plainOrder } from '../workers/start.ts';
import { find } from './dom.ts';
import { addressFor, printFrom, save } from './files.ts';
import type { GameOrder } from './settings.ts';
import type { Status } from './status.ts';

const TRUE_SIZE = 'at actual size (100%), on one side';

interface Counter {
  /** The order in hand, or none while a field needs putting right. */
  take(): GameOrder | undefined;
  /** The one part of an order that an SVG file is to hold. */
  soleOrder(order: GameOrder): GameOrder;
}

type Job = (order: GameOrder, signal: AbortSignal) => Promise<void>;

export function bindExports({ take, soleOrder }: Counter, status: Status): void {
  const [pdfs, drawings] = [pdfWorker(), gameWorker()];
  let running: AbortController | undefined;

  function cancel(): void {
    running?.abort();
    running = undefined;
    pdfs.stop();
  }

  async function makePdf(order: GameOrder): Promise<string> {
    const words = 'Making the PDF…';
    status.working(words, cancel);
    const onProgress = ({ done, total }: { done: number; total: number }): void =>
      status.working(words, cancel, done / total);
    return addressFor(await pdfs.ask('pdf', { plain: plainOrder(order), files: FONT_FILES }, { onProgress }));
  }

  const downloadPdf: Job = async (order) => {
    const name = fileNameOf(order, 'pdf');
    const address = await makePdf(order);
    save(address, name);
    status.finished(`Saved ${name}. ${order.print.shop ? 'Ask the shop to print' : 'Print'} it ${TRUE_SIZE}.`, address);
  };

  const print: Job = async (order) => {
    const address = await makePdf(order);
    if (await printFrom(address)) return status.finished(`Print ${TRUE_SIZE}.`, address);
    const name = fileNameOf(order, 'pdf');
    save(address, name);
    status.finished(`Saved ${name} to print from your PDF viewer, ${TRUE_SIZE}.`, address);
  };

  const downloadSvg: Job = async (whole, signal) => {
    // An SVG file is one drawing, so copies and a shop's marks have no place in it.
    const order = { ...soleOrder(whole), print: { ...whole.print, copies: 1, shop: false } };
    status.working('Making the SVG…', cancel);
    const [{ svgBlob }, { drawing, credits }] = await Promise.all([
      import('./svg-file.ts').catch(() => Promise.reject(notLoaded())),
      drawings.ask('file', plainOrder(order), { signal }),
    ]);
    const file = await svgBlob(drawing, credits);
    if (signal.aborted) return;
    const name = fileNameOf(order, 'svg');
    save(addressFor(file), name);
    status.finished(`Saved ${name}: ${Math.round(drawing.width)} × ${Math.round(drawing.height)} mm, in one piece.`);
  };

  async function run(job: Job, format: string): Promise<void> {
    const order = running ? undefined : take();
    if (!order) return;
    const own = new AbortController();
    running = own;
    try {
      await job(order, own.signal);
    } catch (error) {
      // A refusal is about to stand beside its field, in the form's own words.
      const cause = error instanceof Refusal ? 'A setting needs changing first.' : error;
      status.failed(`The ${format} could not be made.`, cause, () => run(job, format));
    }
    if (running === own) running = undefined;
  }

  find('#download-svg').addEventListener('click', () => run(downloadSvg, 'SVG'));
  for (const [id, job] of [['#download-pdf', downloadPdf] as const, ['#print', print] as const]) {
    find(id).addEventListener('click', () => run(job, 'PDF'));
    // Reaching for the button starts the fetch. If that fails, the press itself tries again and reports it.
    for (const hint of ['pointerenter', 'focus']) {
      find(id).addEventListener(hint, () => pdfs.ask('warm', FONT_FILES).catch(() => {}), { once: true });
    }
  }
  // The browser's own printing would print this page, and not the kit.
  addEventListener('keydown', (event) => {
    if (event.key !== 'p' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    event.preventDefault();
    run(print, 'PDF');
  });
}
