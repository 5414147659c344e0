import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import type { Setback } from './watch.ts';
import './Notice.css';

interface NoticeProps {
  tone: 'good' | 'warn' | 'bad';
  children: ComponentChildren;
}

/** A boxed message that can be dismissed. Give it a new `key` to bring it back with new words. */
export function Notice({ tone, children }: NoticeProps) {
  const say = useSay();
  const dismissed = useSignal(false);
  if (dismissed.value) return null;
  return (
    <div class={`notice dismissible ${tone}`}>
      <div>{children}</div>
      <button
        type="button"
        class="button quiet"
        aria-label={say('site.dismiss')}
        onClick={() => (dismissed.value = true)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

/** Says what failed and why, and offers another go. It stays until then, since nothing else would. */
export function SetbackNotice({ what, setback }: { what: string; setback: Setback | undefined }) {
  const say = useSay();
  if (!setback) return null;
  return (
    <p class="notice bad setback" role="alert">
      {what} {say(setback.reason)}{' '}
      <button type="button" class="button" onClick={setback.retry}>
        {say('site.try-again')}
      </button>
    </p>
  );
}
