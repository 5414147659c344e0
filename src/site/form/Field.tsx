/** One option's field: its control, what is wrong with it, and its help. */
import { useComputed } from '@preact/signals';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { Option } from '../../options/declare.ts';
import { controlFor, helpFor, ProseBox } from './controls.tsx';
import { type OptionForm, unfold } from './form.ts';
import './form.css';

export interface FieldProps {
  form: OptionForm;
  /** The option's key. It must stay the same while the field is mounted. */
  name: string;
  /** Whether an automatic option must be given here. */
  required?: boolean | undefined;
}

/** What is wrong with a field, if anything. A new problem unfolds its field. */
export function ProblemAt({ form, name, id }: FieldProps & { id: string }) {
  const words = useComputed(() => form.problems.value.find(({ key }) => key === name)?.words ?? '').value;
  const holder = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!words) return;
    unfold(holder.current);
    if (holder.current?.parentElement?.contains(document.activeElement))
      holder.current.scrollIntoView({ block: 'nearest' });
  }, [words]);
  return (
    <p ref={holder} id={id} class="problem" role="alert">
      {words}
    </p>
  );
}

/** `onInput` hears of typing once the form has taken it. */
export function Field({ form, name, prose, required, onInput }: FieldProps & { prose?: boolean; onInput?(): void }) {
  const option = form.declared[name] as Option<unknown>;
  const id = useId();
  // Each is computed, so that a change to one field leaves the others alone.
  const value = useComputed(() => form.values.value[name]).value;
  const typed = useComputed(() => form.typed.value[name]).value;
  const invalid = useComputed(() => form.problems.value.some(({ key }) => key === name)).value;
  const printed = useComputed(() => form.fitted.value[name]).value;
  const props = {
    form,
    name,
    required,
    option,
    id,
    value,
    typed,
    invalid,
    fitted: printed === value ? undefined : printed,
  };
  const Control = prose ? ProseBox : controlFor(option);
  return (
    <div class="form-field" data-key={name} onInput={onInput}>
      <Control {...props} />
      <ProblemAt form={form} name={name} id={`${id}-problem`} />
      <p id={`${id}-help`} class="hint">
        {helpFor(props)}
      </p>
    </div>
  );
}
