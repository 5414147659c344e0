import { type Document, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, visit } from 'yaml';
import * as z from 'zod/mini';
import { didYouMean, listed, nearest, quoted } from '../text/wording.ts';
import { fault, TOP } from './fault.ts';
import { checkFrontLimits } from './limits.ts';
import type { Front, Place } from './page.ts';
import { type Piece, piecesOf, type Source } from './source.ts';

const words = (most: number): z.ZodMiniString<string> => z.string().check(z.regex(/\S/), z.maxLength(most));

/** Each key's schema, what it takes in words, and a sample for messages. */
const FIELDS: Record<keyof Front, [schema: z.ZodMiniType, takes: string, sample: string]> = {
  title: [words(100), 'text of up to 100 characters', 'Duck Race'],
  summary: [words(500), 'text of up to 500 characters', 'Paddle to the far bank first.'],
  designer: [words(200), 'text of up to 200 characters', 'your name, or Traditional'],
  year: [words(40).check(z.regex(/(?<!\d)\d{4}(?!\d)|^(unknown|traditional)$/i)), 'a year, or "unknown"', '2009'],
  source: [words(500), 'words or a web address, of up to 500 characters', 'where the game was first published'],
  players: [words(60).check(z.regex(/^(?:[1-9]|one|two|three|four|five|six)/i)), 'a number or a range', '2 to 4'],
  time: [z.optional(words(60)), 'text of up to 60 characters', '10 minutes'],
  components: [z.array(words(200)).check(z.minLength(1)), 'a list of texts', '[a die, a token each]'],
};
const KEYS = Object.keys(FIELDS) as (keyof Front)[];

export interface FrontMatter {
  /** A value that is missing or wrong is left empty. */
  front: Front;
  /** Where each value stands: one passage for a text, and one for each item of a list. */
  passages: Partial<Record<keyof Front, Piece[][]>>;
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
  if (error) report(source.place(yaml.start + error.pos[0]), error.message.slice(0, 120).replace(/\p{Cc}/gu, ' '));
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

function readValue(source: Source, yaml: Yaml, key: keyof Front, pair: Pair, matter: FrontMatter): void {
  const [schema, takes, sample] = FIELDS[key];
  const nodes = isSeq(pair.value) ? pair.value.items : [pair.value];
  const value = key === 'components' || isSeq(pair.value) ? nodes.map(textOf) : textOf(pair.value);
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) {
    const at = placeOf(source, yaml, nodes[Number(issue.path[0] ?? 0)] ?? pair.key);
    const fix = `Write it like "${key}: ${sample}", with quotes round any text that holds a colon or a #.`;
    source.faults.push(fault('front-value', at, `"${key}" must be ${takes}.`, fix));
    return;
  }
  for (const node of nodes) reportComment(source, yaml, node);
  Object.assign(matter.front, { [key]: value });
  matter.passages[key] = nodes.filter(isScalar).map(({ value, range }) => {
    const [from = 0, to = 0] = range ?? [];
    return piecesOf(source, String(value), yaml.start + from, yaml.start + to);
  });
}

function readKeys(source: Source, yaml: Yaml, matter: FrontMatter): void {
  const seen = new Set<string | undefined>();
  const meant = new Set<string | undefined>();
  for (const pair of isMap(yaml.document.contents) ? yaml.document.contents.items : []) {
    const name = textOf(pair.key) ?? '';
    const key = KEYS.find((each) => each === name.toLowerCase());
    const at = placeOf(source, yaml, pair.key);
    if (!key) {
      const guess = nearest(name, KEYS);
      const fix = guess ? `Rename it to "${guess}".` : `Remove it; the keys are ${listed(KEYS, 'and')}.`;
      source.faults.push(fault('front-key-unknown', at, `${quoted(name)} is not a key${didYouMean(name, KEYS)}.`, fix));
      meant.add(guess);
    } else if (seen.has(key)) {
      source.faults.push(fault('front-syntax', at, `"${key}" is given twice.`, 'Remove one of them.'));
    } else readValue(source, yaml, key, pair, matter);
    seen.add(key);
  }
  for (const key of KEYS) {
    const [schema, , sample] = FIELDS[key];
    if (seen.has(key) || meant.has(key) || schema.safeParse(undefined).success) continue;
    const fix = `Add a line like "${key}: ${sample}".`;
    source.faults.push(fault('front-key-missing', TOP, `The front matter has no "${key}".`, fix));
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
