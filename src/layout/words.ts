/** Marked text cut into the words between which a line may break. Sizes are in ems, so one cutting serves every size. */
import { LineBreaker } from 'linebreak';
import { charactersOf, printable, textWidth } from '../drawing/measure.ts';
import type { Face } from '../drawing/shapes.ts';
import { asRuns, type MarkedText, type Run, withSoftHyphens } from './runs.ts';

/** Some of a word in one style, or a picture. */
export interface WordPart {
  text: string;
  face: Face;
  run: Run;
  /** Whether a space comes before it, as none does after a hyphen. */
  spaced: boolean;
  width: number;
  /** A picture's. */
  height?: number;
}

export interface Word {
  parts: WordPart[];
  width: number;
  /** The forced line breaks before it. */
  breaks: number;
  /** Whether a line that ends before it takes a hyphen. */
  hyphenated: boolean;
}

/** Of raised and lowered text. Beside type of 11 pt, this keeps it at 9 pt. */
export const SCRIPT_SCALE = 0.82;
export const SPACE = textWidth(' ', { size: 1 });
/** With a little over, for the widest face. */
export const HYPHEN = textWidth('-', { size: 1.1 });

function faceOf({ bold, italic }: Run, plain: Face): Face {
  if (plain === 'display') return plain;
  if (bold) return 'bold';
  if (italic) return plain === 'italic' ? 'regular' : 'italic';
  return plain;
}

export function partOf(text: string, { face, run }: Pick<WordPart, 'face' | 'run'>, spaced = false): WordPart {
  return { text, face, run, spaced, width: textWidth(text, { size: run.script ? SCRIPT_SCALE : 1, face }) };
}

function wordOf(parts: WordPart[], before?: Pick<Word, 'breaks' | 'hyphenated'>): Word {
  const width = parts.reduce((sum, part, index) => sum + part.width + (index && part.spaced ? SPACE : 0), 0);
  return { parts, width, breaks: before?.breaks ?? 0, hyphenated: before?.hyphenated ?? false };
}

/** What stands for a picture while the breaks are found. */
const OBJECT = '\ufffc';
const AMID_PLAIN_WORDS = /(?<=\p{L}{3}.)(?=\p{Ll}{3})/uy;
const ADDRESS_SETTING = /(?<=\w{3}\/?)(?=[?&][\w-]+=)/g;

/**
 * Where a line may begin, by Unicode's rules with two changes. A dash or a slash keeps a name, a range or a fraction
 * whole, and an address breaks before each of its settings.
 */
function opportunitiesIn(text: string): Set<number> {
  const found = new Set<number>();
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const { position } = next;
    const before = text.charAt(position - 1);
    AMID_PLAIN_WORDS.lastIndex = position;
    if ('-‐/–'.includes(before) ? AMID_PLAIN_WORDS.test(text) : before !== '?') found.add(position);
  }
  for (const { index } of text.matchAll(ADDRESS_SETTING)) found.add(index);
  return found;
}

const TOKEN = /\n| +|[\u00ad\u200b]|[^ \n\u00ad\u200b]+/g;
const BREAKING_SPACE = /[^\S\n\u00a0\u2007\u202f\ufeff]/g;

/** `plain` is the face of text with no marks. A picture has no size until `withPictureSizes` gives it one. */
export function wordsOf(text: MarkedText, plain: Face = 'regular'): Word[] {
  const runs = asRuns(text);
  const texts = runs.map((run) => (run.picture ? OBJECT : run.text.replace(BREAKING_SPACE, ' ')));
  const opportunities = opportunitiesIn(texts.join(''));
  const words: Word[] = [];
  // What has been met since the last part.
  let gap = { spaced: false, breaks: 0, hyphenated: false, breakable: false };
  function add(part: WordPart): void {
    const open = gap.breakable || gap.breaks ? undefined : words.at(-1);
    if (open) {
      open.parts.push(part);
      open.width += part.width + (part.spaced ? SPACE : 0);
    } else words.push(wordOf([part], { breaks: gap.breaks, hyphenated: gap.hyphenated && !gap.spaced }));
    gap = { spaced: false, breaks: 0, hyphenated: false, breakable: false };
  }
  function addLetters(letters: string, at: number, run: Run): void {
    const face = faceOf(run, plain);
    for (let from = 0, to = 1; to <= letters.length; to++) {
      if (to < letters.length && !opportunities.has(at + to)) continue;
      gap.breakable ||= opportunities.has(at + from);
      const shown = run.picture ? '' : printable(letters.slice(from, to));
      if (shown || run.picture) add(partOf(shown, { face, run }, gap.spaced));
      from = to;
    }
  }

  let at = 0;
  for (const [index, run] of runs.entries()) {
    for (const token of texts[index]?.match(TOKEN) ?? []) {
      if (token === '\n') gap.breaks++;
      else if (token[0] === ' ') gap.spaced = true;
      else if (token === '\u00ad') gap.hyphenated = true;
      else if (token !== '\u200b') addLetters(token, at, run);
      at += token.length;
    }
  }
  return words;
}

/** For type whose size is `em`, on lines that are `room` wide. Both are in mm. */
export function withPictureSizes(words: readonly Word[], em: number, room: number): Word[] {
  const sized = (part: WordPart): WordPart => {
    const size = part.run.picture?.size(em, room);
    return size ? { ...part, width: size.width / em, height: size.height / em } : part;
  };
  return words.map((word) => (word.parts.some(({ run }) => run.picture) ? wordOf(word.parts.map(sized), word) : word));
}

/** How a word is divided: into the pieces that `cut` makes of each part, and at the spaces that it holds. */
interface Division {
  cut(part: WordPart): string[];
  /** Whether it is also divided where its style changes. */
  betweenStyles?: boolean;
  hyphenated?: boolean;
}

function divided(word: Word, { cut, betweenStyles = false, hyphenated = false }: Division): Word[] {
  const groups: { parts: WordPart[]; hyphenated: boolean }[] = [];
  for (const part of word.parts) {
    const pieces = part.run.picture ? [part] : cut(part).map((text) => partOf(text, part));
    for (const [index, piece] of pieces.entries()) {
      const isBound = piece.text.startsWith('\u00a0');
      const own = isBound ? partOf(piece.text.slice(1), part, true) : { ...piece, spaced: !index && part.spaced };
      const open = index || own.spaced || betweenStyles ? undefined : groups.at(-1);
      if (open) open.parts.push(own);
      else groups.push({ parts: [own], hyphenated: hyphenated && index > 0 });
    }
  }
  return groups.map(({ parts, ...before }, index) => wordOf(parts, index ? { ...before, breaks: 0 } : word));
}

/** The ways to divide a word, the gentlest first. */
const AT_DASHES: Division = { cut: ({ text }) => text.split(/(?=\u00a0)|(?<=[-/–])/) };
const AT_SYLLABLES: Division = {
  // A hyphen would change an address or a piece of code.
  cut: ({ text, run: { syllablesOf, link, code } }) =>
    syllablesOf && !link && !code ? withSoftHyphens(text, syllablesOf).split('\u00ad') : [text],
  hyphenated: true,
};
const AT_CHARACTERS: Division = { cut: ({ text }) => charactersOf(text), betweenStyles: true };

/** A word as its characters. */
export function spelt(word: Word): Word[] {
  return divided(word, AT_CHARACTERS);
}

/** With any word that is wider than `measure`, such as an address, split as little as it can be. */
export function narrowed(words: readonly Word[], measure: number): Word[] {
  const isTooWide = (word: Word, index: number, all: readonly Word[]): boolean =>
    word.width + (all[index + 1]?.hyphenated ? HYPHEN : 0) > measure;
  const split = (given: readonly Word[], division: Division): Word[] =>
    given.flatMap((word, index) => (isTooWide(word, index, given) ? divided(word, division) : word));
  const divisions = words.some(isTooWide) ? [AT_DASHES, AT_SYLLABLES, AT_CHARACTERS] : [];
  return divisions.reduce(split, [...words]);
}
