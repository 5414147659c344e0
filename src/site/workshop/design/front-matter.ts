/** Changes one value of a page's front matter, in place, so that every other character stays as it was typed. */
import { isMap, isNode, isSeq, type Pair, parseDocument, stringify, type YAMLMap, YAMLSeq } from 'yaml';
import { sameName } from '../../../options/read.ts';
import type { FrontValue } from '../../../rulebook/page.ts';
import type { FrontKey } from '../../../rulebook/parse/front-schema.ts';
import { frontOf, plainlySpaced } from '../../../rulebook/parse/source.ts';
import { refusal } from '../../../text/message.ts';
import { type PageText, pageTextOf } from '../board/page-text.ts';

const RACE = 'race';
const KIT = 'kit';
const WORDS = 'words';

const needsText = () => refusal('design.needs-the-text-pane');
const spelt = (value: unknown, collectionStyle: 'block' | 'flow' = 'block'): string =>
  stringify(value, { schema: 'failsafe', lineWidth: 0, collectionStyle }).trimEnd();
const rangeOf = (node: unknown): [number, number, ...number[]] => (isNode(node) && node.range) || [0, 0];

export function pairNamed(map: unknown, name: string): Pair | undefined {
  return isMap(map) ? map.items.find(({ key }) => sameName(String(key), name)) : undefined;
}

/** The YAML between a page's fences, and edits to it by the source ranges of its nodes. */
function editorOf(yaml: string) {
  const spliced = (from: number, to: number, insert: string): string => yaml.slice(0, from) + insert + yaml.slice(to);
  const endOf = ({ key, value }: Pair): number => {
    const end =
      isNode(value) && rangeOf(value)[1] > rangeOf(value)[0]
        ? rangeOf(value)[1]
        : yaml.indexOf(':', rangeOf(key)[1]) + 1;
    return yaml.slice(0, end).trimEnd().length;
  };
  const lineStart = ({ key }: Pair): number => yaml.slice(0, rangeOf(key)[0]).lastIndexOf('\n') + 1;
  const nextLine = (pair: Pair): number => yaml.indexOf('\n', endOf(pair)) + 1;
  const indentOf = (pair: Pair): string => yaml.slice(lineStart(pair), rangeOf(pair.key)[0]);
  /** What follows a key's colon. Keys within it go a level further in than `beside`. */
  function afterColon(map: YAMLMap, beside: Pair | undefined, value: unknown): string {
    if (map.flow) return ` ${spelt([value], 'flow').slice(2, -2)}`;
    if (typeof value === 'string') return ` ${spelt(value)}`;
    return `\n${spelt(value)}`.replaceAll('\n', `\n${beside ? indentOf(beside) : ''}  `);
  }
  return {
    replace: (map: YAMLMap, pair: Pair, value: unknown) =>
      spliced(rangeOf(pair.key)[1], endOf(pair), `:${afterColon(map, pair, value)}`),
    remove(map: YAMLMap, pair: Pair): string {
      if (!map.flow) return spliced(lineStart(pair), nextLine(pair), '');
      const [comma = ''] = /^\s*,\s*/.exec(yaml.slice(endOf(pair))) ?? [];
      return spliced(rangeOf(pair.key)[0], endOf(pair) + comma.length, '');
    },
    /** Below the map's last key, or the last before the race. */
    add(map: YAMLMap, key: string, value: unknown): string {
      const pairs = map.items as Pair[];
      const entry = `${key}:${afterColon(map, pairs[0], value)}`;
      if (map.flow) return spliced(rangeOf(map)[0] + 1, rangeOf(map)[0] + 1, pairs.length > 0 ? `${entry}, ` : entry);
      const race = pairNamed(map, RACE);
      const [first] = pairs as [Pair];
      const above = pairs[(race ? pairs.indexOf(race) : pairs.length) - 1];
      const at = above ? nextLine(above) : lineStart(first);
      return spliced(at, at, `${indentOf(first)}${entry}\n`);
    },
  };
}

type Edit = (top: YAMLMap | null, editor: ReturnType<typeof editorOf>, firstLine: number) => string | undefined;

/** Throws a Refusal unless the result reads as `holds` wants. An edit that gives nothing leaves the text alone. */
function edited({ text }: PageText, edit: Edit, holds: (page: PageText) => boolean): string {
  const whole = frontOf(text) ? text : `---\n---\n\n${text}`;
  const { inside = '', start = 0, line = 0, end } = frontOf(whole) ?? {};
  const { contents, errors } = parseDocument(plainlySpaced(inside), { schema: 'failsafe' });
  if (end === undefined || errors.length > 0 || (contents && !isMap(contents))) throw needsText();
  const yaml = edit(contents as YAMLMap | null, editorOf(inside), line);
  const result = yaml === undefined ? text : whole.slice(0, start) + yaml + whole.slice(start + inside.length);
  const page = pageTextOf(result);
  if (!page || !holds(page)) throw needsText();
  return result;
}

/** The page's opening heading, where that is what gives its title. */
function withHeading({ lines, parsed }: PageText, title: string): string | undefined {
  const index = (parsed.frontPassages.title?.[0]?.[0]?.at.line ?? 0) - 1;
  const marks = /^#+ +/.exec(lines[index] ?? '')?.[0];
  if (!marks || parsed.frontKeys?.includes('title')) return undefined;
  const spellings = [title, title.replace(/[!-/:-@[-`{-~]/g, '\\$&')];
  return spellings
    .map((words) => lines.with(index, marks + words).join('\n'))
    .find((text) => pageTextOf(text)?.parsed.page.front.title === title);
}

/** An empty value removes the key. */
export function withFrontValue(page: PageText, key: FrontKey, value: string): string {
  const givenOn = page.parsed.frontPassages[key]?.[0]?.[0]?.at.line;
  const edit: Edit = (top, editor, firstLine) => {
    const { inside = '' } = frontOf(page.text) ?? {};
    const lineOf = ({ value: node }: Pair): number =>
      firstLine + inside.slice(0, rangeOf(node)[0]).split('\n').length - 1;
    // Another program's name for the key, such as "author", is known by its line.
    const pair = pairNamed(top, key) ?? (top?.items as Pair[] | undefined)?.find((each) => lineOf(each) === givenOn);
    if (top && pair) return value ? editor.replace(top, pair, value) : editor.remove(top, pair);
    if (!value) return undefined;
    return top ? editor.add(top, key, value) : `${inside}${key}: ${spelt(value)}\n`;
  };
  const holds = ({ parsed }: PageText): boolean => (parsed.page.front[key] ?? '') === value;
  return (key === 'title' && withHeading(page, value)) || edited(page, edit, holds);
}

/** A text, or keys with texts of their own. An empty one is no value. */
type RaceValue = string | ReadonlyMap<string, string>;

/** The map that holds `value` at the end of a path. */
function nested([key, ...rest]: readonly string[], value: RaceValue): unknown {
  return key === undefined ? value : new Map([[key, nested(rest, value)]]);
}

function isEmpty(value: RaceValue): boolean {
  return typeof value === 'string' ? value === '' : value.size === 0;
}

function readsAs({ text = '', entries = [] }: Partial<FrontValue>, value: RaceValue): boolean {
  if (typeof value === 'string') return text === value && entries.length === 0;
  return String(entries.map((entry) => [entry.key, entry.value.text ?? ''])) === String([...value]);
}

/** Sets a key under `race`, or one further in by its path. An empty value removes it. */
export function withRaceValue(page: PageText, keys: string | readonly string[], value: RaceValue): string {
  const path = [keys].flat();
  const edit: Edit = (top, editor) => {
    let map = top as YAMLMap;
    for (const [depth, key] of [RACE, ...path].entries()) {
      const [pair, rest] = [pairNamed(map, key), path.slice(depth)];
      if (!pair) return isEmpty(value) || depth === 0 ? undefined : editor.add(map, key, nested(rest, value));
      if (rest.length === 0) return isEmpty(value) ? editor.remove(map, pair) : editor.replace(map, pair, value);
      if (isMap(pair.value)) {
        map = pair.value;
        continue;
      }
      // "chaser: Wolf" is short for a chaser with that name.
      const name: [string, unknown][] = key === 'chaser' && page.chaser?.name ? [['name', page.chaser.name]] : [];
      const entries = new Map([...name, ...(nested(rest, value) as Map<string, unknown>)]);
      return editor.replace(map, pair, entries);
    }
    return undefined;
  };
  const holds = ({ parsed: { race } }: PageText): boolean => {
    const inner = (outer: FrontValue | undefined, key: string): FrontValue | undefined =>
      outer?.entries?.find((each) => sameName(each.key, key))?.value;
    return !!race && readsAs(path.reduce(inner, race.value) ?? {}, value);
  };
  return edited(page, edit, holds);
}

/** Changes the list under `kit`, whose comments stay. An empty list removes the key. */
export function withKitList(page: PageText, change: (list: YAMLSeq) => void): string {
  const edit: Edit = (top, editor) => {
    const pair = pairNamed(top, KIT);
    const list = isSeq(pair?.value) ? (pair.value.clone() as YAMLSeq) : new YAMLSeq();
    if (pair && !isSeq(pair.value) && String(pair.value ?? '') !== '') throw needsText();
    change(list);
    if (!top) return `${frontOf(page.text)?.inside ?? ''}${spelt({ [KIT]: list })}\n`;
    if (!pair) return editor.add(top, KIT, list);
    return list.items.length > 0 ? editor.replace(top, pair, list) : editor.remove(top, pair);
  };
  return edited(page, edit, () => true);
}

/** Gives the page its own ICU message for one of ours. An empty one removes it, and with the last, the key. */
export function withOwnWords(page: PageText, code: string, icu: string): string {
  const edit: Edit = (top, editor) => {
    const words = pairNamed(top, WORDS);
    const first = new Map([[code, icu]]);
    if (!top) return icu ? `${frontOf(page.text)?.inside ?? ''}${spelt({ [WORDS]: first })}\n` : undefined;
    if (!words) return icu ? editor.add(top, WORDS, first) : undefined;
    if (!isMap(words.value)) return icu ? editor.replace(top, words, first) : undefined;
    const pair = words.value.items.find(({ key }) => String(key) === code);
    if (icu) return pair ? editor.replace(words.value, pair, icu) : editor.add(words.value, code, icu);
    return pair && (words.value.items.length > 1 ? editor.remove(words.value, pair) : editor.remove(top, words));
  };
  return edited(page, edit, ({ parsed }) => (parsed.page.words?.[code] ?? '') === icu);
}
