/** Opening a game from its files, and choosing among them where they hold several. */
import { useSignal } from '@preact/signals';
import type { Message } from '../../text/message.ts';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { reasonOf } from '../workers/remote.ts';
import { addDrafts, type Draft, storageProblem, titleIn } from './drafts.ts';
import { FileButton, useDroppedFiles } from './FileButton.tsx';
import type { FoundGame } from './files.ts';
import { askOnce } from './worker.ts';
import './Dialogue.css';

interface Props {
  onOpen(draft: Draft): void;
}

function Choice({ found, onOpen }: Props & { found: readonly FoundGame[] }) {
  const say = useSay();
  const outcome = useSignal<{ added: number } | { problem: Message }>();
  const drafts = found.flatMap((each) => ('draft' in each ? each.draft : []));

  async function addAll(): Promise<void> {
    outcome.value = await addDrafts(drafts).then(
      (added) => ({ added }),
      (error) => ({ problem: storageProblem(error) }),
    );
  }

  return (
    <section class="which-game" aria-label={say('workshop.open.which')}>
      <p>
        <strong>{say('workshop.open.which')}</strong>
      </p>
      <ul class="rows">
        {found.map((each) => (
          <li key={each.path}>
            <span>
              <strong>{'draft' in each ? titleIn(each.draft) : each.path}</strong>
              <span class="hint">{'draft' in each ? each.path : say(each.problem)}</span>
            </span>
            {'draft' in each && (
              <button
                type="button"
                class="button"
                aria-label={say('workshop.open.one-named', { file: each.path })}
                onClick={() => onOpen(each.draft)}
              >
                {say('workshop.open.one')}
              </button>
            )}
          </li>
        ))}
      </ul>
      {drafts.length > 1 && (
        <button type="button" class="button primary" onClick={addAll}>
          {say('workshop.open.all', { count: drafts.length })}
        </button>
      )}
      <div role="status">
        {outcome.value &&
          ('problem' in outcome.value ? (
            <p class="notice bad">{say(outcome.value.problem)}</p>
          ) : (
            <p class="notice good">
              {say('workshop.open.added', { added: outcome.value.added, held: drafts.length - outcome.value.added })}
            </p>
          ))}
      </div>
    </section>
  );
}

export function OpenFiles({ onOpen }: Props) {
  const say = useSay();
  const state = useSignal<{ isOpening?: true; problem?: Message; found?: FoundGame[] }>({});

  async function open(files: File[]): Promise<void> {
    if (state.value.isOpening) return;
    state.value = { isOpening: true };
    try {
      const found = await askOnce('open', files);
      const [first] = found;
      if (found.length === 1 && first && 'draft' in first) return onOpen(first.draft);
      state.value = { found };
    } catch (error) {
      state.value = { problem: reasonOf(error) };
    }
    requestAnimationFrame(() => document.getElementById('open-files')?.scrollIntoView({ block: 'nearest' }));
  }
  useDroppedFiles(open);

  const { isOpening, problem, found } = state.value;
  return (
    <div id="open-files" class="card way">
      <h3>{say('workshop.open')}</h3>
      <p>{say('workshop.open.help')}</p>
      <div role="alert">{problem && <p class="notice bad">{say(problem)}</p>}</div>
      {found && <Choice found={found} onOpen={onOpen} />}
      <FileButton onFiles={open}>
        <Icon name="folder" />
        {say(isOpening ? 'workshop.opening' : 'workshop.open.choose')}
      </FileButton>
    </div>
  );
}
