/** The larger parts of a form: a set of fields, a fold, and a game's presets. */

import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Preset } from '../../games/game.ts';
import type { Declared, Option, Values } from '../../options/declare.ts';
import { defaultsOf, only, optionsOf } from '../../options/read.ts';
import { type Retelling, toldUnder } from '../../options/retelling.ts';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { Field } from './Field.tsx';
import type { OptionForm } from './form.ts';
import { changesIn } from './naming.ts';

/** `hint` shows only while it is shut. */
export function Fold({ title, hint, children }: { title: string; hint?: string; children: ComponentChildren }) {
  return (
    <details class="form-fold">
      <summary>
        <Icon name="next" />
        <strong>{title}</strong>
        <span class="hint">{hint}</span>
      </summary>
      {children}
    </details>
  );
}

interface FieldsProps {
  form: OptionForm;
  /** Those of the form's options to show; all, if it is left out. */
  declared?: Declared<Values>;
  /** The fold's title. */
  more: string;
}

/** Such as the players of a game for two. */
const isFixed = ({ control }: Option<unknown>): boolean => control.kind === 'integer' && control.min === control.max;

/** The common options, and then the rest in a fold that lists those that are set. */
export function Fields({ form, declared = form.declared, more }: FieldsProps) {
  const keysWhere = (common: boolean): string[] =>
    optionsOf(declared).flatMap(([key, option]) => (Boolean(option.common) === common && !isFixed(option) ? key : []));
  const fields = (keys: string[]) => keys.map((key) => <Field key={key} form={form} name={key} />);
  const folded = keysWhere(false);
  const changes = changesIn(only(form.declared, folded) as Declared<Values>, defaultsOf(declared), form.values.value);
  return (
    <>
      {fields(keysWhere(true))}
      {folded.length > 0 && (
        <Fold title={more} hint={changes.map((each) => form.say(each)).join(' · ')}>
          {fields(folded)}
        </Fold>
      )}
    </>
  );
}

interface PresetsProps {
  presets: readonly Preset<Values>[];
  /** The one that the options agree with, if any. */
  chosen: Preset<Values> | undefined;
  retelling: Retelling | undefined;
  /** Also hears the chosen one pressed again, which puts right a mistyped field. */
  onChoose(preset: Preset<Values>): void;
}

export function Presets({ presets, chosen, retelling, onChoose }: PresetsProps) {
  const say = toldUnder(useSay(), { retellings: retelling && [retelling] }, retelling?.when ?? {});
  const id = useId();
  return (
    <fieldset class="form-field form-presets" aria-describedby={`${id}-help`}>
      <legend class="visually-hidden">{say('options.form.preset')}</legend>
      <div class="chips">
        {presets.map((preset) => (
          <label key={preset.id}>
            <input type="radio" name={id} checked={preset === chosen} onClick={() => onChoose(preset)} />
            <span>{say(preset.label)}</span>
          </label>
        ))}
      </div>
      <p id={`${id}-help`} class="hint">
        {chosen ? say(chosen.help) : say('options.form.no-preset')}
      </p>
    </fieldset>
  );
}
