import { listOf, type Message, message, type Slot, type Slots, suggestion } from '../text/message.ts';
import type { Code } from '../text/topics.ts';
import { quoted } from '../text/wording.ts';
import { parseLength } from './length.ts';

/** A value and the name that a form shows for it. */
export interface Choice {
  value: string;
  label: Message;
}

/** What a form needs to build an option's field. */
export type Control =
  | { kind: 'integer'; min: number; max: number; step: number; zero?: Message }
  | { kind: 'choice'; choices: readonly Choice[] }
  | { kind: 'switch' }
  /** `lines` is for a list, which may be pasted with a line for each item. */
  | { kind: 'text'; suggestions: readonly Choice[]; lines?: true };

export interface About {
  label: Message;
  help: Message;
  /** One of the few that a form shows first; the rest are folded away. */
  common?: boolean;
}

type StemOf<Key> = Key extends `${infer Stem}.label` ? Stem : never;

/** Where the catalogue has a `.label` and a `.help`, and a label for each choice under its value. */
export type Stem = StemOf<Code>;

/** The label and help of an option or a preset. `values` fill the braces of the help. */
export function about(stem: Stem, values?: Slots): About {
  return { label: message(`${stem}.label`), help: message(`${stem}.help` as Code, values) };
}

/** Each value with its label, which the catalogue has beside the option's own. */
export function labelled<const T extends string>(stem: Stem, values: readonly T[]): Record<NoInfer<T>, Message> {
  return Object.fromEntries(values.map((value) => [value, message(`${stem}.${value}` as Code)])) as Record<T, Message>;
}

/** What is wrong with a value: a sentence that lacks only the option's name, which differs from place to place. */
export interface Complaint {
  sentence: Code;
  details: Slots;
}

export function complaining(complaint: Complaint, option: Slot): Message {
  return { code: complaint.sentence, values: { ...complaint.details, option } };
}

export type Parsed<T> = { value: T } | { complaint: Complaint };

/** One option, declared once. The form, the URL, the flag, `--help` and the errors all come from here. */
export interface Option<T> extends About {
  default: T;
  /** What leaving the option out means, where the default is worked out and not a fixed value. */
  automatic?: Message;
  /** The range in words: "a whole number from 6 to 1000". */
  allowed: Message;
  control: Control;
  parse(text: string): Parsed<T>;
  format(value: T): string;
}

/** Options by camelCase key. The flag and the URL key are the same words with hyphens. */
export type Declared<Values> = { readonly [Key in keyof Values]: Option<Values[Key]> };
export type ValuesOf<D> = { [Key in keyof D]: D[Key] extends Option<infer T> ? T : never };
export type Values = Readonly<Record<string, unknown>>;

export function complain(sentence: Code, details: Slots = {}): { complaint: Complaint } {
  return { complaint: { sentence, details } };
}

/** For a complaint that says what is allowed and what was typed. `known` are the values that it may be a slip for. */
export function mistyped(allowed: Message, typed: string, known: readonly string[] = []): Slots {
  return { allowed, typed: quoted(typed), empty: typed.trim() === '', suggestion: suggestion(typed.trim(), known) };
}

export function mustBe(allowed: Message, typed: string, known?: readonly string[]): { complaint: Complaint } {
  return complain('options.not-allowed', mistyped(allowed, typed, known));
}

interface IntegerRange extends About {
  min: number;
  max: number;
  default: number;
  odd?: boolean;
  /** Allows 0 as well as the range, and says what it means. */
  zero?: Message;
}

export function integer({ min, max, odd, zero, ...words }: IntegerRange): Option<number> {
  const span = odd ? 'options.allowed.odd-number' : 'options.allowed.whole-number';
  const range = message(max === min + 1 ? 'options.allowed.either' : span, { min, max });
  const allowed = zero ? message('options.allowed.zero', { zero, range }) : range;
  return {
    ...words,
    allowed,
    control: { kind: 'integer', min: zero ? 0 : min, max, step: odd ? 2 : 1, zero },
    format: String,
    parse(text) {
      const digits = text.normalize('NFKC').trim();
      if (/^[1-9]\d{0,2}\.000$/.test(digits)) {
        return complain('options.point-ambiguous', mistyped(allowed, text));
      }
      const grouped = /^[1-9]\d{0,2}([, _]\d{3})+$/.test(digits);
      const plain = grouped ? digits.replace(/\D/g, '') : digits.replace(/[.,]0{1,2}$/, '');
      const value = /^\+?\d{1,16}$/.test(plain) ? Number(plain) : Number.NaN;
      const inRange = value >= min && value <= max && (!odd || value % 2 === 1);
      return inRange || (zero && value === 0) ? { value } : mustBe(allowed, text);
    },
  };
}

interface LengthRange extends About {
  min: number;
  max: number;
  default: number;
  suggestions?: readonly Choice[];
}

/** A length in millimetres, typed in any common unit. */
export function length({ min, max, suggestions = [], ...words }: LengthRange): Option<number> {
  const allowed = message('options.allowed.length', { min, max });
  return {
    ...words,
    allowed,
    control: { kind: 'text', suggestions },
    format: (value) => `${value}mm`,
    parse(text) {
      const value = parseLength(text);
      if (value !== undefined && value >= min && value <= max) return { value };
      const bare = value !== undefined && value < min && /\d\s*$/.test(text);
      return complain(bare ? 'options.length-has-no-unit' : 'options.not-allowed', mistyped(allowed, text));
    },
  };
}

interface Choices<T extends string> extends About {
  /** Each value with its label. */
  choices: Readonly<Record<T, Message>>;
  default: NoInfer<T>;
  /** Other spellings that people use. */
  aliases?: Readonly<Record<string, NoInfer<T>>>;
}

export function choice<T extends string>({ choices, aliases = {}, ...words }: Choices<T>): Option<T> {
  const values = Object.keys(choices) as T[];
  const spellings = new Map([...values.map((value): [string, T] => [value, value]), ...Object.entries(aliases)]);
  const allowed = message('options.allowed.choices', { choices: listOf(values, 'or') });
  return {
    ...words,
    allowed,
    control: { kind: 'choice', choices: values.map((value) => ({ value, label: choices[value] })) },
    format: String,
    parse(text) {
      const value = spellings.get(text.trim().toLowerCase());
      return value === undefined ? mustBe(allowed, text, values) : { value };
    },
  };
}

/** Off unless given. A bare flag, or a URL key with no value, turns it on. */
export function toggle(words: About): Option<boolean> {
  const allowed = message('options.allowed.switch');
  return {
    ...words,
    default: false,
    allowed,
    control: { kind: 'switch' },
    format: (value) => (value ? 'yes' : 'no'),
    parse(text) {
      if (/^(|yes|true|on|1)$/i.test(text.trim())) return { value: true };
      return /^(no|false|off|0)$/i.test(text.trim()) ? { value: false } : mustBe(allowed, text);
    },
  };
}

/** Makes an option's default `null`, typed as "auto": a value to be worked out as `meaning` says. */
export function automatic<T>(meaning: Message, option: Option<T>): Option<T | null> {
  return {
    ...option,
    default: null,
    automatic: meaning,
    format: (value) => (value === null ? 'auto' : option.format(value)),
    parse: (text) => (/^auto(matic)?$/i.test(text.trim()) ? { value: null } : option.parse(text)),
  };
}
