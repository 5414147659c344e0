import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import type { Detail } from '../board/page-text.ts';
import type { DraftEditor } from '../state.ts';
import './design.css';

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

interface SteppedFrameProps {
  editor: DraftEditor;
  /** Of each row that can be opened, by its number. */
  names: ReadonlyMap<number, string>;
  number: number;
  labels: Record<'back' | 'next' | 'which', string>;
  detailOf(number: number): Detail;
  /** What Done goes back to, if not the form. */
  parent?: Detail;
  /** Whether its first box for words takes the focus. */
  isWordy?: boolean;
  /** A change gives the focus afresh. */
  fresh?: number;
  children: ComponentChildren;
}

/** One of several rows, under the ways to the others and a Done button. */
export function SteppedFrame(props: SteppedFrameProps) {
  const { editor, names, number, labels, detailOf, parent, isWordy = true, fresh, children } = props;
  const say = useSay();
  const root = useRef<HTMLElement>(null);

  // A phone's keyboard would hide the preview, so it waits to be asked for.
  useLayoutEffect(() => {
    const node = root.current as HTMLElement;
    if (node.querySelector('header')?.contains(document.activeElement)) return;
    const words = isWordy && matchMedia('(pointer: fine)').matches;
    (words ? node.querySelector<HTMLElement>('[role="textbox"]') : node)?.focus({ preventScroll: true });
  }, [editor.detail.value, fresh]);

  const go = (to: number): boolean => names.has(to) && editor.open(detailOf(to));
  const step = (way: 'back' | 'next', to: number) => (
    <button type="button" class="button" aria-label={labels[way]} aria-disabled={!names.has(to)} onClick={() => go(to)}>
      <Icon name={way} />
    </button>
  );
  return (
    <section ref={root} class="detail" aria-label={names.get(number)} tabIndex={-1}>
      <header>
        {step('back', number - 1)}
        <select
          aria-label={labels.which}
          value={number}
          onChange={({ currentTarget }) => {
            if (!go(Number(currentTarget.value))) currentTarget.value = String(number);
          }}
        >
          {[...names].map(([each, name]) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
        {step('next', number + 1)}
        <button type="button" class="button primary" onClick={() => editor.open(parent)}>
          {say('design.done')}
        </button>
      </header>
      {children}
    </section>
  );
}
