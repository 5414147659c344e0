import { listOf, optionNamed, Refusal, refusal, suggestion } from '../text/message.ts';
import { flagName, nearest, quoted } from '../text/wording.ts';
import { type Complaint, complain, complaining, type Declared, type Option, type Values } from './declare.ts';

/** An option's name and its value as typed: a flag, a URL pair or a form field. */
export type Entry = readonly [name: string, text: string];

/** An entry that could not be used. `key` is missing where the name itself is unknown. */
export interface Problem {
  name: string;
  key?: string;
  complaint: Complaint;
}

export interface Reading<V> {
  values: V;
  /** The keys that the entries set. */
  given: string[];
  problems: Problem[];
}

export function optionsOf<V>(declared: Declared<V>): [key: string, option: Option<unknown>][] {
  return Object.entries(declared as Declared<Values>);
}

export function defaultsOf<V>(declared: Declared<V>): V {
  return Object.fromEntries(optionsOf(declared).map(([key, option]) => [key, option.default])) as V;
}

/** The flags that take no value. */
export function switchesOf(declared: Declared<Values>): string[] {
  return optionsOf(declared).flatMap(([key, { control }]) => (control.kind === 'switch' ? flagName(key) : []));
}

/** The same options, starting from other values. */
export function withDefaults<V>(declared: Declared<V>, values: NoInfer<V>): Declared<V> {
  const options = optionsOf(declared).map(([key, option]) => [key, { ...option, default: (values as Values)[key] }]);
  return Object.fromEntries(options);
}

/** Whether two names differ only in letter case and word separators. */
export function sameName(a: string, b: string): boolean {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '');
  return bare(a) === bare(b);
}

/** Reads every entry that it can over `base`, and lists the rest. */
export function readOptions<V>(
  declared: Declared<V>,
  entries: Iterable<Entry>,
  base: NoInfer<Partial<V>> = {},
): Reading<V> {
  const options = optionsOf(declared);
  const set: Record<string, unknown> = {};
  const problems: Problem[] = [];
  const flags = options.map(([key]) => flagName(key));
  for (const [name, text] of entries) {
    const found = options.find(([key]) => sameName(key, name));
    if (!found) {
      problems.push({ name, ...complain('options.not-an-option', { suggestion: suggestion(name, flags) }) });
      continue;
    }
    const [key, option] = found;
    const parsed = option.parse(text);
    if ('value' in parsed) set[key] = parsed.value;
    else problems.push({ name: flagName(key), key, complaint: parsed.complaint });
  }
  return { values: { ...defaultsOf(declared), ...base, ...set }, given: Object.keys(set), problems };
}

/** As `readOptions`, but refuses the first problem. */
export function requireOptions<V>(
  declared: Declared<V>,
  entries: Iterable<Entry>,
  base: NoInfer<Partial<V>> = {},
): Reading<V> {
  const reading = readOptions(declared, entries, base);
  const [problem] = reading.problems;
  if (!problem) return reading;
  const { name, key, complaint } = problem;
  if (key) throw new Refusal(complaining(complaint, optionNamed(key)), key);
  const known = optionsOf(declared).map(([each]) => flagName(each));
  const option = quoted(`--${name}`);
  if (nearest(name, known)) throw new Refusal(complaining(complaint, option));
  throw refusal('options.not-among-options', { option, known: listOf(known, 'and') });
}

/** The entries that read back as `values`: those that differ from their defaults. */
export function writeOptions<V>(declared: Declared<V>, values: V): Entry[] {
  return optionsOf(declared).flatMap(([key, option]): Entry[] => {
    const text = option.format((values as Values)[key]);
    return text === option.format(option.default) ? [] : [[flagName(key), text]];
  });
}

/** "--marks 9 --points 20", for values that need no quotes. */
export function asFlags(entries: readonly Entry[]): string {
  return entries.map(([name, text]) => `--${name} ${text}`.trim()).join(' ');
}

export function only(values: Values, keys: readonly string[]): Values {
  return Object.fromEntries(keys.map((key) => [key, values[key]]));
}

export function agree(a: Values, b: Values, keys: readonly string[]): boolean {
  return keys.every((key) => a[key] === b[key]);
}
