import { missingGlyph } from '../../drawing/measure.ts';
import { type Fault, fault } from '../fault.ts';
import { type Block, flatten, proseOf, type TextRun, type When } from '../page.ts';
import type { ParsedPage } from '../parse/index.ts';
import { tidied } from '../typeset/glyphs.ts';

/** A page in a script that the fonts lack would otherwise have a warning for every letter. */
const MOST_WARNINGS = 50;

function mayPrint(when: When | undefined): boolean {
  return when?.some((terms) => terms.every(({ name, not }) => name !== (not ? 'print' : 'web'))) ?? true;
}

function fencedLines(block: Block): TextRun[] {
  const lines = (text: string, first: number): TextRun[] =>
    text.split('\n').map((line, index) => ({ text: line, at: { ...block.at, line: first + index } }));
  if (block.type === 'variants') return block.variants.map(({ name, at }) => ({ text: name, at }));
  if (block.type === 'code') return lines(block.text, block.line);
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

/** The bold and italic faces have the same characters as the regular one. */
function missingIn(run: TextRun): Fault[] {
  return [...run.text.matchAll(/\P{M}\p{M}+|[^ -~]/gu)].flatMap(({ 0: letter, index }) => {
    const missing = missingGlyph(tidied(letter).trim());
    if (!missing) return [];
    const message = `The fonts lack ${missing}, so the page cannot be printed.`;
    return fault('character-missing', { ...run.at, column: run.at.column + index }, message, 'Replace or remove it.');
  });
}

/** A browser shows these characters, but `print` refuses them. Each is reported once a line. */
export function characterFaults({ page, frontPassages }: ParsedPage): Fault[] {
  const { title = [], ...others } = frontPassages;
  const sections = page.sections.filter(({ when }) => mayPrint(when));
  const headings = sections.map(({ title: text, at }) => ({ text, at: { ...at, column: at.column + '## '.length } }));
  const body = printedRuns([...page.intro, ...sections.flatMap(({ blocks }) => blocks)]);
  const faults = [
    ...[...title.flat(), ...headings].flatMap((run) => missingIn(run)),
    ...[...Object.values(others).flat(2), ...body].flatMap((run) => missingIn(run)),
  ];
  const firsts = new Map(faults.toReversed().map((each) => [`${each.line} ${each.message}`, each]));
  return [...firsts.values()].sort((a, b) => a.line - b.line || a.column - b.column).slice(0, MOST_WARNINGS);
}
