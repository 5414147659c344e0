/** A box for plain words that the text holds. */
import type { InputHTMLAttributes } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { exactMarkdown } from '../words/markdown.ts';

interface TextBoxProps
  extends Pick<
    InputHTMLAttributes<HTMLInputElement>,
    'id' | 'inputMode' | 'maxLength' | 'aria-label' | 'aria-invalid'
  > {
  words: string;
  /** Whether it waits until the user leaves it, as a name must that could pass through another's on the way. */
  whenLeft?: boolean;
  onWords(words: string): void;
}

export function TextBox({ words, whenLeft, onWords, ...attributes }: TextBoxProps) {
  const box = useRef<HTMLInputElement>(null);
  const isUnsent = useRef(false);
  // A box that agrees with the text is left alone, with its cursor and any space that has just been typed.
  useLayoutEffect(() => {
    const node = box.current as HTMLInputElement;
    if (!isUnsent.current && node.value !== words && exactMarkdown(node.value) !== exactMarkdown(words))
      node.value = words;
  });

  function send(): void {
    const node = box.current as HTMLInputElement;
    const typed = node.value.trim();
    isUnsent.current = false;
    // Words that are refused must not stay in the box. Any others come back from the text.
    if (whenLeft) node.value = words;
    onWords(typed);
  }

  return (
    <input
      {...attributes}
      ref={box}
      type="text"
      autocomplete="off"
      onInput={whenLeft ? () => (isUnsent.current = true) : send}
      onChange={whenLeft ? send : undefined}
    />
  );
}

export function TextField({
  name,
  label,
  help,
  ...box
}: TextBoxProps & { name: string; label: string; help?: string }) {
  const id = useId();
  return (
    <div class="form-field" data-key={name}>
      <label for={id}>{label}</label>
      <TextBox {...box} id={id} />
      {help && <p class="hint">{help}</p>}
    </div>
  );
}
