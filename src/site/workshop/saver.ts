/** Saves a draft at every change, and keeps it in step with other tabs that have it open. */
import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Message } from '../../text/message.ts';
import { latestOnly } from '../workers/timing.ts';
import {
  type Draft,
  type DraftSave,
  draftQuery,
  leaveUnsaved,
  loadDraft,
  newId,
  onDraftsChanged,
  type StoredDraft,
  saveDraft,
  storageProblem,
  storedDraft,
} from './drafts.ts';
import { replaceAddress } from './history.ts';

/** A draft as it is opened. */
export interface OpenedDraft extends Draft, Partial<Pick<StoredDraft, 'id' | 'revision' | 'deleted' | 'copy'>> {
  /** A starter is stored only once it has been changed, so that looking at one leaves nothing behind. */
  isStarter?: boolean;
  /** The code page that its file was taken to be in, if that was not Unicode. */
  guessedEncoding?: string | undefined;
}

interface DraftSaver {
  id: ReadonlySignal<string>;
  state: ReadonlySignal<'untouched' | 'saving' | 'saved' | 'failed' | 'deleted'>;
  problem: ReadonlySignal<Message | undefined>;
  copy: ReadonlySignal<StoredDraft['copy']>;
  /** Counts the times that this tab's changes became a new draft, because another tab's came first. */
  clashes: ReadonlySignal<number>;
  /** After a failure, or to bring back a draft that has been deleted. */
  saveAgain(): void;
}

/** `follow` puts another tab's changes in place of the draft. */
export function createSaver(
  opened: OpenedDraft,
  draft: ReadonlySignal<Draft>,
  follow: (next: Draft) => void,
): DraftSaver {
  const writer = newId();
  const inTurn = latestOnly();
  const id = signal(opened.id ?? newId());
  let { revision = 0 } = opened;
  /** What there is no need to save. */
  const kept = signal(opened.id || opened.isStarter ? draft.peek() : undefined);
  const problem = signal<Message>();
  const copy = signal(opened.copy);
  const clashes = signal(0);
  const isDeleted = signal(!!opened.deleted);
  const isSaved = computed(() => draft.value === kept.value);

  function saveOf({ name, text }: Draft): DraftSave {
    return { id: id.peek(), revision, writer, changed: Date.now(), name, text };
  }

  /** So that a reload opens it again. */
  function showInAddress(): void {
    if (location.search !== draftQuery(id.peek())) replaceAddress(draftQuery(id.peek()));
  }

  async function save(): Promise<void> {
    const now = draft.peek();
    if (isSaved.peek() && !isDeleted.peek()) return;
    try {
      const saved = await saveDraft(saveOf(now), { all: now.pictures, fresh: now.pictures !== kept.peek()?.pictures });
      batch(() => {
        if (saved.id !== id.peek()) clashes.value++;
        revision = saved.revision;
        id.value = saved.id;
        copy.value = saved.copy;
        kept.value = now;
        isDeleted.value = false;
        problem.value = undefined;
      });
      leaveUnsaved(writer, undefined);
      showInAddress();
    } catch (error) {
      problem.value = storageProblem(error);
    }
  }

  effect(() => {
    if (draft.value === kept.value) return;
    showInAddress();
    inTurn(save);
  });

  async function catchUp(): Promise<void> {
    const stored = await storedDraft(id.peek());
    isDeleted.value = !stored || !!stored.deleted;
    const theirs = stored && stored.revision > revision && (await loadDraft(stored.id));
    if (!theirs || theirs.id !== id.peek() || theirs.revision <= revision || !isSaved.peek()) return;
    batch(() => {
      revision = theirs.revision;
      follow(theirs);
      kept.value = draft.peek();
    });
  }
  onDraftsChanged((changed = id.peek()) => {
    // Storage that cannot be read is reported by the next save.
    if (changed === id.peek() && revision > 0) catchUp().catch(() => {});
  });

  /** The user is asked to stay only if leaving would lose something. */
  function onLeaving(event: Event): void {
    if (isSaved.peek()) return;
    const now = draft.peek();
    const picturesAreSaved = now.pictures.length === 0 || now.pictures === kept.peek()?.pictures;
    if (!leaveUnsaved(writer, saveOf(now)) || !picturesAreSaved || problem.peek()) event.preventDefault();
  }
  addEventListener('beforeunload', onLeaving);
  addEventListener('pagehide', onLeaving);

  const state = computed(() => {
    if (problem.value) return 'failed';
    if (!isSaved.value) return 'saving';
    if (isDeleted.value) return 'deleted';
    return revision > 0 ? 'saved' : 'untouched';
  });
  return { id, state, problem, copy, clashes, saveAgain: () => inTurn(save) };
}
