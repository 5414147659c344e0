/** The page's end of the workshop's worker. */
import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Message, message, Refusal } from '../../text/message.ts';
import type { Setback } from '../studio/watch.ts';
import { Failure, reasonOf } from '../workers/remote.ts';
import { latestOnly } from '../workers/timing.ts';
import type { Draft } from './drafts.ts';
import { blobAddress } from './pictures.ts';
import type { DraftReading, Printable, SharedReading } from './tasks.ts';
import { workshopWorker } from './worker.ts';

/** For one picture, or for the check. A picture's filters could take for ever. */
const LONGEST_SECONDS = 20;
/** A pause in typing. */
const READ_DELAY_MS = 150;

interface Readings {
  read: DraftReading;
  show: SharedReading;
}

/** Stops a worker that is stuck, and if a picture was the cause, reads on without it. */
export function createReader() {
  const worker = workshopWorker();
  const tooSlow: string[] = [];

  return function read<Task extends keyof Readings>(
    task: Task,
    draft: Draft,
    onPrintable?: (early: Printable) => void,
  ): Promise<Readings[Task]> {
    let timer: number | undefined;
    const answer = new Promise((resolve, reject) => {
      function onPicture(picture: string): void {
        clearTimeout(timer);
        timer = window.setTimeout(() => {
          worker.stop();
          if (!picture) return reject(new Failure(message('workshop.too-slow', { seconds: LONGEST_SECONDS })));
          tooSlow.push(picture);
          resolve(read(task, draft, onPrintable));
        }, LONGEST_SECONDS * 1000);
      }
      const onProgress = (told: string | Printable): void =>
        typeof told === 'string' ? onPicture(told) : onPrintable?.(told);
      const pictures = draft.pictures.map((file) => ({ name: file.name, address: blobAddress(file) }));
      const call = { draft: { ...draft, pictures }, tooSlow };
      worker.ask(task as 'read', call, { onProgress }).then(resolve, reject);
    });
    return answer.finally(() => clearTimeout(timer)) as Promise<Readings[Task]>;
  };
}

interface DraftWatch {
  /** The latest reading, with the draft that it is of. */
  reading: ReadonlySignal<(DraftReading & { draft: Draft }) | undefined>;
  /** From the last draft that could be drawn. */
  printable: ReadonlySignal<Printable | undefined>;
  /** Why the latest draft cannot be printed, if it cannot. */
  refusal: ReadonlySignal<Refusal | undefined>;
  /** Whether a change has yet to be read. */
  behind: ReadonlySignal<boolean>;
  setback: ReadonlySignal<Setback | undefined>;
}

/** While the text `isTyped` by hand, it is read at a pause, since half a word is so often a fault. */
export function watchDraft(draft: ReadonlySignal<Draft>, isTyped: ReadonlySignal<boolean>): DraftWatch {
  const read = createReader();
  const inTurn = latestOnly();
  const last = signal<{ draft: Draft; reading?: DraftReading; refused?: Message; setback?: Setback }>();
  const printable = signal<Printable>();

  async function readNow(): Promise<void> {
    const given = draft.peek();
    try {
      const before = printable.peek();
      const reading = await read('read', given, (early) => (printable.value = early));
      // While its front matter is broken, a game reads as a page of rules alone.
      const lostGame =
        before?.profile &&
        !reading.printable?.profile &&
        reading.faults.some(({ code, severity }) => code.startsWith('front-') && severity === 'error');
      batch(() => {
        last.value = { draft: given, reading: lostGame ? { ...reading, held: true, printable: undefined } : reading };
        if (printable.peek() === before) printable.value = last.peek()?.reading?.printable ?? before;
      });
    } catch (error) {
      const reason = reasonOf(error);
      if (error instanceof Refusal)
        last.value = { draft: given, refused: message('workshop.draft.refused', { reason }) };
      else last.value = { draft: given, setback: { reason, retry: () => inTurn(readNow) } };
    }
  }

  effect(() => {
    const waits = draft.value && last.peek() && isTyped.peek();
    const timer = setTimeout(() => inTurn(readNow), waits ? READ_DELAY_MS : 0);
    return () => clearTimeout(timer);
  });

  return {
    reading: computed(() => last.value?.reading && { ...last.value.reading, draft: last.value.draft }),
    printable,
    refusal: computed(() => {
      const { reading, refused, setback } = last.value ?? {};
      const reason = refused ?? setback?.reason ?? (reading?.held ? message('workshop.draft.has-errors') : undefined);
      return reason && new Refusal(reason);
    }),
    behind: computed(() => last.value?.draft !== draft.value),
    setback: computed(() => last.value?.setback),
  };
}
