/** The drafts that this browser holds. */
import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { type Message, worded } from '../../text/message.ts';
import { counted } from '../../text/wording.ts';
import { Fold } from '../form/Fields.tsx';
import { Icon } from '../shell/Icon.tsx';
import {
  draftQuery,
  eraseDraft,
  listDrafts,
  markDeleted,
  type StoredDraft,
  storageProblem,
  titleIn,
} from './drafts.ts';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function MyGames() {
  const drafts = useSignal<StoredDraft[]>([]);
  const problem = useSignal<Message>();
  const justDeleted = useSignal<string>();
  const heading = useRef<HTMLHeadingElement>(null);

  async function refresh(change?: Promise<void>): Promise<void> {
    try {
      await change;
      drafts.value = await listDrafts();
      problem.value = undefined;
    } catch (error) {
      problem.value = storageProblem(error);
    }
    // The button that was pressed has gone.
    if (change) heading.current?.focus({ preventScroll: true });
  }

  useEffect(() => {
    const onVisible = (): unknown => document.hidden || refresh();
    refresh();
    document.addEventListener('visibilitychange', onVisible);
    return () => document.removeEventListener('visibilitychange', onVisible);
  }, []);

  function remove({ id }: StoredDraft): void {
    justDeleted.value = id;
    refresh(markDeleted(id, true));
  }

  function erase(draft: StoredDraft): void {
    if (confirm(`Erase “${titleIn(draft)}” for ever? It cannot be brought back.`)) refresh(eraseDraft(draft.id));
  }

  if (problem.value) {
    return (
      <p class="notice warn" role="alert">
        {worded(problem.value)} You can still make a game, print it and download its file.
      </p>
    );
  }
  if (drafts.value.length === 0) return null;
  const deleted = drafts.value.filter((draft) => draft.deleted);
  const undoable = deleted.find(({ id }) => id === justDeleted.value);
  const restore = (draft: StoredDraft, label: string) => (
    <button
      type="button"
      class="button"
      aria-label={`${label}: ${titleIn(draft)}`}
      onClick={() => refresh(markDeleted(draft.id, false))}
    >
      {label}
    </button>
  );
  return (
    <section class="my-games" aria-label="My games">
      <h2 ref={heading} tabIndex={-1}>
        My games
      </h2>
      <p class="hint">They are kept only in this browser. To be sure of one, download its file from its Share tab.</p>
      <ul class="drafts">
        {drafts.value.map(
          (draft) =>
            !draft.deleted && (
              <li key={draft.id} class="card">
                <a href={draftQuery(draft.id)}>
                  <strong>{titleIn(draft)}</strong>
                  <span class="hint">Changed {WHEN.format(draft.changed)}</span>
                </a>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`Delete ${titleIn(draft)}`}
                  onClick={() => remove(draft)}
                >
                  <Icon name="bin" />
                </button>
              </li>
            ),
        )}
      </ul>
      <div role="status">
        {undoable && (
          <p class="notice deleted">
            <span>Deleted “{titleIn(undoable)}”.</span> {restore(undoable, 'Undo')}
          </p>
        )}
      </div>
      {deleted.length > 0 && (
        <Fold title={counted(deleted.length, 'deleted game')}>
          {deleted.map((draft) => (
            <p key={draft.id} class="deleted">
              <span>{titleIn(draft)}</span>
              {restore(draft, 'Bring back')}
              <button type="button" class="button" aria-label={`Erase ${titleIn(draft)}`} onClick={() => erase(draft)}>
                Erase
              </button>
            </p>
          ))}
        </Fold>
      )}
    </section>
  );
}
