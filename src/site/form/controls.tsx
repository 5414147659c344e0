/** The controls that an option can have, and which of them its declaration calls for. */
import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Choice, Option } from '../../options/declare.ts';
import { verbatim } from '../../text/message.ts';
import { flagName } from '../../text/wording.ts';
import type { FieldProps } from './Field.tsx';
import { FEW_STOPS, neighbourOf, stopsOf } from './stops.ts';
import { TickBox } from './TickBox.tsx';

interface ControlProps extends FieldProps {
  option: Option<unknown>;
  id: string;
  value: unknown;
  /** What the user has typed, where that stands in place of the value. */
  typed: string | undefined;
  invalid: boolean;
  /** What will print, where that is not the value. */
  fitted: unknown;
}

const MOST_ROWS = 8;

const described = (id: string) => ({ 'aria-describedby': `${id}-problem ${id}-help` });

const textOf = ({ option, value, fitted = value, typed }: ControlProps): string =>
  typed ?? (fitted === null ? '' : option.format(fitted));

/** A length as people write it: "18 mm". */
const spaced = (text: string): string => text.replace(/(?<=\d)mm$/, ' mm');

/** The attributes of any option's text box. */
function boxOf(props: ControlProps): InputHTMLAttributes<HTMLInputElement> {
  const { form, name, option, id, invalid, required } = props;
  return {
    ...described(id),
    type: 'text',
    name: flagName(name),
    value: textOf(props),
    placeholder: option.default === null && !required ? form.say('options.form.automatic') : undefined,
    autocomplete: 'off',
    spellcheck: false,
    'aria-invalid': invalid,
    ref: form.refOf(name),
    onInput: ({ currentTarget }) => form.type(name, currentTarget.value, required),
  };
}

function Chips({ form, name, option, id, value }: ControlProps) {
  const { control } = option;
  const choices: readonly Choice[] =
    control.kind === 'choice'
      ? control.choices
      : stopsOf(option).map((stop) => ({ value: `${stop}`, label: verbatim(`${stop}`) }));
  const chosen = option.format(value);
  return (
    <fieldset {...described(id)}>
      <legend>{form.say(option.label)}</legend>
      <div class={`chips ${control.kind}`}>
        {choices.map((each) => (
          <label key={each.value}>
            <input
              type="radio"
              name={id}
              value={each.value}
              checked={each.value === chosen}
              ref={each.value === chosen ? form.refOf(name) : undefined}
              onChange={() => form.pick(name, each.value)}
            />
            <span>{form.say(each.label)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Switch({ form, name, option, id, value }: ControlProps) {
  return (
    <TickBox
      {...described(id)}
      name={flagName(name)}
      checked={value === true}
      boxRef={form.refOf(name)}
      onTick={(on) => form.pick(name, option.format(on))}
    >
      <strong>{form.say(option.label)}</strong>
    </TickBox>
  );
}

/** For sentences, which want room and the keyboard's help. */
export function ProseBox(props: ControlProps) {
  const { form, name, option, id, invalid } = props;
  return (
    <>
      <label for={id}>{form.say(option.label)}</label>
      <textarea
        {...described(id)}
        id={id}
        rows={2}
        value={textOf(props)}
        aria-invalid={invalid}
        ref={form.refOf(name)}
        onInput={({ currentTarget }) => form.type(name, currentTarget.value)}
      />
    </>
  );
}

/** For a list that is pasted: a box of one line would run its lines together. */
function ListBox(props: ControlProps) {
  const { form, name, option, id, invalid } = props;
  const text = textOf(props);
  return (
    <>
      <label for={id}>{form.say(option.label)}</label>
      <textarea
        {...described(id)}
        id={id}
        name={flagName(name)}
        rows={Math.min(MOST_ROWS, text.split('\n').length + 1)}
        value={text}
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        aria-invalid={invalid}
        ref={form.refOf(name)}
        onInput={({ currentTarget }) => form.type(name, currentTarget.value)}
      />
    </>
  );
}

function TextBox(props: ControlProps) {
  const { form, option, id } = props;
  return (
    <>
      <label for={id}>{form.say(option.label)}</label>
      <input {...boxOf(props)} id={id} autocapitalize={option.default === null ? 'off' : 'words'} />
    </>
  );
}

/** The suggested values, and a box for any other. */
function Menu(props: ControlProps) {
  const { form, name, option, id, typed, invalid, fitted } = props;
  const suggestions = option.control.kind === 'text' ? option.control.suggestions : [];
  const text = textOf(props);
  const other = typed !== undefined || (fitted === undefined && !suggestions.some(({ value }) => value === text));
  const overruled = fitted === undefined ? undefined : option.format(props.value);
  return (
    <>
      <label for={id}>{form.say(option.label)}</label>
      <select
        {...described(id)}
        id={id}
        value={other ? '' : text}
        aria-invalid={invalid}
        ref={other ? undefined : form.refOf(name)}
        onChange={({ currentTarget: { value } }) => (value ? form.pick(name, value) : form.type(name, text))}
      >
        {overruled && !other && (
          <option value={text}>{form.say('site.form.fitted-choice', { value: spaced(text) })}</option>
        )}
        {suggestions.map(({ value, label }) => (
          <option key={value} value={value} disabled={value === overruled}>
            {form.say(label)}
          </option>
        ))}
        <option value="">{form.say('options.form.other')}</option>
      </select>
      {other && (
        <>
          <input
            {...boxOf(props)}
            autocapitalize="off"
            aria-label={form.say('options.form.typed', { label: option.label })}
          />
          <p class="hint">{form.say('options.form.type', { allowed: option.allowed })}</p>
        </>
      )}
    </>
  );
}

function Slider(props: ControlProps) {
  const { form, name, option, id, fitted: value = props.value } = props;
  const stops = useMemo(() => stopsOf(option), [option]);
  const [first = 0] = stops;

  function moveTo(next: number | undefined): void {
    if (next !== undefined) form.pick(name, String(next), true);
  }

  function step(direction: number): void {
    moveTo(neighbourOf(option, Number(textOf(props).replace(',', '.') || Number.NaN), direction));
  }

  function stepByKey(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  }

  return (
    <>
      <div class="steps">
        <label for={id}>{form.say(option.label)}</label>
        <button
          type="button"
          class="button"
          tabIndex={-1}
          aria-label={form.say('options.form.down', { label: option.label })}
          onClick={() => step(-1)}
        >
          −
        </button>
        <input {...boxOf(props)} id={id} inputMode="numeric" onKeyDown={stepByKey} />
        <button
          type="button"
          class="button"
          tabIndex={-1}
          aria-label={form.say('options.form.up', { label: option.label })}
          onClick={() => step(1)}
        >
          +
        </button>
      </div>
      <input
        type="range"
        min={first}
        max={first + stops.length - 1}
        value={first + stops.findIndex((stop) => stop >= Number(value))}
        autocomplete="off"
        aria-label={form.say('options.form.slider', { label: option.label })}
        aria-valuetext={option.format(value)}
        onInput={({ currentTarget }) => moveTo(stops[currentTarget.valueAsNumber - first])}
      />
    </>
  );
}

export function controlFor(option: Option<unknown>): (props: ControlProps) => ComponentChildren {
  const { control, automatic } = option;
  if (control.kind === 'switch') return Switch;
  if (control.kind === 'text' && control.lines) return ListBox;
  if (control.kind === 'text') return control.suggestions.length > 0 ? Menu : TextBox;
  if (automatic) return control.kind === 'integer' ? Slider : TextBox;
  return stopsOf(option).length > FEW_STOPS ? Slider : Chips;
}

/** The option's own help, and then whatever its control leaves unsaid. */
export function helpFor({ option, required, fitted, form: { say } }: ControlProps): string {
  const { control, help, allowed, automatic } = option;
  const shownAs = controlFor(option);
  const sentences = [
    say(help),
    control.kind === 'integer' && control.zero && say('options.form.zero', { zero: control.zero }),
    shownAs === TextBox && option.default === null && say('options.form.type', { allowed }),
    automatic && !required && shownAs !== Menu && say('options.form.left-empty', { automatic }),
    fitted !== undefined && say('site.form.fitted', { value: spaced(option.format(fitted)) }),
  ];
  return sentences.filter(Boolean).join(' ');
}
