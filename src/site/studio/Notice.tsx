import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { worded } from '../../text/message.ts';
import { Icon } from '../shell/Icon.tsx';
import type { Setback } from './watch.ts';
import './Notice.css';

interface NoticeProps {
  tone: 'good' | 'warn' | 'bad';
  children: ComponentChildren;
}

/** A boxed message that can be dismissed. Give it a new `key` to bring it back with new words. */
export function Notice({ tone, children }: NoticeProps) {
  const dismissed = useSignal(false);
  if (dismissed.value) return null;
  return (
    <div class={`notice dismissible ${tone}`}>
      <div>{children}</div>
      <button type="button" class="button quiet" aria-label="Dismiss" onClick={() => (dismissed.value = true)}>
        <Icon name="close" />
      </button>
    </div>
  );
}

/** Says what failed and why, and offers another go. It stays until then, since nothing else would. */
export function SetbackNotice({ what, setback }: { what: string; setback: Setback | undefined }) {
  if (!setback) return null;
  return (
    <p class="notice bad setback" role="alert">
      {what} {worded(setback.reason)}{' '}
      <button type="button" class="button" onClick={setback.retry}>
        Try again
      </button>
    </p>
  );
}
