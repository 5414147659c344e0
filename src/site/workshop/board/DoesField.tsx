/** What a space, a card or a throw does, all by buttons: one effect, or several joined by "and" and "or". */
import { useSignal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Home } from '../../../games/race/engine/allowed.ts';
import { type Does, EFFECTS, type Effect } from '../../../games/race/engine/effects.ts';
import { MOST_JOINED } from '../../../games/race/engine/spelling.ts';
import { doesInWords } from '../../../games/race/words.ts';
import { Field } from '../../form/Field.tsx';
import type { OptionForm } from '../../form/form.ts';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { useTextForm } from '../design/text-form.ts';
import type { DraftEditor } from '../state.ts';
import type { DesignProps } from './DesignPane.tsx';
import {
  ACTIONS,
  type Action,
  actionsFor,
  asRace,
  type EffectPlace,
  type EffectValues,
  effectFields,
  effectOf,
  valuesOf,
  withEffect,
} from './does.ts';

const FIRST: EffectPlace = { choice: 0, step: 0 };
/** How far a new ladder leads, until it is told. */
const FIRST_LEAP = 5;

interface DoesProps extends DesignProps {
  /** Nothing, for a cell that cannot be read: no button is then chosen, so that choosing any mends it. */
  does: Does | undefined;
  home: Home;
  /** The space that it is on, if it is on one. */
  from?: number | undefined;
  /** `gesture` names the field that is being typed in or dragged. Says whether the change could be made. */
  onDoes(does: Does, gesture?: string): boolean;
}

function PickSpace({ editor: { picking, printing }, form }: { editor: DraftEditor; form: OptionForm }) {
  const say = useSay();
  const stop = (): void => {
    picking.value = undefined;
  };
  useEffect(() => stop, []);

  function start(): void {
    printing.shown.show('board');
    picking.value = (space) => {
      stop();
      if (space === 0) form.pick('does', 'start');
      else form.pick('space', String(space));
    };
  }

  return (
    <button type="button" class="button wide" aria-pressed={!!picking.value} onClick={picking.value ? stop : start}>
      {say(picking.value ? 'design.does.picking' : 'design.does.pick')}
    </button>
  );
}

interface EffectProps extends Omit<DoesProps, 'does' | 'onDoes'> {
  actions: readonly Action[];
  effect: Effect | undefined;
  /** The button that is chosen while there is no effect. */
  otherwise: 'none' | '';
  onEffect(effect: Effect | undefined, gesture?: string): boolean;
}

function EffectFields({ editor, page, home, actions, from, effect, otherwise, onEffect }: EffectProps) {
  const say = useSay();
  const { length } = page.options;
  const leap = from === undefined ? 1 : Math.max(1, from + (from + FIRST_LEAP < length ? FIRST_LEAP : -FIRST_LEAP));
  const form = useTextForm(
    editor.guard,
    useMemo(() => effectFields(page, home, actions), []),
    { space: leap, ...(effect ? valuesOf(effect, length) : { does: otherwise }) },
    (key, values, gesture) => onEffect(effectOf(values as EffectValues, length), gesture ? key : undefined),
  );
  const { does } = form.values.value as EffectValues;
  const takes = effect && does !== 'start' ? EFFECTS[effect.kind].takes : undefined;
  // On a phone, the fields that a button calls for would come out of sight.
  const furtherBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (form.at.peek() === 'does') furtherBox.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [does]);
  const further = { rival: ['whom', 'fate'], chaser: ['way'] }[does as string] ?? [];
  return (
    <>
      <Field form={form} name="does" />
      <p class="hint">{say('design.does.explained', { does, link: home === 'spaces' && page.options.links })}</p>
      <div ref={furtherBox}>
        {takes === 'space' && <PickSpace editor={editor} form={form} />}
        {[...further, ...(takes ? [takes] : [])].map((name) => (
          <Field key={name} form={form} name={name} />
        ))}
      </div>
    </>
  );
}

export function DoesField({ does: given, onDoes, ...props }: DoesProps) {
  const { editor, page, home } = props;
  const say = useSay();
  const does = given ?? [];
  const asked = useSignal(FIRST);
  // One place past the end is for an effect that is about to be chosen. Undo may have left it further out.
  const isThere = asked.value.choice <= does.length && asked.value.step <= (does[asked.value.choice]?.length ?? 0);
  const at = isThere ? asked.value : FIRST;
  const effect = does[at.choice]?.[at.step];
  const shown: (Effect | undefined)[][] = does.map((effects) => [...effects]);
  if (!effect) shown[at.choice] = [...(shown[at.choice] ?? []), undefined];
  const isJoined = shown.flat().length > 1;

  // The button that began a new part has gone, and on a phone the part itself is out of sight above.
  const parts = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (!isJoined || effect) return;
    parts.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus({ preventScroll: true });
    parts.current?.scrollIntoView({ block: 'nearest' });
  }, [asked.value]);

  function go(next: EffectPlace): void {
    if (editor.guard.mayLeave()) asked.value = next;
  }

  function remove(): void {
    if (!effect || onDoes(withEffect(does, at, undefined))) asked.value = FIRST;
  }

  // What the text has already keeps its button, even where it would not be offered.
  const usual = [...actionsFor(page, home, isJoined), effect && valuesOf(effect, page.options.length).does];
  const actions = ACTIONS.filter((action) => usual.includes(action));
  const steps = does[at.choice]?.length ?? 0;
  return (
    <>
      {isJoined && (
        <fieldset ref={parts} class="joined" aria-label={say('design.does.parts')}>
          {shown.map((effects, choice) => (
            <p key={choice}>
              {choice > 0 && <strong>{say('design.does.or')}</strong>}
              {effects.map((each, step) => [
                step > 0 && <span>{say('design.does.and')}</span>,
                <button
                  key={step}
                  class="part"
                  type="button"
                  aria-pressed={choice === at.choice && step === at.step}
                  onClick={() => go({ choice, step })}
                >
                  {each
                    ? say(doesInWords(asRace(page), [[each]], { within: choice + step > 0 }))
                    : say('design.does.pending')}
                </button>,
              ])}
            </p>
          ))}
        </fieldset>
      )}
      <EffectFields
        key={`${at.choice} ${at.step} ${isJoined} ${actions}`}
        {...props}
        actions={actions}
        effect={effect}
        otherwise={given && !isJoined ? 'none' : ''}
        onEffect={(next, gesture) =>
          onDoes(withEffect(does, at, next), gesture && `${at.choice} ${at.step} ${gesture}`)
        }
      />
      <div class="buttons">
        {effect && effect.kind !== 'wait' && steps < MOST_JOINED && (
          <button type="button" class="button" onClick={() => go({ choice: at.choice, step: steps })}>
            {say('design.does.add-and')}
          </button>
        )}
        {effect && does.length < MOST_JOINED && (
          <button type="button" class="button" onClick={() => go({ choice: does.length, step: 0 })}>
            {say('design.does.add-or')}
          </button>
        )}
        {isJoined && (
          <button type="button" class="button" onClick={remove}>
            <Icon name="bin" />
            {say('design.does.remove')}
          </button>
        )}
      </div>
      {effect && !isJoined && <p class="hint">{say('design.does.join-help')}</p>}
    </>
  );
}
