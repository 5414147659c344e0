import { type Document, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, visit } from 'yaml';
import * as z from 'zod/mini';
import { didYouMean, listed, nearest, quoted } from '../../text/wording.ts';
import { type Fault, fault, TOP } from '../fault.ts';
import type { Front, Place } from '../page.ts';
import { checkFrontLimits } from './limits.ts';
import { type Source, type SourceText, sourceTexts } from './source.ts';

/** For messages: what each key takes, in words, and a sample value. */
const HELP = z.registry<{ takes: string; sample: string }>();

function words(most: number): z.ZodMiniString<string> {
  return z.string().check(z.regex(/\S/), z.maxLength(most));
}

function prose(most: number, sample: string): z.ZodMiniString<string> {
  return words(most).register(HELP, { takes: `text of up to ${most} characters`, sample });
}

const FRONT = z.strictObject({
  title: prose(100, 'Duck Race'),
  summary: prose(500, 'Paddle to the far bank first.'),
  designer: prose(200, 'your name, or Traditional'),
  year: words(40)
    .check(z.regex(/(?<!\d)\d{4}(?!\d)|^(unknown|traditional)$/i))
    .register(HELP, { takes: 'a year, or "unknown"', sample: '2009' }),
  source: words(500).register(HELP, {
    takes: 'words or a web address, of up to 500 characters',
    sample: 'where the game was first published',
  }),
  players: words(60)
    .check(z.regex(/^(?:[1-9]|one|two|three|four|five|six)/i))
    .register(HELP, { takes: 'a number or a range', sample: '2 to 4' }),
  time: z.optional(words(60)).register(HELP, { takes: 'text of up to 60 characters', sample: '10 minutes' }),
  components: z
    .pipe(
      z.transform((value: unknown) => [value].flat()),
      z.array(words(200)).check(z.minLength(1)),
    )
    .register(HELP, { takes: 'a list of texts', sample: '[a die, a token each]' }),
}) satisfies z.ZodMiniType<Front>;
const KEYS = Object.keys(FRONT.shape) as (keyof Front)[];

export interface FrontMatter {
  /** A value that is missing or wrong is left empty. */
  front: Front;
  /** Where each value stands: one passage for a text, and one for each item of a list. */
  passages: Partial<Record<keyof Front, SourceText[][]>>;
  /** The offset at which the Markdown begins. */
  end: number;
}

/** A YAML document, and its offset in the page. */
interface Yaml {
  document: Document;
  start: number;
}

function placeOf(source: Source, { start }: Yaml, node: unknown): Place {
  return source.place(start + ((isNode(node) && node.range?.[0]) || 0));
}

function isWellFormed(source: Source, yaml: Yaml): boolean {
  const report = (at: Place, problem: string): void => {
    const fix =
      'Write one "key: value" a line, indent with spaces, and put quotes round a value that holds : # * or &.';
    source.faults.push(fault('front-syntax', at, `The front matter cannot be read: ${problem}.`, fix));
  };
  const before = source.faults.length;
  const [error] = yaml.document.errors;
  if (error) report(source.place(yaml.start + error.pos[0]), 'it is not YAML from here on');
  else if (yaml.document.contents && !isMap(yaml.document.contents)) report(TOP, 'it has no keys');
  else {
    visit(yaml.document, {
      Alias(_, alias) {
        report(placeOf(source, yaml, alias), 'a value that begins with * is a YAML alias, and a page may have none');
        return visit.BREAK;
      },
    });
  }
  return source.faults.length === before;
}

function textOf(node: unknown): string | null {
  return isScalar(node) ? String(node.value).replace(/\s+/g, ' ').trim() : null;
}

/** YAML reads "Be #1 on the pond" as "Be" and a comment. */
function reportComment(source: Source, yaml: Yaml, node: unknown): void {
  if (!isScalar(node) || node.type !== 'PLAIN' || !node.range) return;
  const end = yaml.start + node.range[1];
  const [, gap = '', comment] = /^([ \t]+)(#.*)/.exec(source.text.slice(end)) ?? [];
  if (!comment) return;
  const message = `${quoted(comment)} is left out, since a # begins a comment in front matter.`;
  const fix = 'Put quotes round the whole value to keep it, or give a comment a line of its own.';
  source.faults.push(fault('content-lost', source.place(end + gap.length), message, fix));
}

function nodesOf({ value }: Pair): unknown[] {
  return isSeq(value) ? value.items : [value];
}

/** The pairs by their keys, in lower case. */
function pairsOf(source: Source, yaml: Yaml): Map<string, Pair> {
  const pairs = new Map<string, Pair>();
  for (const pair of isMap(yaml.document.contents) ? yaml.document.contents.items : []) {
    const key = textOf(pair.key)?.toLowerCase() ?? '';
    const at = placeOf(source, yaml, pair.key);
    if (pairs.has(key))
      source.faults.push(fault('front-syntax', at, `${quoted(key)} is given twice.`, 'Remove one of them.'));
    else pairs.set(key, pair);
  }
  return pairs;
}

function issueFaults(source: Source, yaml: Yaml, pairs: Map<string, Pair>, { path }: z.core.$ZodIssue): Fault[] {
  const unknown = [...pairs].filter(([name]) => !Object.hasOwn(FRONT.shape, name));
  const [key, index = 0] = path as [(keyof Front)?, number?];
  if (!key) {
    return unknown.map(([name, pair]) => {
      const guess = nearest(name, KEYS);
      const fix = guess ? `Rename it to "${guess}".` : `Remove it; the keys are ${listed(KEYS, 'and')}.`;
      return fault(
        'front-key-unknown',
        placeOf(source, yaml, pair.key),
        `${quoted(name)} is not a key${didYouMean(name, KEYS)}.`,
        fix,
      );
    });
  }
  const { takes, sample } = HELP.get(FRONT.shape[key]) ?? {};
  const pair = pairs.get(key);
  if (pair) {
    const fix = `Write it like "${key}: ${sample}", with quotes round any text that holds a colon or a #.`;
    return [
      fault('front-value', placeOf(source, yaml, nodesOf(pair)[index] ?? pair.key), `"${key}" must be ${takes}.`, fix),
    ];
  }
  if (unknown.some(([name]) => nearest(name, KEYS) === key)) return [];
  return [fault('front-key-missing', TOP, `The front matter has no "${key}".`, `Add a line like "${key}: ${sample}".`)];
}

function readKeys(source: Source, yaml: Yaml, matter: FrontMatter): void {
  const pairs = pairsOf(source, yaml);
  const given = [...pairs].map(
    ([key, { value }]) => [key, isSeq(value) ? value.items.map(textOf) : textOf(value)] as const,
  );
  // A key's first issue is enough.
  const issues = new Map(
    FRONT.safeParse(Object.fromEntries(given))
      .error?.issues.toReversed()
      .map((issue) => [issue.path[0], issue]),
  );
  source.faults.push(...[...issues.values()].reverse().flatMap((issue) => issueFaults(source, yaml, pairs, issue)));
  const sound = given.filter(([key]) => Object.hasOwn(FRONT.shape, key) && !issues.has(key));
  Object.assign(matter.front, z.partial(FRONT).parse(Object.fromEntries(sound)));
  for (const [key] of sound) {
    const nodes = nodesOf(pairs.get(key) as Pair);
    for (const node of nodes) reportComment(source, yaml, node);
    matter.passages[key as keyof Front] = nodes.filter(isScalar).map(({ value, range }) => {
      const [from = 0, to = 0] = range ?? [];
      return sourceTexts(source, String(value), yaml.start + from, yaml.start + to);
    });
  }
}

export function readFront(source: Source): FrontMatter {
  const front = { title: '', summary: '', designer: '', year: '', source: '', players: '', components: [] };
  const start = /^\s*-{3,}[ \t]*\n/.exec(source.text)?.[0].length;
  const close = start === undefined ? null : /^(?:-{3,}|\.{3})[ \t]*$/m.exec(source.text.slice(start));
  if (start === undefined || !close) {
    const problem = start === undefined ? 'does not begin with front matter' : 'has front matter that is never closed';
    const fix = `Begin it with ${listed(
      KEYS.filter((key) => key !== 'time'),
      'and',
    )}, between two lines of ---.`;
    source.faults.push(fault('front-missing', TOP, `The page ${problem}.`, fix));
    return { front, passages: {}, end: 0 };
  }
  const text = source.text.slice(start, start + close.index);
  checkFrontLimits(text, source.place(start).line);
  // The failsafe schema leaves every value as text, so a game may be called 1984 or No. Tabs indent as they seem to.
  const indented = text.replace(/^\t+/gm, (tabs) => ' '.repeat(tabs.length));
  const document = parseDocument(indented, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const matter: FrontMatter = { front, passages: {}, end: start + close.index + close[0].length };
  if (isWellFormed(source, { document, start })) readKeys(source, { document, start }, matter);
  return matter;
}
