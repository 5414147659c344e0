/** The top of an open draft: its title, how its saving stands, and the notices about that. */
import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { link, WORKSHOP_PATH } from '../links.ts';
import { Icon } from '../shell/Icon.tsx';
import { retitle } from '../shell/title.ts';
import { Notice } from '../studio/Notice.tsx';
import { useSay } from '../use-say.ts';
import { titleIn } from './drafts.ts';
import { EarlierVersions } from './EarlierVersions.tsx';
import { SafetyWarning } from './Safety.tsx';
import { FileDownloads } from './Sharing.tsx';
import type { DraftEditor } from './state.ts';
import { TryItDialogue } from './TryItDialogue.tsx';
import './Masthead.css';

function SavingNotices({ editor, showVersions }: { editor: DraftEditor; showVersions(): void }) {
  const say = useSay();
  const { problem, clashes, state, saveAgain } = editor.saver;
  const isEmptied = useComputed(() => state.value === 'saved' && !editor.source.text.value.trim());
  // While the user is at the keys, Undo is nearer, and a notice would move the page.
  const offersVersions = isEmptied.value && !editor.source.canUndo.value;
  return (
    <div class="saving-notices" role="alert">
      {problem.value && (
        <div class="notice bad">
          <strong>{say(problem.value)}</strong> {say('workshop.saving.download-first')}
          <div class="buttons">
            <FileDownloads editor={editor} />
            <button type="button" class="button" onClick={saveAgain}>
              {say('workshop.saving.retry')}
            </button>
          </div>
        </div>
      )}
      {state.value === 'deleted' && (
        <p class="notice warn setback">
          {say('workshop.saving.was-deleted')}{' '}
          <button type="button" class="button" onClick={saveAgain}>
            {say('workshop.saving.keep')}
          </button>
        </p>
      )}
      {offersVersions && (
        <p class="notice setback">
          {say('workshop.versions.emptied')}{' '}
          <button type="button" class="button" onClick={showVersions}>
            {say('workshop.versions.find')}
          </button>
        </p>
      )}
      {editor.guessedEncoding && (
        <Notice tone="warn">{say('workshop.open.guessed', { encoding: editor.guessedEncoding })}</Notice>
      )}
      {clashes.value > 0 && (
        <Notice key={clashes.value} tone="warn">
          {say('workshop.saving.clashed', { number: editor.saver.copy.value?.number ?? 0 })}
        </Notice>
      )}
    </div>
  );
}

export function Masthead({ editor }: { editor: DraftEditor }) {
  const say = useSay();
  const title = useComputed(() => titleIn(editor.draft.value));
  const showsVersions = useSignal(false);
  const showVersions = (): unknown => (showsVersions.value = true);
  const { state, copy } = editor.saver;
  useSignalEffect(() => retitle(say('workshop.tab-title', { title: title.value })));
  return (
    <>
      <header class="masthead">
        <a href={link(say, WORKSHOP_PATH)}>
          <Icon name="back" />
          {say('workshop.my-games')}
        </a>
        <div class="title">
          <h1>{title}</h1>
          {copy.value && <span class="copy-tag">{say('workshop.copy', { number: copy.value.number })}</span>}
        </div>
        <p id="saving" class={`hint ${state.value}`} aria-busy={state.value === 'saving'}>
          {say(`workshop.saving.${state.value}`)}
        </p>
        <div class="keeping">
          {state.value !== 'untouched' && (
            <>
              {state.value !== 'failed' && state.value !== 'deleted' && <SafetyWarning />}
              <button type="button" class="text-button" onClick={showVersions}>
                {say('workshop.versions')}
              </button>
            </>
          )}
        </div>
        <TryItDialogue editor={editor} />
      </header>
      <SavingNotices editor={editor} showVersions={showVersions} />
      {showsVersions.value && <EarlierVersions editor={editor} onClose={() => (showsVersions.value = false)} />}
    </>
  );
}
