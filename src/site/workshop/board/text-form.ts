import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Declared, Values } from '../../../options/declare.ts';
import { defaultsOf, only } from '../../../options/read.ts';
import { createForm, type OptionForm } from '../../form/form.ts';

/** Writes a field into the text, and says whether it could. */
type Write = (key: string, values: Values, gesture: boolean) => boolean;

/** A form that follows `values`, which are read from the text. `declared` is read once, and so is `start`, for the rest. */
export function useTextForm(declared: Declared<Values>, values: Values, write: Write, start: Values = {}): OptionForm {
  const latest = useRef(write);
  latest.current = write;
  const form: OptionForm = useMemo(
    () =>
      createForm(
        declared,
        { ...defaultsOf(declared), ...start, ...values },
        {
          onEdit({ key, gesture, before }) {
            if (form.values.value[key] === before[key]) return;
            if (!latest.current(key, form.values.value, gesture)) form.set(only(before, [key]));
          },
        },
      ),
    [],
  );
  // A field that agrees with the text is left alone, with whatever is being typed in it.
  useLayoutEffect(() => {
    const changed = Object.keys(values).filter((key) => values[key] !== form.values.peek()[key]);
    if (changed.length > 0) form.set(only(values, changed));
  });
  return form;
}
