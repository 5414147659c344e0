/** Front matter: YAML between two lines of ---, or the simple TOML that Hugo puts between lines of +++. */

import { distance } from 'fastest-levenshtein';
import { type Document, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, type Scalar, visit } from 'yaml';
import { KINDS } from '../../components/formats.ts';
import { refusal } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import { advice, type Fault, faultOf, TOP } from '../fault.ts';
import type { Front, FrontEntry, FrontValue, Place } from '../page.ts';
import { allowedFor, FRONT_KEYS, type FrontKey, faultyItem, frontFrom, SYNONYMS, sampleOf } from './front-schema.ts';
import { frontOf, placesIn, plainlySpaced, type SourceText } from './source.ts';

const LENGTH = 10_000;
const DEPTH = 20;
const RACE = 'race';
const KIT = 'kit';
const PICTURE = 'picture';
const WORDS = 'words';
/** YAML would take the # of a colour with no quotes for the start of a comment. */
const BARE_COLOUR = /^(colou?r *: +)#(?=(?:[\da-f]{3}){1,2}\b)/im;

export interface FrontMatter {
  /** A value that is missing or wrong is left empty. */
  front: Front;
  /** Where each value stands: one passage for a text, and one for each item of a list. */
  passages: Partial<Record<FrontKey, SourceText[][]>>;
  /** The keys that the page gives, soundly or not. None if it has no front matter. */
  keys: FrontKey[] | undefined;
  /** The key that makes the page a game, and beside it those that are not ours. */
  race?: { value: FrontValue; foreign: FrontEntry[] };
  /** The key that lists the page's components, and the picture that goes beside its title. */
  kit?: { value: FrontValue; picture: FrontValue | undefined };
  /** The page's own words for those that Kitpress prints. */
  words?: FrontEntry[];
  faults: Fault[];
}

interface Yaml {
  text: string;
  document: Document;
  place(offset: number): Place;
  /** The first thing in it that cannot be read. */
  problem: { offset: number; cause: 'syntax' | 'alias' } | undefined;
}

function parseYaml(text: string, firstLine: number): Yaml {
  // The failsafe schema leaves every value as text, so a game may be called 1984 or No.
  const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const [error] = document.errors;
  let problem: Yaml['problem'] = error && { offset: error.pos[0], cause: 'syntax' };
  visit(document, {
    Alias(_, { range }) {
      problem ??= { offset: range?.[0] ?? 0, cause: 'alias' };
    },
  });
  return { text, document, place: placesIn(text, firstLine), problem };
}

/** Reads what it can of text that is not YAML, taking each value that is not YAML by itself just as it is typed. */
function parseLoosely(text: string, firstLine: number, faults: Fault[]): Yaml {
  let inList = false;
  const lines = text.split('\n').map((line, index) => {
    const [, key, value = ''] = /^(?:([\w-]+) *[:=]| *- ) *(.*)$/.exec(line) ?? [];
    if (key || (inList && value)) {
      inList = !key || !value;
      const { problem, document } = parseYaml(value, 1);
      return `${key ? `${key}:` : '-'} ${problem || isMap(document.contents) ? JSON.stringify(value) : value}`;
    }
    if (/^\s*(#|$)/.test(line)) return '';
    const at = { line: firstLine + index, column: 1 };
    faults.push(faultOf('content-lost', at, 'faults.front-line-lost', { typed: quoted(line.trim()) }));
    return '';
  });
  return parseYaml(lines.join('\n'), firstLine);
}

function placeOf({ place }: Yaml, node: unknown): Place {
  return place((isNode(node) && node.range?.[0]) || 0);
}

/** To YAML, the first word of "&Co Race" or "!Bang" is no part of the text. */
function textOf({ text }: Yaml, { value, anchor, tag, range }: Scalar): string {
  const before =
    (anchor || tag?.startsWith('!')) && /(?:[&!]\S* *)+$/.exec(text.slice(0, range?.[0]).split('\n').at(-1) ?? '');
  return `${before ? before[0] : ''}${value}`.replace(/\s+/g, ' ').trim();
}

function plain(yaml: Yaml, node: unknown): unknown {
  if (isSeq(node)) return node.items.map((item) => plain(yaml, item));
  return isScalar(node) ? textOf(yaml, node) : null;
}

/** `at` is its place, unless it is a text. */
function frontValue(yaml: Yaml, node: unknown, at: Place): FrontValue {
  const text = isScalar(node) || !node ? String(plain(yaml, node) ?? '') : undefined;
  const entries = isMap(node) ? node.items.map((pair) => entryOf(yaml, pair)) : undefined;
  const items = isSeq(node) ? node.items.map((item) => frontValue(yaml, item, placeOf(yaml, item))) : undefined;
  return { at: text ? placeOf(yaml, node) : at, text, entries, items };
}

function entryOf(yaml: Yaml, { key, value }: Pair): FrontEntry {
  const at = placeOf(yaml, key);
  return { key: String(plain(yaml, key)), at, value: frontValue(yaml, value, at) };
}

/** Another program may keep a word, or a list of words, under the same key. */
function listsComponents(value: FrontValue): boolean {
  const isKind = (typed = ''): boolean => KINDS.some((kind) => typed.toLowerCase().split(/[:,]/)[0] === kind);
  return (value.items ?? [value]).some(
    ({ text, entries }) => isKind(text) || (value.items ? !!entries : entries?.some(({ key }) => isKind(key))),
  );
}

/** Takes the keys of a kit out of `pairs`. A race has its picture among its own keys. */
function kitIn(yaml: Yaml, pairs: Map<string, Pair>, isRace: boolean): FrontMatter['kit'] {
  const [value, picture] = [KIT, PICTURE].map((key) => {
    const pair = pairs.get(key);
    return pair && entryOf(yaml, pair).value;
  });
  if (value?.text === '' || value?.items?.length === 0) pairs.delete(KIT);
  if (!value || !listsComponents(value)) return undefined;
  pairs.delete(KIT);
  if (!isRace) pairs.delete(PICTURE);
  return { value, picture: isRace ? undefined : picture };
}

function nodesOf({ value }: Pair): unknown[] {
  return isSeq(value) ? value.items : [value];
}

/** A value's lines, as they stand in the file. */
function passageOf({ text, place }: Yaml, { range }: Scalar): SourceText[] {
  const [from = 0, to = 0] = range ?? [];
  return Array.from(text.slice(from, to).matchAll(/\S.*\n?/g), ({ 0: line, index }) => ({
    text: line.replace('\n', ' '),
    at: place(from + index),
  }));
}

/** YAML reads "Be #1 on the pond" as "Be" and a comment. */
function commentFaults({ text, place }: Yaml, { type, range }: Scalar): Fault[] {
  const end = range?.[1] ?? 0;
  const [, gap = '', comment] = (type === 'PLAIN' && /^([ \t]*)(#.*)/.exec(text.slice(end))) || [];
  if (!comment) return [];
  return [faultOf('content-lost', place(end + gap.length), 'faults.front-comment', { comment: quoted(comment) })];
}

/** A slip of the fingers, and not another program's key such as "date" or "image". */
function isSlipFor(name: string, key: string): boolean {
  const sorted = (word: string): string => [...word].sort().join('');
  return name[0] === key[0] && (sorted(name) === sorted(key) || distance(name, key) <= (key.length > 6 ? 2 : 1));
}

/** The pairs by their keys, in lower case. Another program's name for a key of ours will do, if its value will. */
function pairsOf(yaml: Yaml, faults: Fault[]): Map<string, Pair> {
  const pairs = new Map<string, Pair>();
  for (const pair of isMap(yaml.document.contents) ? yaml.document.contents.items : []) {
    const name = String(plain(yaml, pair.key)).toLowerCase();
    if (!pairs.has(name)) pairs.set(name, pair);
    else faults.push(faultOf('front-syntax', placeOf(yaml, pair.key), 'faults.key-twice', { key: quoted(name) }));
  }
  for (const [name, pair] of [...pairs]) {
    const key = FRONT_KEYS.find((each) => SYNONYMS[each]?.includes(name));
    if (!key || pairs.has(key) || faultyItem(key, plain(yaml, pair.value)) !== undefined) continue;
    pairs.set(key, pair).delete(name);
  }
  return pairs;
}

function readKeys(yaml: Yaml, matter: FrontMatter): void {
  const { faults, passages } = matter;
  const pairs = pairsOf(yaml, faults);
  const race = pairs.get(RACE);
  if (race) matter.race = { value: entryOf(yaml, race).value, foreign: [] };
  pairs.delete(RACE);
  matter.kit = kitIn(yaml, pairs, !!race);
  // A site's theme may keep a count of words under the same key.
  const words = pairs.get(WORDS);
  matter.words = words && entryOf(yaml, words).value.entries;
  if (matter.words) pairs.delete(WORDS);
  const values: Partial<Record<FrontKey, unknown>> = {};
  matter.keys = FRONT_KEYS.filter((key) => [...pairs.keys()].some((name) => isSlipFor(name, key)));
  for (const [name, pair] of pairs) {
    const key = FRONT_KEYS.find((each) => each === name);
    const value = plain(yaml, pair.value);
    const item = key && faultyItem(key, value);
    const missing = [
      ...FRONT_KEYS.filter((each) => !pairs.has(each)),
      ...(!race && isMap(pair.value) ? [RACE] : []),
      ...(!matter.kit && listsComponents(entryOf(yaml, pair).value) ? [KIT] : []),
    ];
    // A site's theme may have a `color` of its own, such as "primary".
    const meant = name === 'color' ? undefined : missing.find((each) => isSlipFor(name, each));
    const at = placeOf(yaml, pair.key);
    if (key && item !== undefined) {
      const where = placeOf(yaml, nodesOf(pair)[item] ?? pair.key);
      faults.push(
        faultOf('front-value', where, 'faults.key-value', { key, allowed: allowedFor(key), sample: sampleOf(key) }),
      );
    } else if (key) {
      values[key] = value;
      const scalars = nodesOf(pair).filter(isScalar);
      faults.push(...scalars.flatMap((scalar) => commentFaults(yaml, scalar)));
      passages[key] = scalars.map((scalar) => passageOf(yaml, scalar));
    } else if (meant) {
      faults.push(faultOf('front-key-unknown', at, 'faults.key-misspelt', { typed: quoted(name), key: meant }));
    } else {
      faults.push(advice(faultOf('front-key-unknown', at, 'faults.key-foreign', { key: quoted(name) })));
      matter.race?.foreign.push(entryOf(yaml, pair));
    }
  }
  Object.assign(matter.front, frontFrom(values));
}

/** The parser's time grows with the square of the depth. */
function checkLimits(yaml: string, line: number): void {
  if (yaml.length > LENGTH) throw refusal('files.front-too-long', { line, most: LENGTH });
  let depth = 0;
  for (const [mark] of yaml.matchAll(/[[\]{}]/g))
    if (depth <= DEPTH) depth = Math.max(0, depth + ('[{'.includes(mark) ? 1 : -1));
  if (depth > DEPTH || /(?:[-?:] +){20}/.test(yaml)) throw refusal('files.front-too-deep', { line });
}

/** `end` is the offset at which the Markdown begins. */
export function readFront(text: string): FrontMatter & { end: number } {
  const front = { title: '', summary: '', designer: '', year: '', source: '', players: '', components: [] };
  const matter: FrontMatter = { front, passages: {}, keys: undefined, faults: [] };
  const found = frontOf(text);
  if (!found) return { ...matter, end: 0 };
  const { fence, inside, line, end } = found;
  if (end === undefined) {
    return {
      ...matter,
      keys: FRONT_KEYS,
      faults: [faultOf('front-missing', TOP, 'faults.front-unclosed', { fence })],
      end: 0,
    };
  }
  checkLimits(inside, line);
  const yaml = parseYaml(plainlySpaced(inside).replace(BARE_COLOUR, '$1 '), line);
  const sound = !yaml.problem && (isMap(yaml.document.contents) || !yaml.document.contents);
  if (!sound && fence !== '+++') {
    const { offset, cause } = yaml.problem ?? { offset: 0, cause: 'keyless' };
    matter.faults.push(faultOf('front-syntax', yaml.place(offset), 'faults.front-not-yaml', { cause }));
  }
  readKeys(sound ? yaml : parseLoosely(yaml.text, line, matter.faults), matter);
  return { ...matter, end };
}
