/** What is said of drafts that the browser may erase, and the ways to keep them. */
import { useSignal } from '@preact/signals';
import { type Message, Refusal } from '../../text/message.ts';
import { Icon } from '../shell/Icon.tsx';
import { addressFor, save } from '../studio/downloader.ts';
import { useSay } from '../use-say.ts';
import { reasonOf } from '../workers/remote.ts';
import { Dialogue } from './Dialogue.tsx';
import { loadAllDrafts, storageProblem } from './drafts.ts';
import { askToKeep, safety } from './persistence.ts';
import { askOnce } from './worker.ts';

export function SaveAll() {
  const say = useSay();
  const state = useSignal<'working' | { problem: Message }>();

  async function saveAll(): Promise<void> {
    if (state.value === 'working') return;
    state.value = 'working';
    try {
      const drafts = await loadAllDrafts().catch((error) => Promise.reject(new Refusal(storageProblem(error))));
      const zips = await askOnce('packAll', drafts);
      const day = new Date().toISOString().slice(0, 10);
      for (const [index, zip] of zips.entries())
        save(addressFor(zip), `kitpress-${day}${zips.length > 1 ? `-${index + 1}` : ''}.zip`);
      state.value = undefined;
    } catch (error) {
      state.value = { problem: reasonOf(error) };
    }
  }

  return (
    <>
      <button type="button" class="button" aria-busy={state.value === 'working'} onClick={saveAll}>
        <Icon name="download" />
        {say('workshop.save-all')}
      </button>
      {typeof state.value === 'object' && (
        <p class="notice bad" role="alert">
          {say('workshop.file-not-made', { reason: state.value.problem })}
        </p>
      )}
    </>
  );
}

function SafetyDialogue({ onClose }: { onClose(): void }) {
  const say = useSay();
  return (
    <Dialogue title={say('workshop.safety.title')} onClose={onClose}>
      <p>{say('workshop.safety.danger')}</p>
      <h3>{say('workshop.safety.file')}</h3>
      <p>{say('workshop.safety.file-help')}</p>
      <div class="buttons">
        <SaveAll />
      </div>
      <h3>{say('workshop.safety.ask')}</h3>
      <p>{say('workshop.safety.ask-help')}</p>
      <div class="buttons" role="status">
        {safety.value === 'safe' ? (
          <p class="notice good">{say('workshop.safety.granted')}</p>
        ) : (
          <button type="button" class="button" onClick={askToKeep}>
            {say('workshop.safety.ask-now')}
          </button>
        )}
        {safety.value === 'refused' && <p class="notice warn">{say('workshop.safety.refused')}</p>}
      </div>
      <h3>{say('workshop.safety.install')}</h3>
      <p>{say('workshop.safety.install-help')}</p>
    </Dialogue>
  );
}

/** Nothing, once the browser has promised to keep the drafts. */
export function SafetyWarning() {
  const say = useSay();
  const isOpen = useSignal(false);
  return (
    <>
      {(safety.value === 'unsafe' || safety.value === 'refused') && (
        <p class="hint unsafe">
          <Icon name="warning" /> {say('workshop.safety.warning')}{' '}
          <button type="button" class="text-button" onClick={() => (isOpen.value = true)}>
            {say('workshop.safety.open')}
          </button>
        </p>
      )}
      {isOpen.value && <SafetyDialogue onClose={() => (isOpen.value = false)} />}
    </>
  );
}
