import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { stepInto } from './history.ts';
import './Dialogue.css';

interface DialogueProps {
  title: string;
  /** As large as the window allows, whatever it holds. */
  large?: boolean;
  /** In place of a cross. */
  closeLabel?: string;
  /** Called for its button, for Escape and for the browser's Back. The caller then stops rendering it. */
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialogue, which is open for as long as it is rendered. */
export function Dialogue({ title, large, closeLabel, onClose, children }: DialogueProps) {
  const say = useSay();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialogue = element.current as HTMLDialogElement;
    dialogue.showModal();
    const stepOut = stepInto(() => dialogue.close());
    return () => {
      // Closing it, and not only removing it, hands the focus back.
      dialogue.close();
      stepOut();
    };
  }, []);

  return (
    <dialog ref={element} class={large ? 'dialogue large' : 'dialogue'} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button
          type="button"
          class={closeLabel ? 'button' : 'button quiet'}
          aria-label={closeLabel ?? say('workshop.close')}
          onClick={onClose}
        >
          <Icon name={closeLabel ? 'back' : 'close'} />
          {closeLabel}
        </button>
      </header>
      {children}
    </dialog>
  );
}
