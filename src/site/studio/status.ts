/** The line under the download buttons: what is being made, what came of it, or what went wrong. */
import { find, say } from './dom.ts';

export interface Status {
  /** `done` runs from 0 to 1, where it is known. */
  working(words: string, cancel: () => void, done?: number): void;
  finished(words: string, pdfAddress?: string): void;
  failed(what: string, error: unknown, retry: () => void): void;
  /** Clears anything but work in hand. */
  clear(): void;
}

interface State {
  words: string;
  tone?: 'good' | 'bad';
  action?: { label: string; run(): void };
  /** Null while it is not known. */
  done?: number | null;
  pdfAddress?: string | undefined;
}

export function bindStatus(): Status {
  const root = find('#status');
  const bar = find<HTMLProgressElement>('progress', root);
  const button = find('button', root);
  const open = find<HTMLAnchorElement>('a', root);
  let state: State = { words: '' };

  function show(next: State): void {
    state = next;
    const { words, tone = '', action, done, pdfAddress } = next;
    root.className = words && `notice ${tone}`;
    say(find('[role="status"]', root), words);
    if (!action && document.activeElement === button) find('#download-pdf').focus();
    button.hidden = !action;
    say(button, action?.label ?? '');
    bar.hidden = done === undefined;
    if (typeof done === 'number') bar.value = done;
    else bar.removeAttribute('value');
    open.hidden = !pdfAddress;
    if (pdfAddress) open.href = pdfAddress;
  }

  button.addEventListener('click', () => state.action?.run());

  return {
    working(words, cancel, done) {
      const run = (): void => {
        cancel();
        show({ words: 'Cancelled.' });
      };
      show({ words, done: done ?? null, action: { label: 'Cancel', run } });
    },
    finished: (words, pdfAddress) => show({ words, tone: 'good', pdfAddress }),
    failed(what, error, run) {
      const cause = error instanceof Error ? error.message : String(error);
      show({ words: `${what} ${cause}`, tone: 'bad', action: { label: 'Try again', run } });
    },
    clear() {
      if (state.words && state.done === undefined) show({ words: '' });
    },
  };
}
