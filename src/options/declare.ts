import { type Message, message } from '../text/message.ts';
import { listed, nearest } from '../text/wording.ts';
import { parseLength } from './length.ts';

/** A value and the name that a form shows for it. */
export interface Choice {
  value: string;
  label: string;
}

/** What a form needs to build an option's field. */
export type Control =
  | { kind: 'integer'; min: number; max: number; step: number; zero?: string }
  | { kind: 'choice'; choices: readonly Choice[] }
  | { kind: 'switch' }
  | { kind: 'text'; suggestions: readonly Choice[] };

export interface About {
  label: string;
  help: string;
  /** One of the few that a form shows first; the rest are folded away. */
  common?: boolean;
}

/** A complaint finishes a sentence that begins with the option's flag or label. */
export type Parsed<T> = { value: T } | { complaint: Message };

/** One option, declared once. The form, the URL, the flag, `--help` and the errors all come from here. */
export interface Option<T> extends About {
  default: T;
  /** What leaving the option out means, where the default is worked out and not a fixed value. */
  automatic?: string;
  /** The range in words: "a whole number from 6 to 1000". */
  allowed: string;
  control: Control;
  parse(text: string): Parsed<T>;
  format(value: T): string;
}

/** Options by camelCase key. The flag and the URL key are the same words with hyphens. */
export type Declared<Values> = { readonly [Key in keyof Values]: Option<Values[Key]> };
export type ValuesOf<D> = { [Key in keyof D]: D[Key] extends Option<infer T> ? T : never };
export type Values = Readonly<Record<string, unknown>>;

export function mustBe(allowed: string, typed: string): { complaint: Message } {
  return { complaint: message('not-allowed', { allowed, typed }) };
}

interface IntegerRange extends About {
  min: number;
  max: number;
  default: number;
  odd?: boolean;
  /** Allows 0 as well as the range, and says what it means. */
  zero?: string;
}

export function integer({ min, max, odd, zero, ...about }: IntegerRange): Option<number> {
  const range = max === min + 1 ? `${min} or ${max}` : `${odd ? 'an odd' : 'a whole'} number from ${min} to ${max}`;
  const allowed = zero ? `0 (${zero}) or ${range}` : range;
  return {
    ...about,
    allowed,
    control: { kind: 'integer', min: zero ? 0 : min, max, step: odd ? 2 : 1, zero },
    format: String,
    parse(text) {
      const digits = text.normalize('NFKC').trim();
      if (/^[1-9]\d{0,2}\.000$/.test(digits)) {
        return { complaint: message('point-ambiguous', { allowed, typed: text }) };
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
export function length({ min, max, suggestions = [], ...about }: LengthRange): Option<number> {
  const allowed = `a length from ${min} to ${max} mm (in mm, cm or inches)`;
  return {
    ...about,
    allowed,
    control: { kind: 'text', suggestions },
    format: (value) => `${value}mm`,
    parse(text) {
      const value = parseLength(text);
      if (value !== undefined && value >= min && value <= max) return { value };
      const bare = value !== undefined && value < min && /\d\s*$/.test(text);
      return { complaint: message(bare ? 'length-has-no-unit' : 'not-allowed', { allowed, typed: text }) };
    },
  };
}

interface Choices<T extends string> extends About {
  /** Each value with its label. */
  choices: Readonly<Record<T, string>>;
  default: NoInfer<T>;
  /** Other spellings that people use. */
  aliases?: Readonly<Record<string, NoInfer<T>>>;
}

export function choice<T extends string>({ choices, aliases = {}, ...about }: Choices<T>): Option<T> {
  const values = Object.keys(choices) as T[];
  const spellings = new Map([...values.map((value): [string, T] => [value, value]), ...Object.entries(aliases)]);
  const allowed = listed(values);
  return {
    ...about,
    allowed,
    control: { kind: 'choice', choices: values.map((value) => ({ value, label: choices[value] })) },
    format: String,
    parse(text) {
      const value = spellings.get(text.trim().toLowerCase());
      if (value !== undefined) return { value };
      return { complaint: message('not-a-choice', { allowed, typed: text, near: nearest(text.trim(), values) }) };
    },
  };
}

/** Off unless given. A bare flag, or a URL key with no value, turns it on. */
export function toggle(about: About): Option<boolean> {
  const allowed = 'yes or no';
  return {
    ...about,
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
export function automatic<T>(meaning: string, option: Option<T>): Option<T | null> {
  return {
    ...option,
    default: null,
    automatic: meaning,
    format: (value) => (value === null ? 'auto' : option.format(value)),
    parse: (text) => (/^auto(matic)?$/i.test(text.trim()) ? { value: null } : option.parse(text)),
  };
}
