/** Changes one value of a page's front matter, in place, so that every other character stays as it was typed. */
import { isMap, isNode, type Pair, parseDocument, stringify, type YAMLMap } from 'yaml';
import { sameName } from '../../../options/read.ts';
import type { FrontKey } from '../../../rulebook/parse/front-schema.ts';
import { frontOf, plainlySpaced } from '../../../rulebook/parse/source.ts';
import { refusal } from '../../../text/message.ts';
import { type PageText, pageTextOf } from './page-text.ts';

const RACE = 'race';

const needsText = () => refusal('design.needs-the-text-pane');
const spelt = (value: string): string => stringify(value, { schema: 'failsafe', lineWidth: 0 }).trimEnd();
const rangeOf = (node: unknown): [number, number, ...number[]] => (isNode(node) && node.range) || [0, 0];

function pairNamed(map: unknown, name: string): Pair | undefined {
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
  return {
    replace: (pair: Pair, afterColon: string) => spliced(rangeOf(pair.key)[1], endOf(pair), `:${afterColon}`),
    remove: (pair: Pair) => spliced(lineStart(pair), nextLine(pair), ''),
    /** Below the map's last key, or the last before the race. */
    add(map: YAMLMap, entry: string): string {
      const pairs = map.items as Pair[];
      if (map.flow) return spliced(rangeOf(map)[0] + 1, rangeOf(map)[0] + 1, pairs.length > 0 ? `${entry}, ` : entry);
      const race = pairNamed(map, RACE);
      const [first] = pairs as [Pair];
      const above = pairs[(race ? pairs.indexOf(race) : pairs.length) - 1];
      const at = above ? nextLine(above) : lineStart(first);
      return spliced(at, at, `${yaml.slice(lineStart(first), rangeOf(first.key)[0])}${entry}\n`);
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
    if (pair) return value ? editor.replace(pair, ` ${spelt(value)}`) : editor.remove(pair);
    if (!value) return undefined;
    return top ? editor.add(top, `${key}: ${spelt(value)}`) : `${inside}${key}: ${spelt(value)}\n`;
  };
  const holds = ({ parsed }: PageText): boolean => (parsed.page.front[key] ?? '') === value;
  return (key === 'title' && withHeading(page, value)) || edited(page, edit, holds);
}

/** Sets a key under `race`. An empty value removes it. */
export function withRaceValue(page: PageText, key: string, value: string): string {
  const edit: Edit = (top, editor) => {
    const race = pairNamed(top, RACE);
    const pair = pairNamed(race?.value, key);
    if (pair) return value ? editor.replace(pair, ` ${value}`) : editor.remove(pair);
    if (!race || !value) return undefined;
    return isMap(race.value)
      ? editor.add(race.value, `${key}: ${value}`)
      : editor.replace(race, `\n  ${key}: ${value}`);
  };
  const holds = ({ parsed: { race } }: PageText): boolean =>
    !!race && (race.value.entries?.find((each) => sameName(each.key, key))?.value.text ?? '') === value;
  return edited(page, edit, holds);
}
