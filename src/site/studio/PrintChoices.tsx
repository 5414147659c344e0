/** The choice of parts, and the options that every kit has. */

import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { GameOutline } from '../../games/game.ts';
import { partsOf } from '../../kit/order.ts';
import { printOptions } from '../../print/options.ts';
import { message, type Slot } from '../../text/message.ts';
import { Field, ProblemAt } from '../form/Field.tsx';
import { Fields } from '../form/Fields.tsx';
import type { OptionForm } from '../form/form.ts';
import { TickBox } from '../form/TickBox.tsx';
import { useSay } from '../use-say.ts';
import { Group, isForGroup } from './Group.tsx';

const PARTS = { key: 'parts', label: message('studio.parts.name') };

const { paper, ink, margin, largePrint, rulings, shop, copies, title } = printOptions;
/** The print options that mean something with no game. */
export const RULES_PRINTING = { paper, ink, margin, largePrint, rulings, shop, copies, title };

/** The parts are no option, but a refusal may name them like one. */
export function labelOf({ declared }: OptionForm, key: string): Slot {
  return key === PARTS.key ? PARTS.label : (declared[key]?.label ?? key);
}

interface PrintChoicesProps {
  /** A rules page alone has none, and no parts to choose from. */
  game: GameOutline | undefined;
  /** It must declare the print options. */
  form: OptionForm;
  parts: ReadonlySignal<readonly string[]>;
  onTick(parts: readonly string[]): void;
  /** Fields to come first. */
  children?: ComponentChildren;
}

function Parts({ game, form, parts, onTick }: PrintChoicesProps) {
  const problem = useId();
  const first = useRef<HTMLElement | null>(null);
  const all = partsOf(game, form.values.value);
  const ids = all.map(({ id }) => id);
  const say = useSay();
  const toggled = (id: string): string[] => ids.filter((each) => parts.value.includes(each) !== (each === id));

  function keepFirst(box: HTMLElement | null): void {
    first.current = box;
    form.refOf(PARTS.key)(box);
  }

  function tickAll(): void {
    onTick(ids);
    first.current?.focus();
  }

  return (
    <fieldset class="form-field" data-key={PARTS.key} aria-describedby={problem}>
      <legend>{say(PARTS.label)}</legend>
      <div class="tick-boxes">
        {all.map(({ id, label }, index) => (
          <TickBox
            key={id}
            boxRef={index === 0 ? keepFirst : undefined}
            checked={parts.value.includes(id)}
            onTick={() => onTick(toggled(id))}
          >
            {say(label)}
          </TickBox>
        ))}
      </div>
      <ProblemAt form={form} name={PARTS.key} id={problem} />
      {parts.value.length < ids.length && (
        <button type="button" class="button" onClick={tickAll}>
          {say('studio.parts.all')}
        </button>
      )}
    </fieldset>
  );
}

const { kit: _kit, group: _group, tournament: _tournament, ...FOR_ONE_TABLE } = printOptions;
/** A group has its names beside its number. */
const { names: _names, ...FOR_GROUP } = FOR_ONE_TABLE;

export function PrintChoices(props: PrintChoicesProps) {
  const say = useSay();
  const { game, form } = props;
  const others = game && isForGroup(form) ? FOR_GROUP : FOR_ONE_TABLE;
  return (
    <section class="printing" aria-label={say('studio.printing')}>
      <h2>{say('studio.printing')}</h2>
      {props.children}
      {game && <Field form={form} name="kit" />}
      {game && <Group form={form} />}
      {game && partsOf(game, form.values.value).length > 1 && <Parts {...props} />}
      <Fields
        form={form}
        declared={game ? others : RULES_PRINTING}
        more={say(game ? 'studio.more-printing' : 'studio.more-rules-printing')}
      />
    </section>
  );
}
