/** The ways to begin a game: from a starter, a blank page, a file or pasted text. */
import { useSignal } from '@preact/signals';
import { useId } from 'preact/hooks';
import { type Message, message, worded } from '../../text/message.ts';
import { link, WORKSHOP_PATH } from '../links.ts';
import { Icon } from '../shell/Icon.tsx';
import { reasonOf } from '../workers/remote.ts';
import type { Draft } from './drafts.ts';
import { FileButton, useDroppedFiles } from './FileButton.tsx';
import { MyGames } from './MyGames.tsx';
import { markedUp } from './plain-text.ts';
import { workshopWorker } from './worker.ts';
import './Start.css';

export interface Starter {
  id: string;
  title: string;
  summary: string;
  text: string;
}

export const BLANK_RULES = 'blank-rules';
/** A zip can be made to take far longer to unpack than its size suggests. */
const LONGEST_OPENING_MS = 60_000;

const startLink = (id: string): string => link(`${WORKSHOP_PATH}?start=${id}`);

function PasteText({ onOpen }: { onOpen(draft: Draft): void }) {
  const id = useId();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { value } = (event.target as HTMLFormElement).querySelector('textarea') as HTMLTextAreaElement;
    onOpen({ name: 'My Game', text: markedUp(value), pictures: [] });
  }

  return (
    <form class="card way" onSubmit={submit}>
      <h3>
        <label for={id}>Paste your rules</label>
      </h3>
      <textarea id={id} rows={2} required placeholder="Plain text or Markdown" />
      <button type="submit" class="button">
        <Icon name="paste" />
        Use this text
      </button>
    </form>
  );
}

function OpenFiles({ onOpen }: { onOpen(draft: Draft): void }) {
  const state = useSignal<Message | 'opening'>();

  async function open(files: File[]): Promise<void> {
    if (state.value === 'opening') return;
    state.value = 'opening';
    const worker = workshopWorker();
    const timer = setTimeout(() => {
      worker.stop();
      state.value = message('draft-too-slow', { seconds: LONGEST_OPENING_MS / 1000 });
    }, LONGEST_OPENING_MS);
    await worker.ask('open', files).then(onOpen, (error) => {
      state.value = reasonOf(error);
      document.getElementById('open-files')?.scrollIntoView({ block: 'nearest' });
    });
    clearTimeout(timer);
    worker.stop();
  }
  useDroppedFiles(open);

  return (
    <div id="open-files" class="card way">
      <h3>Open a file</h3>
      <p>Choose a Markdown file and its pictures, or a zip of them. You can drop them on this page too.</p>
      <div role="alert">{typeof state.value === 'object' && <p class="notice bad">{worded(state.value)}</p>}</div>
      <FileButton onFiles={open}>
        <Icon name="folder" />
        {state.value === 'opening' ? 'Opening…' : 'Choose files'}
      </FileButton>
    </div>
  );
}

interface StartProps {
  starters: readonly Starter[];
  /** Until then, all is as the server drew it, and only its links work. */
  ready: boolean;
  problem: Message | undefined;
  onOpen(draft: Draft): void;
}

export function Start({ starters, ready, problem, onOpen }: StartProps) {
  return (
    <div id="start" class="frame needs-script">
      <header>
        <h1>Make your own game</h1>
        <p>
          Pick a board, and press its spaces to say what happens there. Kitpress writes the rules, playtests the game
          and makes the kit to print.
        </p>
      </header>
      <div role="alert">{problem && <p class="notice warn">{worded(problem)}</p>}</div>
      {ready && <MyGames />}
      <section>
        <h2>Start with a board</h2>
        <ul class="starters">
          {starters.map(({ id, title, summary }) => (
            <li key={id} class="card">
              <div class="cloth">
                <img src={link(`${WORKSHOP_PATH}${id}.webp`)} alt="" loading="lazy" />
              </div>
              <h3>
                <a href={startLink(id)}>{title}</a>
              </h3>
              <p class="hint">{summary}</p>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h2>Or print the rules of any game</h2>
        <div class="other-ways" inert={!ready}>
          <div class="card way">
            <h3>Write them here</h3>
            <p>The headings are ready for you. Type under them, and watch your rules become a finished sheet.</p>
            <a class="button" href={startLink(BLANK_RULES)}>
              <Icon name="pencil" />
              Blank rules page
            </a>
          </div>
          <PasteText onOpen={onOpen} />
          <OpenFiles onOpen={onOpen} />
        </div>
      </section>
    </div>
  );
}
