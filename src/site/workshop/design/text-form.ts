import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Declared, Values } from '../../../options/declare.ts';
import { defaultsOf, only } from '../../../options/read.ts';
import { createForm, type OptionForm } from '../../form/form.ts';
import { useSay } from '../../use-say.ts';
import { type Guard, useGuard } from '../guard.ts';

/** Writes a field into the text, and says whether it could. */
type Write = (key: string, values: Values, gesture: boolean) => boolean;

/** A form that follows `values`, which are read from the text. `declared` is read once. */
export function useTextForm(guard: Guard, declared: Declared<Values>, values: Values, write: Write): OptionForm {
  const say = useSay();
  const latest = useRef({ values, write });
  latest.current = { values, write };
  /** The field that is being typed in, and its value before that. */
  const typing = useRef<{ key: string; before: unknown }>();
  const form: OptionForm = useMemo(
    () =>
      createForm(
        declared,
        { ...defaultsOf(declared), ...values },
        {
          say,
          onEdit({ key, gesture, before }) {
            const inText = latest.current.values[key];
            if (typing.current?.key !== key) typing.current = { key, before: inText };
            if (form.values.value[key] === inText) return;
            if (!latest.current.write(key, form.values.value, gesture)) form.set(only(before, [key]));
          },
        },
      ),
    [],
  );
  const mistyped = form.mistyped.value;
  useGuard(guard, mistyped.length > 0, form.check);

  useEffect(() => {
    const begin = (): void => {
      typing.current = undefined;
    };
    addEventListener('focusin', begin);
    return () => removeEventListener('focusin', begin);
  }, []);
  // On the way to a length of 1200, the text was given 120, which the user never meant.
  useLayoutEffect(() => {
    const { key = '', before } = typing.current ?? {};
    if (mistyped.includes(key) && before !== values[key]) write(key, { ...form.values.peek(), [key]: before }, true);
  }, [mistyped]);
  // A field that agrees with the text, or is in error, is left alone, with whatever is being typed in it.
  useLayoutEffect(() => {
    const changed = Object.keys(values).filter(
      (key) => !mistyped.includes(key) && values[key] !== form.values.peek()[key],
    );
    if (changed.length > 0) form.set(only(values, changed));
  });
  return form;
}
