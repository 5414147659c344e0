/** An open draft. It joins the text, its pictures, their saving, their reading and their printing. */
import { batch, computed, signal } from '@preact/signals';
import { type Message, Refusal, refusal } from '../../text/message.ts';
import { retold, type Say } from '../../text/say.ts';
import { shownPath } from '../../text/wording.ts';
import { watchPlaytest } from '../studio/watch.ts';
import { imported, reasonOf } from '../workers/remote.ts';
import { type Detail, type PageText, pageTextOf, partShowing } from './board/page-text.ts';
import { withPictures, withPicturesInProse } from './board/placing.ts';
import type { Crop } from './crop.ts';
import type { Draft } from './drafts.ts';
import { createGuard } from './guard.ts';
import { followOpenItem } from './kit/following.ts';
import type { PictureSize } from './photos.ts';
import { baseName, checkFiles, foreignKind, freeName, isPictureName, readFile } from './pictures.ts';
import { createPrinting } from './printing.ts';
import { watchDraft } from './reader.ts';
import { createSaver, type OpenedDraft } from './saver.ts';
import { createText } from './text.ts';

export type Pane = 'design' | 'text' | 'check' | 'print' | 'share';

export function createEditor(opened: OpenedDraft, say: Say) {
  const source = createText(opened.text);
  const pictures = signal(opened.pictures);
  const draft = computed((): Draft => ({ name: opened.name, text: source.text.value, pictures: pictures.value }));
  const saver = createSaver(opened, draft, (theirs) => {
    source.replace(theirs.text);
    pictures.value = theirs.pictures;
  });
  /** It is read only when something asks, so that typing in the Text pane never waits for it. */
  const page = computed(() => pageTextOf(source.text.value));
  const pane = signal<Pane>(page.peek()?.parsed.race || page.peek()?.parsed.kit ? 'design' : 'text');
  const isTyped = computed(() => pane.value === 'text');
  const watch = watchDraft(draft, isTyped);
  const guard = createGuard();
  const printing = createPrinting(
    {
      ...watch,
      refusal: computed(() => (guard.isHolding.value ? refusal('design.unfinished') : watch.refusal.value)),
      place: computed(() => (saver.state.value === 'untouched' ? opened.name : saver.id.value)),
    },
    retold(say, 'rules', 'design.warning'),
    computed(() => pane.value === 'design' || pane.value === 'check'),
  );
  /** What the Design pane has open in place of its form. */
  const detail = signal<Detail>();
  const designed = computed(() => (isTyped.value ? undefined : detail.value));
  followOpenItem(page, designed, printing);
  /** The key of a field that the Design pane is to go to. */
  const sought = signal<string>();
  /** Why the last thing that the user did was not done. */
  const complaint = signal<Message>();
  /** Takes the files that are dropped, for whatever the Design pane has open. */
  const catching = signal<(files: readonly File[]) => void>();
  /** How far the adding of pictures has got. */
  const adding = signal<{ done: number; of: number }>();

  /** A field in error keeps the user where they are. */
  function show(next: Pane): boolean {
    const mayLeave = guard.mayLeave();
    if (mayLeave) pane.value = next;
    return mayLeave;
  }

  const isAwaited = (name: string): boolean =>
    !!watch.reading.value?.paths.some((path) => baseName(path).toLowerCase() === baseName(name).toLowerCase());

  /** Shrinks pictures and puts them with the draft, and gives their names there. What goes wrong is the complaint. */
  async function addPictureFiles(files: readonly File[], size: PictureSize = 'piece', crop?: Crop): Promise<string[]> {
    const names: string[] = [];
    complaint.value = undefined;
    // One at a time, since a photograph can take 200 MB to decode.
    for (const [index, file] of files.entries()) {
      adding.value = { done: index, of: files.length };
      try {
        if (!isPictureName(file.name) && !foreignKind(file.name) && !file.type.startsWith('image/'))
          throw refusal('workshop.picture.not-one', { file: shownPath(file.name) });
        checkFiles([file.size]);
        const given = await readFile(file);
        const { LONGEST_SIDE, prepared } = await imported(import('./photos.ts'));
        const { name: wanted, bytes } = await prepared(given, LONGEST_SIDE[size], crop);
        const name = freeName(isAwaited(given.name) ? given.name : wanted, pictures.value);
        const all = [...pictures.value, { name, bytes }];
        checkFiles(all.map((each) => each.bytes.length));
        pictures.value = all;
        names.push(name);
      } catch (error) {
        complaint.value ??= reasonOf(error);
      }
    }
    adding.value = undefined;
    return names;
  }

  /** Changes the text as the Design pane sees it, and says whether that could be done. */
  function change(edit: (now: PageText) => string, gesture?: string): boolean {
    try {
      const now = page.peek();
      if (!now) throw refusal('design.needs-the-text-pane');
      source.replace(edit(now), gesture);
      complaint.value = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complaint.value = error.reason;
    }
    return !complaint.peek();
  }

  /** Puts pictures that have just been added on spaces or cards. Any complaint of one that was not added stands. */
  function placePictures(names: readonly string[], open: Detail | undefined): void {
    const notAdded = complaint.peek();
    if (names.length > 0 && change((now) => withPictures(now, names, open))) complaint.value = notAdded;
  }

  /** Writes in those that the text is not waiting for. */
  function writePictures(names: readonly string[]): void {
    const fresh = names.filter((name) => !isAwaited(name));
    if (fresh.length > 0) source.replace(withPicturesInProse(source.text.peek(), source.cursor.peek(), fresh));
  }

  return {
    guessedEncoding: opened.guessedEncoding,
    source,
    pictures,
    draft,
    saver,
    watch,
    printing,
    playtest: watchPlaytest(printing.playedOrder, printing.kit),
    page,
    pane,
    detail,
    sought,
    guard,
    complaint,
    adding,
    addPictureFiles,
    isAwaited,
    catching,
    /** Takes the next space that is pressed, in place of opening it. */
    picking: signal<(space: number) => void>(),

    change,
    placePictures,
    writePictures,
    show,

    /** Opens a detail, or with none the form, and shows the part that it is on. Says whether that could be done. */
    open: (next?: Detail, field?: string): boolean =>
      batch(() => {
        if (!show('design')) return false;
        detail.value = next;
        sought.value = field;
        const now = page.peek();
        const part = now && (now.parsed.race || now.parsed.kit) && partShowing(now, next);
        if (part) printing.shown.show(part);
        return true;
      }),

    /** A picture that the text is waiting for takes its place there. Any other goes on the board that is being designed, or is written in. */
    async addPictures(files: readonly File[]): Promise<void> {
      if (catching.value) return catching.value(files);
      const isBoard = pane.peek() === 'design' && page.peek()?.parsed.race;
      const added = await addPictureFiles(files, isBoard ? 'piece' : 'sheet');
      if (!isBoard) return writePictures(added);
      const names = added.filter((name) => !isAwaited(name));
      placePictures(names, detail.peek());
    },
  };
}

export type DraftEditor = ReturnType<typeof createEditor>;
