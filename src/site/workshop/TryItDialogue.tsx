/** Try it, on the draft as it stands, in a dialogue over the workshop. */
import { useSignal } from '@preact/signals';
import { plainGame } from '../../games/game.ts';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { Dialogue } from './Dialogue.tsx';
import { Lazy } from './Lazy.tsx';
import type { DraftEditor } from './state.ts';

const STORAGE_KEY = 'kitpress:play:workshop';

export function TryItDialogue({ editor: { printing, watch, pane } }: { editor: DraftEditor }) {
  const say = useSay();
  const isOpen = useSignal(false);
  const { game, options = {}, pictures } = printing.order.value ?? {};
  const isStale = !watch.reading.value?.printable;
  if (!game || !printing.playedOrder.value) return null;

  function showErrors(): void {
    isOpen.value = false;
    pane.value = 'check';
  }

  const loadTryIt = () => import('../play/mount.tsx').then(({ tryItFor }) => tryItFor(plainGame(game)));
  const props = { options, pictures, opening: 'computer', storageKey: STORAGE_KEY } as const;
  return (
    <>
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        <Icon name="play" />
        {say('workshop.try-it')}
      </button>
      {isOpen.value && (
        <Dialogue
          large
          title={say('workshop.try-it')}
          closeLabel={say('workshop.try-it.back')}
          onClose={() => (isOpen.value = false)}
        >
          {!watch.behind.value && isStale && (
            <p class="notice bad setback">
              {say('workshop.try-it.has-errors')}{' '}
              <button type="button" class="button" onClick={showErrors}>
                {say('workshop.try-it.show-errors')}
              </button>
            </p>
          )}
          {!watch.behind.value && !isStale && <Lazy load={loadTryIt} props={props} />}
        </Dialogue>
      )}
    </>
  );
}
