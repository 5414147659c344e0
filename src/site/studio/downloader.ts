/** Makes an order's PDF or SVG, and hands it to the browser to save or print. */
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { fileNameOf, ORGANISERS_PARTS, withTwoPlayers } from '../../kit/order.ts';
import { Refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { imported, reasonOf } from '../workers/remote.ts';
import { gameWorker, pdfWorker, plainOrder } from '../workers/start.ts';
import type { PageOrder } from './settings.ts';
import type { OrderSignal } from './watch.ts';

/** Long enough for a phone to ask where the file should go. */
const KEEP_MS = 10 * 60_000;
const FRAME_TIMEOUT_MS = 10_000;

export function addressFor(file: Blob): string {
  const address = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(address), KEEP_MS);
  return address;
}

export function save(href: string, download: string): void {
  Object.assign(document.createElement('a'), { href, download }).click();
}

/** Phones cannot print a PDF from a frame. Safari says that it has, and prints blank paper. */
function printsFromFrame(): boolean {
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)/.test(navigator.userAgent);
  return navigator.pdfViewerEnabled && !isSafari && !matchMedia('(pointer: coarse)').matches;
}

let frame: HTMLIFrameElement | undefined;

/** Opens the print dialogue on a PDF, and says whether it could. */
function printFrom(src: string, title: string, stopped: AbortSignal): Promise<boolean> {
  frame?.remove();
  const hidden = { className: 'visually-hidden', ariaHidden: 'true', tabIndex: -1 };
  const own = Object.assign(document.createElement('iframe'), { ...hidden, src, title });
  frame = own;
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(false), FRAME_TIMEOUT_MS);
    own.addEventListener('load', () => {
      clearTimeout(timer);
      try {
        if (!stopped.aborted) own.contentWindow?.print();
        resolve(true);
      } catch {
        resolve(false);
      }
    });
    document.body.append(own);
  });
}

export interface DownloadSetup {
  /** None while a field shows something other than the order. */
  order: OrderSignal;
  /** The id of the one part that an SVG file is to hold. */
  part: ReadonlySignal<string | undefined>;
  /** What is going on, while the order is about to change by itself. A download then waits for it. */
  unsettled: ReadonlySignal<string | undefined>;
  /** Whether the last refusal may have been cured, by a change that has not been tried yet. A download waits for that too. */
  retrying: ReadonlySignal<boolean>;
  /** Says whether the order can be printed, and if not, leads the user to the reason. */
  check(): boolean;
}

export interface DownloadOutcome {
  words: string;
  tone: 'good' | 'warn' | 'bad';
  /** A file that was handed to the browser. A page is never told whether it was saved. */
  handed?: boolean;
  pdfAddress?: string;
  retry?(): void;
}

/** Once it is stopped, it saves nothing. */
type Job = (order: PageOrder, stopped: AbortSignal) => Promise<DownloadOutcome>;

export function createDownloader({ order, part, unsettled, retrying, check }: DownloadSetup, say: Say) {
  const [pdfs, drawings] = [pdfWorker(), gameWorker()];
  /** What is being made. `done` runs from 0 to 1, where it is known. */
  const working = signal<{ words: string; done?: number }>();
  const outcome = signal<DownloadOutcome>();
  let running: AbortController | undefined;
  /** The order that a file is being made of, and the way to start that again. */
  let making: { order: PageOrder; retry(): void } | undefined;

  function finish(result: DownloadOutcome | undefined): void {
    running?.abort();
    running = making = working.value = undefined;
    outcome.value = result;
  }

  function cancel(result: DownloadOutcome): void {
    pdfs.stop();
    finish(result);
  }

  // No file, and no word of one, may stand beside settings that it was not made from.
  effect(() => {
    const shown = order.value;
    if (!making) outcome.value = undefined;
    else if (shown !== making.order)
      cancel({ words: say('studio.download.overtaken'), tone: 'warn', retry: making.retry });
  });

  /** Starts to fetch what a PDF needs. If that fails, making one tries again and reports it. */
  const warm = (): Promise<void> => pdfs.ask('warm', undefined).catch(() => {});

  async function makePdf(given: PageOrder, stopped: AbortSignal): Promise<{ pdfAddress: string; sides: string }> {
    const words = say('studio.download.making', { format: 'PDF' });
    working.value = { words };
    const onProgress = (done: number): void => {
      working.value = { words, done };
    };
    // The usual fonts can be on their way while the kit is laid out.
    warm();
    const { pdf, sides } = await pdfs.ask('pdf', plainOrder(given), { signal: stopped, onProgress });
    return { pdfAddress: addressFor(pdf), sides };
  }

  const savePdf =
    (wanted?: string): Job =>
    async (given, stopped) => {
      const name = wanted ?? fileNameOf(given, 'pdf');
      const { pdfAddress, sides } = await makePdf(given, stopped);
      save(pdfAddress, name);
      const words = say('studio.download.made-pdf', { name, sides, shop: given.print.shop });
      return { words, tone: 'good', handed: true, pdfAddress };
    };

  const printPdf: Job = async (given, stopped) => {
    const name = fileNameOf(given, 'pdf');
    const { pdfAddress, sides } = await makePdf(given, stopped);
    if (printsFromFrame() && (await printFrom(pdfAddress, name, stopped)))
      return { words: say('studio.download.printing', { sides }), tone: 'good', pdfAddress };
    stopped.throwIfAborted();
    save(pdfAddress, name);
    return { words: say('studio.download.made-to-print', { name, sides }), tone: 'good', handed: true, pdfAddress };
  };

  const saveSvg: Job = async (whole, stopped) => {
    // An SVG file is one drawing, so copies, other tables and a shop's marks have no place in it.
    const forOneTable = !ORGANISERS_PARTS.includes(part.value ?? '') &&
      whole.print.group && { group: null, tournament: null, names: [] };
    const options = whole.print.tournament ? withTwoPlayers(whole.options) : whole.options;
    const print = { ...whole.print, ...forOneTable, copies: 1, shop: false };
    const sole = { ...whole, options, parts: [part.value ?? ''], print };
    working.value = { words: say('studio.download.making', { format: 'SVG' }) };
    const [{ svgBlob }, { drawing, credits }] = await Promise.all([
      imported(import('./svg-file.ts')),
      drawings.ask('file', plainOrder(sole), { signal: stopped }),
    ]);
    const file = await svgBlob(drawing, credits);
    stopped.throwIfAborted();
    const name = fileNameOf(sole, 'svg');
    save(addressFor(file), name);
    const size = { width: Math.round(drawing.width), height: Math.round(drawing.height) };
    return { words: say('studio.download.made-svg', { name, ...size }), tone: 'good', handed: true };
  };

  const awaited = computed(() => unsettled.value ?? (retrying.value ? say('studio.download.checking') : undefined));

  async function settle(words: string): Promise<void> {
    working.value = { words };
    let unwatch = (): void => {};
    await new Promise<void>((resolve) => (unwatch = awaited.subscribe((still) => still || resolve())));
    unwatch();
  }

  async function run(job: Job, format: string): Promise<void> {
    if (running || (!retrying.value && !check())) return;
    running = new AbortController();
    const stopped = running.signal;
    const retry = (): Promise<void> => run(job, format);
    outcome.value = undefined;
    if (awaited.value) await settle(awaited.value);
    if (stopped.aborted) return;
    if (!check() || !order.value) return finish(undefined);
    making = { order: order.value, retry };
    const result = await job(order.value, stopped).catch((error): DownloadOutcome => {
      // A refusal is about to stand beside its field.
      const words =
        error instanceof Refusal
          ? say('studio.download.refused', { format })
          : say('studio.download.failed', { format, reason: reasonOf(error) });
      return { words, tone: 'bad', retry };
    });
    if (!stopped.aborted) finish(result);
  }

  return {
    working,
    outcome,
    /** Under its usual name, unless one is given. */
    savePdf: (name?: string) => run(savePdf(name), 'PDF'),
    printPdf: () => run(printPdf, 'PDF'),
    saveSvg: () => run(saveSvg, 'SVG'),
    cancel: () => cancel({ words: say('studio.download.cancelled'), tone: 'warn' }),
    warm,
  };
}
