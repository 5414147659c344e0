/** The drafts that this browser holds. */
import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Message } from '../../text/message.ts';
import { Fold } from '../form/Fields.tsx';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import {
  draftQuery,
  duplicateDraft,
  eraseDraft,
  listDrafts,
  markDeleted,
  onDraftsChanged,
  type StoredDraft,
  storageProblem,
  titleIn,
} from './drafts.ts';
import { SafetyWarning, SaveAll } from './Safety.tsx';
import { tellingLine } from './versions.ts';

/** After the first press of a double click, another game's button may be lying under the pointer. */
const onePress = (act: () => void) => (event: MouseEvent) => event.detail > 1 || act();

/** A draft's title, and whatever tells it from a namesake. */
function Label({ draft, namesake }: { draft: StoredDraft; namesake: StoredDraft | undefined }) {
  const say = useSay();
  const line = namesake && tellingLine(draft.text, namesake.text);
  return (
    <>
      <span>
        <strong>{titleIn(draft)}</strong>{' '}
        {draft.copy && <span class="copy-tag">{say('workshop.copy', { number: draft.copy.number })}</span>}
      </span>
      <span class="hint">{say('workshop.games.changed', { when: draft.changed })}</span>
      {draft.copy?.clashed && <span class="hint">{say('workshop.games.clashed')}</span>}
      {line && <span class="hint">{say('workshop.games.only-here', { line })}</span>}
    </>
  );
}

export function MyGames() {
  const say = useSay();
  const drafts = useSignal<StoredDraft[]>([]);
  const problem = useSignal<Message>();
  /** These keep their places, so that no other game's bin moves under a finger. */
  const justDeleted = useSignal<readonly string[]>([]);
  const heading = useRef<HTMLHeadingElement>(null);

  async function refresh(change?: Promise<unknown>): Promise<void> {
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
    refresh();
    return onDraftsChanged(() => refresh());
  }, []);

  function remove({ id }: StoredDraft): void {
    justDeleted.value = [...justDeleted.value, id];
    refresh(markDeleted(id, true));
  }

  function erase(draft: StoredDraft): void {
    if (confirm(say('workshop.games.erase-sure', { title: titleIn(draft) }))) refresh(eraseDraft(draft.id));
  }

  const button = (action: 'undo' | 'bring-back' | 'erase', draft: StoredDraft, act: () => void) => (
    <button
      type="button"
      class="button"
      aria-label={say(`workshop.games.${action}-named`, { title: titleIn(draft) })}
      onClick={onePress(act)}
    >
      {say(`workshop.games.${action}`)}
    </button>
  );
  const iconButton = (action: 'duplicate' | 'delete', draft: StoredDraft, act: () => void) => (
    <button
      type="button"
      class="button quiet"
      title={say(`workshop.games.${action}`)}
      aria-label={say(`workshop.games.${action}-named`, { title: titleIn(draft) })}
      onClick={onePress(act)}
    >
      <Icon name={action === 'delete' ? 'bin' : 'copy'} />
    </button>
  );

  const kept = drafts.value.filter((draft) => !draft.deleted);
  const deleted = drafts.value.filter((draft) => draft.deleted);
  const restore = (draft: StoredDraft) => () => refresh(markDeleted(draft.id, false));

  function row(draft: StoredDraft) {
    const title = titleIn(draft);
    if (draft.deleted) {
      return (
        <li key={draft.id} class="gone">
          {button('undo', draft, restore(draft))}
          <span role="status">{say('workshop.games.deleted', { title })}</span>
        </li>
      );
    }
    return (
      <li key={draft.id} class="card">
        <a href={draftQuery(draft.id)}>
          <Label draft={draft} namesake={kept.find((other) => other !== draft && titleIn(other) === title)} />
        </a>
        {iconButton('duplicate', draft, () => refresh(duplicateDraft(draft.id)))}
        {iconButton('delete', draft, () => remove(draft))}
      </li>
    );
  }

  const trouble = problem.value && (
    <p class="notice warn" role="alert">
      {say('workshop.games.trouble', { reason: problem.value })}
    </p>
  );
  if (drafts.value.length === 0) return trouble;
  return (
    <section class="my-games" aria-label={say('workshop.my-games')}>
      <h2 ref={heading} tabIndex={-1}>
        {say('workshop.my-games')}
      </h2>
      <div class="keeping">
        <p class="hint">{say('workshop.games.only-in-this-browser')}</p>
        <SafetyWarning />
      </div>
      {trouble}
      <ul class="drafts">
        {drafts.value.filter(({ id, deleted }) => !deleted || justDeleted.value.includes(id)).map(row)}
      </ul>
      <div class="buttons">{kept.length > 0 && <SaveAll />}</div>
      {deleted.length > 0 && (
        <Fold title={say('workshop.games.deleted-count', { count: deleted.length })}>
          {deleted.map((draft) => (
            <p key={draft.id} class="deleted">
              <span>{titleIn(draft)}</span>
              {button('bring-back', draft, restore(draft))}
              {button('erase', draft, () => erase(draft))}
            </p>
          ))}
        </Fold>
      )}
    </section>
  );
}
