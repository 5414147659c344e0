/** An open draft. It joins the text, its pictures, their saving, their reading and their printing. */
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { type Message, message, Refusal, refusal } from '../../text/message.ts';
import { watchPlaytest } from '../studio/watch.ts';
import { reasonOf } from '../workers/remote.ts';
import { type Detail, type PageText, pageTextOf } from './board/page-text.ts';
import type { Draft } from './drafts.ts';
import { insertPicture } from './formatting.ts';
import { baseName, freeName, isPictureName, readFiles } from './pictures.ts';
import { createPrinting } from './printing.ts';
import { watchDraft } from './reader.ts';
import { createSaver, type OpenedDraft } from './saver.ts';
import { createText } from './text.ts';

export type Pane = 'design' | 'text' | 'check' | 'print' | 'share';

export function createEditor(opened: OpenedDraft) {
  const source = createText(opened.text);
  const pictures = signal(opened.pictures);
  const draft = computed((): Draft => ({ name: opened.name, text: source.text.value, pictures: pictures.value }));
  const saver = createSaver(opened, draft, (theirs) => {
    source.replace(theirs.text);
    pictures.value = theirs.pictures;
  });
  const watch = watchDraft(draft);
  /** It is read only when something asks, so that typing in the Text pane never waits for it. */
  const page = computed(() => pageTextOf(source.text.value));
  const pane = signal<Pane>(page.peek()?.parsed.race ? 'design' : 'text');
  const printing = createPrinting(
    watch,
    computed(() => pane.value === 'design' || pane.value === 'check'),
  );
  /** What the Design pane has open in place of its form. */
  const detail = signal<Detail>();
  /** Why the last thing that the user did was not done. */
  const complaint = signal<Message>();

  effect(() => {
    const { reading } = watch;
    if (reading.value?.draft === draft.peek() || !reading.value)
      untracked(() => source.underline(reading.value?.faults ?? []));
  });

  return {
    source,
    pictures,
    draft,
    saver,
    watch,
    printing,
    playtest: watchPlaytest(printing.playedOrder),
    page,
    pane,
    detail,
    complaint,
    /** Takes the next space that is pressed, in place of opening it. */
    picking: signal<(space: number) => void>(),

    /** Changes the text as the Design pane sees it, and says whether that could be done. */
    change(edit: (now: PageText) => string, gesture?: string): boolean {
      try {
        const now = page.peek();
        if (!now) throw refusal('needs-the-text-pane', {});
        source.replace(edit(now), gesture);
        complaint.value = undefined;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        complaint.value = error.reason;
      }
      return !complaint.peek();
    },

    /** Opens a space or a card, or with neither, the form; and shows the part that it is on. */
    open: (next?: Detail): void =>
      batch(() => {
        pane.value = 'design';
        detail.value = next;
        printing.shown.show(next?.kind === 'cards' ? 'cards' : 'board');
      }),

    /** A picture that the text is waiting for takes its place there. Any other is written in. */
    async addPictures(files: readonly File[]): Promise<void> {
      const stranger = files.find(({ name }) => !isPictureName(name));
      complaint.value = stranger && message('not-a-picture', { file: stranger.name });
      if (stranger) return;
      try {
        for (const { name: given, bytes } of await readFiles(files, pictures.value)) {
          const name = freeName(given, pictures.value);
          pictures.value = [...pictures.value, { name, bytes }];
          const isAwaited = watch.reading.value?.paths.some(
            (path) => baseName(path).toLowerCase() === name.toLowerCase(),
          );
          if (!isAwaited) insertPicture(source.view, name);
        }
      } catch (error) {
        complaint.value = reasonOf(error);
      }
    },
  };
}

export type DraftEditor = ReturnType<typeof createEditor>;
