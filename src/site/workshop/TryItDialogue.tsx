/** Try it, on the draft as it stands, in a dialogue over the workshop. */
import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { plainGame } from '../../games/game.ts';
import { Icon } from '../shell/Icon.tsx';
import { Lazy } from './Lazy.tsx';
import type { DraftEditor } from './state.ts';
import './TryItDialogue.css';

const STORAGE_KEY = 'kitpress:play:workshop';

const loadTryIt = () => import('../play/mount.tsx').then(({ PlainTryIt }) => PlainTryIt);

export function TryItDialogue({ editor: { printing, watch, pane } }: { editor: DraftEditor }) {
  const dialogue = useRef<HTMLDialogElement>(null);
  const isOpen = useSignal(false);
  const { game, options = {} } = printing.order.value ?? {};
  const isStale = !watch.reading.value?.printable;
  if (!game) return null;

  function open(): void {
    isOpen.value = true;
    dialogue.current?.showModal();
  }

  function showErrors(): void {
    dialogue.current?.close();
    pane.value = 'check';
  }

  const props = { game: plainGame(game), options, opening: 'computer', storageKey: STORAGE_KEY } as const;
  return (
    <>
      <button type="button" class="button" onClick={open}>
        <Icon name="play" />
        Try it
      </button>
      <dialog ref={dialogue} class="try-it-dialogue" aria-label="Try it" onClose={() => (isOpen.value = false)}>
        <header>
          <h2>Try it</h2>
          <button type="button" class="button" onClick={() => dialogue.current?.close()}>
            <Icon name="back" />
            Back to the workshop
          </button>
        </header>
        {isOpen.value && !watch.behind.value && isStale && (
          <p class="notice bad setback">
            The game has an error, which must be mended before it is played.{' '}
            <button type="button" class="button" onClick={showErrors}>
              Show me
            </button>
          </p>
        )}
        {isOpen.value && !watch.behind.value && !isStale && <Lazy load={loadTryIt} props={props} />}
      </dialog>
    </>
  );
}
