/** "For a class or club": a tick, which brings out the people, their names and the choice of a tournament. */

import { useId } from 'preact/hooks';
import { USUAL_GROUP } from '../../print/options.ts';
import { Field } from '../form/Field.tsx';
import type { OptionForm } from '../form/form.ts';
import { TickBox } from '../form/TickBox.tsx';
import { useSay } from '../use-say.ts';

/** Up to this many can all play one another in an evening. More begin with `USUAL_ROUNDS`. */
const FEW_PEOPLE = 8;
const USUAL_ROUNDS = 5;

/** A box stays while it is being emptied to type another number. */
const isSet = ({ values, typed }: OptionForm, key: string): boolean =>
  values.value[key] !== null || typed.value[key] !== undefined;

export const isForGroup = (form: OptionForm): boolean => isSet(form, 'group') || isSet(form, 'tournament');

const namesCount = ({ values }: OptionForm): number => (values.value.names as string[]).filter(Boolean).length;

function Details({ form }: { form: OptionForm }) {
  const say = useSay();
  const id = useId();
  const isTournament = isSet(form, 'tournament');
  const usual = Number(form.values.value.group) <= FEW_PEOPLE ? 'all' : String(USUAL_ROUNDS);

  /** The names set the number of people, which may then be raised for latecomers. */
  function countNames(): void {
    const count = namesCount(form);
    if (count >= 2 && !form.mistyped.value.includes('names')) form.pick('group', String(count), true);
  }

  return (
    <>
      <Field form={form} name="names" onInput={countNames} />
      <Field form={form} name="group" required />
      <fieldset class="form-field" aria-describedby={`${id}-help`}>
        <legend>{say('studio.group.way')}</legend>
        <div class="chips choice">
          {[false, true].map((tournament) => (
            <label key={tournament}>
              <input
                type="radio"
                name={id}
                checked={tournament === isTournament}
                onChange={() => form.pick('tournament', tournament ? usual : '')}
              />
              <span>{say(tournament ? 'studio.group.tournament' : 'studio.group.tables')}</span>
            </label>
          ))}
        </div>
        <p id={`${id}-help`} class="hint">
          {say('studio.group.help')}
        </p>
      </fieldset>
      {isTournament && <Field form={form} name="tournament" required />}
    </>
  );
}

export function Group({ form }: { form: OptionForm }) {
  const say = useSay();
  const ticked = isForGroup(form);

  function tick(on: boolean): void {
    const count = namesCount(form);
    if (!on) form.pick('tournament', '');
    form.pick('group', on ? String(count > FEW_PEOPLE ? count : USUAL_GROUP) : '');
  }

  return (
    <>
      <div class="form-field">
        <TickBox checked={ticked} onTick={tick}>
          <strong>{say('site.for-group')}</strong>
        </TickBox>
      </div>
      {ticked && <Details form={form} />}
    </>
  );
}
