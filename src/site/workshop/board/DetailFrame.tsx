import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSay } from '../../use-say.ts';
import type { DraftEditor } from '../state.ts';

/** Something that is open in place of the form, under its name and a Done button. */
export function DetailFrame({
  editor,
  title,
  children,
}: {
  editor: DraftEditor;
  title: string;
  children: ComponentChildren;
}) {
  const say = useSay();
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => root.current?.focus({ preventScroll: true }), []);
  return (
    <section ref={root} class="detail" aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="button primary" onClick={() => editor.open()}>
          {say('design.done')}
        </button>
      </header>
      {children}
    </section>
  );
}
