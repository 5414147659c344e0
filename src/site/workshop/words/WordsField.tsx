/** A field for the words of a space or a card, with buttons for their marks. */
import type { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Message } from '../../../text/message.ts';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { type Guard, useGuard } from '../guard.ts';
import { boxState, isMarked, runsInBox, toggleMark, typeInBox } from './box.ts';
import { type CellRun, exactMarkdown } from './markdown.ts';
import { WORD_MARKS, type WordMark } from './marks.ts';
import './WordsField.css';

interface WordsFieldProps {
  /** The field's key, by which a fault finds it. */
  name: string;
  label: string;
  help: string;
  words: readonly CellRun[];
  problem: Message | undefined;
  guard: Guard;
  /** Hears every change, even one to words that have a problem, so that none is lost. */
  onWords(words: CellRun[]): void;
}

/** The buttons are one stop for the Tab key, and the arrow keys move among them. */
function moveAlong({ key, currentTarget, target }: KeyboardEvent): void {
  const buttons = [...(currentTarget as Element).querySelectorAll('button')];
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step) buttons.at((buttons.indexOf(target as HTMLButtonElement) + step) % buttons.length)?.focus();
}

function Tools({ view, state, label }: { view: EditorView; state: EditorState; label: string }) {
  const say = useSay();
  const tool = (name: WordMark | 'break', face: ComponentChildren, press: () => void, pressed?: boolean) => (
    <button
      key={name}
      type="button"
      aria-label={say(`design.words.${name}`)}
      title={say(`design.words.${name}`)}
      aria-pressed={pressed}
      tabIndex={name === 'bold' ? 0 : -1}
      // The box keeps the focus, and a phone its keyboard.
      onMouseDown={(event) => event.preventDefault()}
      onClick={press}
    >
      {face}
    </button>
  );
  const faceOf = (mark: WordMark) =>
    mark === 'raised' || mark === 'lowered' ? (
      <span>
        x<span class={mark}>2</span>
      </span>
    ) : (
      <span class={mark}>{say(`design.words.${mark}.letter`)}</span>
    );
  return (
    <div role="toolbar" aria-label={say('design.words.tools', { label })} onKeyDown={moveAlong}>
      {(Object.keys(WORD_MARKS) as WordMark[]).map((mark) =>
        tool(mark, faceOf(mark), () => toggleMark(view, mark), isMarked(state, mark)),
      )}
      {tool('break', <Icon name="new-line" />, () => typeInBox(view, '\n'))}
    </div>
  );
}

export function WordsField({ name, label, help, words, problem, guard, onWords }: WordsFieldProps) {
  const say = useSay();
  const id = useId();
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(onWords);
  latest.current = onWords;

  const extensions = [
    EditorView.contentAttributes.of({
      'aria-labelledby': id,
      'aria-describedby': `${id}-problem ${id}-help`,
      spellcheck: 'true',
      autocapitalize: 'sentences',
    }),
    EditorView.updateListener.of(({ state, startState }) => {
      shown.value = state;
      const now = runsInBox(state);
      if (exactMarkdown(now) !== exactMarkdown(runsInBox(startState))) latest.current(now);
    }),
  ];
  const view = useMemo(() => new EditorView({ state: boxState(words, extensions) }), []);
  const shown: Signal<EditorState> = useSignal(view.state);
  useLayoutEffect(() => {
    holder.current?.prepend(view.dom);
    return () => view.destroy();
  }, []);
  // A box that agrees with the text is left alone, with its cursor. Undo, or another tab, may make it disagree.
  useLayoutEffect(() => {
    if (exactMarkdown(words) !== exactMarkdown(runsInBox(view.state))) view.setState(boxState(words, extensions));
    view.contentDOM.ariaInvalid = String(!!problem);
  });
  useGuard(guard, !!problem, () => {
    view.focus();
    holder.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  });

  return (
    <div class="form-field" data-key={name}>
      <p id={id} class="label">
        {label}
      </p>
      <div ref={holder} class={problem ? 'words-field marked-words invalid' : 'words-field marked-words'}>
        <Tools view={view} state={shown.value} label={label} />
      </div>
      <p id={`${id}-problem`} class="problem" role="alert">
        {problem && say(problem)}
      </p>
      <p id={`${id}-help`} class="hint">
        {help}
      </p>
    </div>
  );
}
