/** What a form of declared options holds. Field.tsx and Fields.tsx show it. */

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  type Complaint,
  complain,
  complaining,
  type Declared,
  type Option,
  type Parsed,
  type Values,
} from '../../options/declare.ts';
import { type Retellable, retellingFor, toldUnder } from '../../options/retelling.ts';
import type { Refusal } from '../../text/message.ts';
import type { Naming, Say } from '../../text/say.ts';
import { byLabels } from './naming.ts';

/** "4" is a bad length only if the user stops there, short of "40". */
const TYPING_MS = 500;

/** A good value that the user has given a field. */
export interface FieldEdit {
  key: string;
  /** True of dragging and typing, which change a field many times over. */
  gesture: boolean;
  /** The form's values until this edit. */
  before: Values;
}

/** Something to put right, in the form's words. A refusal that names no option has no key. */
interface FormProblem {
  key: string | undefined;
  words: string;
}

export interface OptionForm {
  readonly declared: Declared<Values>;
  /** Calls options by their labels, and follows the values where those give the game other words. */
  readonly say: Say;
  readonly naming: Naming;
  /** Always whole and always allowed: a mistyped field keeps its last good value here. */
  values: ReadonlySignal<Values>;
  /** What is in each text box that has been typed in, by key. */
  typed: ReadonlySignal<Readonly<Record<string, string>>>;
  /** The options that will print with another value than they have here, as one sheet sizes its own board. */
  fitted: ReadonlySignal<Values>;
  /** The keys of the fields that show something other than their value. */
  mistyped: ReadonlySignal<string[]>;
  /** What stands beside the fields: the mistyped ones, once typing pauses, or else the refusal. */
  problems: ReadonlySignal<FormProblem[]>;
  /** The key of the field that the user last changed, or was led to. */
  at: ReadonlySignal<string | undefined>;
  /** The user has typed in a field. One that is `required` may not be left to be worked out. */
  type(key: string, text: string, required?: boolean): void;
  /** The user has chosen a value, given as it would be typed. */
  pick(key: string, text: string, gesture?: boolean): void;
  /** Sets the options that `values` has, and leaves the rest. It is no edit. */
  set(values: Values): void;
  /** Says whether all is well, and if it is not, leads the user to the first thing to put right. */
  check(): boolean;
  /** A `ref` for the control that takes the focus when its field needs putting right. */
  refOf(key: string): (control: HTMLElement | null) => void;
}

interface FormSetup extends Retellable {
  say: Say;
  fitted?: ReadonlySignal<Values>;
  /** Called in one batch with the change to `values`, so effects see its work too. */
  onEdit?(edit: FieldEdit): void;
  /** Why the values, each good by itself, will not do together. */
  refusal?: ReadonlySignal<Refusal | undefined>;
}

export function createForm(
  declared: Declared<Values>,
  start: Values,
  { say: untold, onEdit, refusal, retellings, fitted = signal({}) }: FormSetup,
): OptionForm {
  const values = signal(start);
  const retelling = computed(() => retellingFor({ retellings }, values.value));
  const say = computed(() => byLabels(toldUnder(untold, { retellings }, retelling.value?.when ?? {}), declared));
  const typed = signal<Record<string, string>>({});
  const complaints = signal<Record<string, Complaint>>({});
  const shown = signal(complaints.peek());
  const at = signal<string>();
  const controls = new Map<string, HTMLElement>();
  let pause: ReturnType<typeof setTimeout> | undefined;

  const problems = computed((): FormProblem[] => {
    const mistakes = Object.entries(shown.value);
    if (mistakes.length > 0)
      return mistakes.map(([key, why]) => ({ key, words: say.value(complaining(why, declared[key]?.label ?? key)) }));
    return refusal?.value ? [{ key: refusal.value.option, words: say.value(refusal.value.reason) }] : [];
  });

  function showComplaints(): void {
    shown.value = complaints.value;
  }

  function clear(keys: readonly string[]): void {
    typed.value = without(typed.value, keys);
    complaints.value = without(complaints.value, keys);
    shown.value = without(shown.value, keys);
  }

  function enter(key: string, text: string, gesture: boolean, required = false): void {
    at.value = key;
    const parsed = read(declared[key] as Option<unknown>, text, required);
    if ('complaint' in parsed) {
      complaints.value = { ...complaints.value, [key]: parsed.complaint };
      clearTimeout(pause);
      pause = setTimeout(showComplaints, TYPING_MS);
      return;
    }
    const before = values.value;
    clear([key]);
    values.value = { ...before, [key]: parsed.value };
    onEdit?.({ key, gesture, before });
  }

  return {
    declared,
    get say() {
      return say.value;
    },
    get naming() {
      return say.value.naming;
    },
    values,
    typed,
    fitted,
    mistyped: computed(() => Object.keys(complaints.value)),
    problems,
    at,
    type: (key, text, required) =>
      batch(() => {
        enter(key, text, true, required);
        typed.value = { ...typed.value, [key]: text };
      }),
    pick: (key, text, gesture = false) => batch(() => enter(key, text, gesture)),
    set: (given) =>
      batch(() => {
        at.value = undefined;
        clear(Object.keys(given));
        values.value = { ...values.value, ...given };
      }),
    check() {
      showComplaints();
      const [problem] = problems.value;
      if (problem) at.value = problem.key;
      const control = controls.get(problem?.key ?? '');
      unfold(control);
      control?.focus();
      return !problem;
    },
    refOf: (key) => (control) => {
      if (control) controls.set(key, control);
    },
  };
}

/** An empty box leaves an automatic option to be worked out. */
function read(option: Option<unknown>, text: string, required: boolean): Parsed<unknown> {
  const parsed = option.default === null && !text.trim() ? { value: null } : option.parse(text);
  const missing = required && 'value' in parsed && parsed.value === null;
  return missing ? complain('site.form.required') : parsed;
}

/** The same record where it has none of the keys, so that a signal that holds it stays quiet. */
function without<T>(record: Record<string, T>, keys: readonly string[]): Record<string, T> {
  if (!keys.some((key) => key in record)) return record;
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

/** Opens the fold that an element is in, if any. */
export function unfold(element: Element | null | undefined): void {
  element?.closest('details')?.setAttribute('open', '');
}
