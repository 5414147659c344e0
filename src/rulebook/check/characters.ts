/** Characters that a browser may show, but that no font of ours can print. */

import { charactersOf, missingGlyph, printable, STAND_IN } from '../../drawing/measure.ts';
import { advice, type Fault, faultOf, isError, TOP } from '../fault.ts';
import { type Block, flatten, type TextRun, type When } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import { proseOf } from './prose.ts';

/** A page in another script would otherwise have an error for every line. */
const MOST_ERRORS = 50;
const SCRIPTS = `Han Hiragana Katakana Hangul Arabic Hebrew Devanagari Bengali Tamil Telugu Gujarati Gurmukhi Kannada
  Malayalam Sinhala Thai Lao Khmer Myanmar Tibetan Georgian Armenian Ethiopic`.split(/\s+/);

function mayPrint(when: When | undefined): boolean {
  return when?.some((terms) => terms.every(({ name, not }) => name !== (not ? 'print' : 'web'))) ?? true;
}

function fencedLines(block: Block): TextRun[] {
  const lines = (text: string, first: number): TextRun[] =>
    text.split('\n').map((line, index) => ({ text: line, at: { ...block.at, line: first + index } }));
  if (block.type === 'variants') return block.variants.map(({ typed, at }) => ({ text: typed, at }));
  if (block.type === 'code') return lines(block.text, block.line);
  if (block.type === 'image') return [{ text: block.caption ?? '', at: block.at }];
  if (block.type !== 'example') return [];
  return [
    ...lines(block.record, block.at.line + 1),
    ...block.claims.map(({ name, value, at }) => ({ text: `${name}: ${value}`, at })),
  ];
}

/** A picture's description is for screen readers, and is not set in type. */
function printedRuns(blocks: readonly Block[]): TextRun[] {
  const shown = flatten(blocks.filter(({ when }) => mayPrint(when)));
  const described = new Set(shown.flatMap((block) => ('alt' in block ? block.alt : [])));
  return [
    ...proseOf(blocks).flatMap(({ runs, whens }) =>
      whens.every(mayPrint) && !(runs.length === 1 && described.has(runs[0]?.text ?? '')) ? runs : [],
    ),
    ...shown.flatMap(fencedLines),
  ];
}

/** Words in another script would be gibberish as stand-ins, but a lone sign leaves its sentence readable. */
function faultFor(character: string, at: TextRun['at']): Fault {
  const named = missingGlyph(character) ?? character;
  if (!/^(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}])\p{L}/u.test(character))
    return advice(faultOf('character-missing', at, 'faults.sign-missing', { sign: named, standIn: STAND_IN }));
  const script = SCRIPTS.find((name) => new RegExp(`\\p{sc=${name}}`, 'u').test(character)) ?? 'unknown';
  return faultOf('character-missing', at, 'faults.script-missing', { letter: named, script });
}

const isLost = (text: string): boolean => printable(text).includes(STAND_IN) && text !== STAND_IN;

/** A line has one error at most, and a warning for each sign. */
export function lostCharacters(runs: readonly TextRun[]): Fault[] {
  const faults = new Map<string, Fault>();
  let errors = 0;
  for (const { text, at } of runs.filter((run) => !run.picture && isLost(run.text))) {
    let { column } = at;
    for (const character of charactersOf(text)) {
      const found = errors < MOST_ERRORS && isLost(character) && faultFor(character, { ...at, column });
      column += character.length;
      const key = found && `${at.line} ${isError(found) ? '' : character}`;
      if (!key || faults.has(key)) continue;
      faults.set(key, found);
      if (isError(found)) errors += 1;
    }
  }
  return [...faults.values()];
}

export function characterFaults({ page, frontPassages }: ParsedPage): Fault[] {
  const sections = page.sections.filter(({ when }) => mayPrint(when));
  const faults = lostCharacters([
    ...Object.values(frontPassages).flat(2),
    ...sections.flatMap((section) => section.runs),
    ...printedRuns([...page.intro, ...sections.flatMap(({ blocks }) => blocks)]),
  ]);
  if (!frontPassages.title && isLost(page.front.title)) {
    faults.push(advice(faultOf('character-missing', TOP, 'faults.file-name-unprintable', { standIn: STAND_IN })));
  }
  return faults;
}
