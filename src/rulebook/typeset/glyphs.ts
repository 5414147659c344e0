/** Text as the fonts can print it, and where to find a character that they cannot. */
import { missingGlyph } from '../../drawing/measure.ts';
import type { Face } from '../../drawing/shapes.ts';
import { type Refusal, refusal } from '../../text/message.ts';
import { blocksOf, type RulesPage, type TextRun } from '../page.ts';

/** Thrown from deep in the setting, where a passage's first line is known but not each character's. */
export class Unprintable extends Error {
  readonly character: string;
  readonly face: Face;
  readonly line: number | undefined;

  constructor(character: string, face: Face, line: number | undefined) {
    super(`The font lacks ${missingGlyph(character)}.`);
    this.character = character;
    this.face = face;
    this.line = line;
  }
}

/** Spaces of every kind become plain ones, and marks that only hint at breaks go, since the fonts have neither. */
export function tidied(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u2060\ufeff]|\ufe0f/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\u2007\u202f]/g, '\u00a0')
    .replaceAll('\t', '    ')
    .replace(/[^\S\n\u00a0]/g, ' ');
}

export function printable(text: string, face: Face, line: number | undefined): string {
  if (/^[ -~]*$/.test(text)) return text;
  const tidy = tidied(text);
  tidy.split('\n').forEach((words, index) => {
    const missing = missingGlyph(words) && [...words].find((character) => missingGlyph(character));
    if (missing) throw new Unprintable(missing, face, line && line + index);
  });
  return tidy;
}

/** The page with a "?" for each character that a font lacks, for a caller that must print whatever it is given. */
export function withStandIns(page: RulesPage): RulesPage {
  const replaced = (text: string): string =>
    tidied(text).replace(/[^ -~\n]/gu, (character) => (missingGlyph(character) ? '?' : character));
  return JSON.parse(JSON.stringify(page), (key, value) =>
    typeof value === 'string' && !['src', 'href', 'alt'].includes(key) && /[^ -~\n\t]/.test(value)
      ? replaced(value)
      : value,
  );
}

/** Tailoring joins a paragraph's lines, so the character is looked for in the page as it was parsed. */
export function refusalOf({ character, line }: Unprintable, page: RulesPage): Refusal {
  const runs = blocksOf(page).flatMap((block): TextRun[] => ('runs' in block ? block.runs : []));
  const from = runs.findLast(({ at }) => at.line === line);
  const found = from && runs.find(({ at, text }) => at.line >= from.at.line && tidied(text).includes(character));
  const named = missingGlyph(character) ?? character;
  return refusal('character-unprintable', { line: line && (found?.at.line ?? line), character: named });
}
