/** The order as a link and as a command. */

import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { commandOf } from '../../kit/order.ts';
import type { Values } from '../../options/declare.ts';
import { Fold } from '../form/Fields.tsx';
import type { OptionForm } from '../form/form.ts';
import { useSay } from '../use-say.ts';
import { studioQuery } from './settings.ts';
import type { OrderSignal } from './watch.ts';
import './Share.css';

/** A flag is not broken at its hyphens. */
const unbroken = (command: string) =>
  command.split(' ').flatMap((word, index) => [index > 0 && ' ', <span key={index}>{word}</span>]);

interface CopyableProps {
  name: 'link' | 'command';
  /** None while there is nothing fit to copy. */
  text: string | undefined;
  /** Hears of a press while there is no text. */
  onLacking?(): void;
  children: ComponentChildren;
}

export function Copyable({ name, text, onLacking, children }: CopyableProps) {
  const say = useSay();
  const source = useRef<HTMLElement>(null);
  const last = useSignal<{ text: string; words: string }>();

  async function copy(): Promise<void> {
    if (text === undefined) return onLacking?.();
    try {
      await navigator.clipboard.writeText(text);
      last.value = { text, words: say('studio.share.copied', { name }) };
    } catch {
      // Plain http has no clipboard.
      if (source.current) getSelection()?.selectAllChildren(source.current);
      last.value = {
        text,
        words: say('studio.share.selected', { name }),
      };
    }
  }

  return (
    <div class="copyable">
      <code ref={source} id={name}>
        {children}
      </code>
      <button type="button" class="button" aria-disabled={text === undefined} onClick={copy}>
        {say('studio.share.copy', { name })}
      </button>
      <p class="hint" role="status">
        {last.value?.text === text && last.value?.words}
      </p>
    </div>
  );
}

interface ShareProps {
  /** None while a field shows something other than the order, which is then not to be handed on. */
  order: OrderSignal;
  form: OptionForm;
  /** At a retelling's own address, the options that choose it. */
  implied: Values | undefined;
  /** What is going on, while the order may yet change by itself. */
  unsettled: ReadonlySignal<string | undefined>;
}

export function Share({ order, form, unsettled, implied }: ShareProps) {
  const say = useSay();
  const settled = unsettled.value ? undefined : order.value;
  const link = settled && new URL(`?${studioQuery(settled, implied)}`, location.href).href;
  const command = settled && commandOf(settled);
  const lacking = <em>{unsettled.value ?? say('studio.share.none')}</em>;
  return (
    <section class="share" aria-label={say('studio.share.name')}>
      <h2>{say('studio.share.name')}</h2>
      <Copyable name="link" text={link} onLacking={form.check}>
        {link ?? lacking}
      </Copyable>
      <Fold title={say('studio.share.command')}>
        <Copyable name="command" text={command} onLacking={form.check}>
          {command ? unbroken(command) : lacking}
        </Copyable>
      </Fold>
    </section>
  );
}
