/** A draft's earlier texts, to go back to. */
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Message } from '../../text/message.ts';
import { useSay } from '../use-say.ts';
import { Dialogue } from './Dialogue.tsx';
import { storageProblem } from './drafts.ts';
import type { DraftEditor } from './state.ts';
import { keepVersion, listVersions, tellingLine, type Version } from './versions.ts';

export function EarlierVersions({ editor, onClose }: { editor: DraftEditor; onClose(): void }) {
  const say = useSay();
  const versions = useSignal<Version[]>();
  const problem = useSignal<Message>();
  const { source, saver } = editor;
  const now = source.text.value;
  const report = (error: unknown): unknown => (problem.value = storageProblem(error));
  useEffect(() => {
    listVersions(saver.id.value).then((all) => (versions.value = all.filter(({ text }) => text !== now)), report);
  }, []);

  async function restore({ text }: Version): Promise<void> {
    // With no room for the present text, Undo still brings it back.
    await keepVersion(saver.id.value, { changed: Date.now(), text: now }).catch(() => {});
    source.replace(text);
    onClose();
  }

  function difference({ text }: Version): string {
    const had = tellingLine(text, now);
    const lacked = tellingLine(now, text);
    if (had) return say('workshop.versions.had', { line: had });
    return lacked ? say('workshop.versions.lacked', { line: lacked }) : '';
  }

  return (
    <Dialogue title={say('workshop.versions')} onClose={onClose}>
      <p class="hint">{say(versions.value?.length === 0 ? 'workshop.versions.none' : 'workshop.versions.help')}</p>
      {problem.value && (
        <p class="notice bad" role="alert">
          {say(problem.value)}
        </p>
      )}
      <ol class="rows">
        {versions.value?.map((version) => (
          <li key={version.changed}>
            <span>
              <strong>{say('workshop.versions.when', { when: version.changed })}</strong>
              <span class="hint">{difference(version)}</span>
            </span>
            <button
              type="button"
              class="button"
              aria-label={say('workshop.versions.restore-named', { when: version.changed })}
              onClick={() => restore(version)}
            >
              {say('workshop.versions.restore')}
            </button>
          </li>
        ))}
      </ol>
    </Dialogue>
  );
}
