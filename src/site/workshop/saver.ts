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
  type StoredDraft,
  saveDraft,
  storageProblem,
} from './drafts.ts';

/** A draft as it is opened. */
export interface OpenedDraft extends Draft, Partial<Pick<StoredDraft, 'id' | 'revision'>> {
  /** A starter is stored only once it has been changed, so that looking at one leaves nothing behind. */
  isStarter?: boolean;
}

interface DraftSaver {
  state: ReadonlySignal<'untouched' | 'saving' | 'saved' | 'failed'>;
  problem: ReadonlySignal<Message | undefined>;
  /** Counts the times that this tab's changes became a new draft, because another tab's came first. */
  copies: ReadonlySignal<number>;
  retry(): void;
}

/** `follow` puts another tab's changes in place of the draft. */
export function createSaver(
  opened: OpenedDraft,
  draft: ReadonlySignal<Draft>,
  follow: (next: Draft) => void,
): DraftSaver {
  const writer = newId();
  const tabs = new BroadcastChannel('kitpress-workshop');
  const inTurn = latestOnly();
  let { id = newId(), revision = 0 } = opened;
  /** What there is no need to save. */
  const kept = signal(opened.id || opened.isStarter ? draft.peek() : undefined);
  const problem = signal<Message>();
  const copies = signal(0);
  const isSaved = computed(() => draft.value === kept.value);

  const saveOf = ({ name, text }: Draft): DraftSave => ({ id, revision, writer, changed: Date.now(), name, text });

  /** So that a reload opens it again. */
  function showInAddress(): void {
    if (location.search !== draftQuery(id)) history.replaceState(null, '', draftQuery(id));
  }

  async function save(): Promise<void> {
    const now = draft.peek();
    if (isSaved.peek()) return;
    try {
      const saved = await saveDraft(saveOf(now), { all: now.pictures, fresh: now.pictures !== kept.peek()?.pictures });
      // Without this, a browser that is short of room may clear the drafts unasked.
      if (revision === 0) navigator.storage?.persist().catch(() => {});
      batch(() => {
        if (saved.id !== id) copies.value++;
        ({ id, revision } = saved);
        kept.value = now;
        problem.value = undefined;
      });
      leaveUnsaved(writer, undefined);
      showInAddress();
      tabs.postMessage(id);
    } catch (error) {
      problem.value = storageProblem(error);
    }
  }

  effect(() => {
    if (draft.value === kept.value) return;
    showInAddress();
    inTurn(save);
  });

  tabs.onmessage = async ({ data }) => {
    const theirs = data === id && (await loadDraft(id).catch(() => undefined));
    if (!theirs || theirs.id !== id || theirs.revision <= revision || !isSaved.peek()) return;
    batch(() => {
      revision = theirs.revision;
      follow(theirs);
      kept.value = draft.peek();
    });
  };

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
    return revision > 0 ? 'saved' : 'untouched';
  });
  return { state, problem, copies, retry: () => inTurn(save) };
}
