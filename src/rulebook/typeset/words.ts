/** Styled text cut into the words between which a line may break. */
import { charactersOf, missingGlyph, printable, textWidth } from '../../drawing/measure.ts';
import type { Face, Size } from '../../drawing/shapes.ts';
import type { Message } from '../../text/message.ts';
import { plainText, type TextRun } from '../page.ts';
import type { Container } from './boxes.ts';
import { description, pictureFor, sizeInLine } from './pictures.ts';

/** A run that may come from the front matter, or from us, and so have no place in the file. */
export interface Phrase extends Omit<TextRun, 'at'>, Partial<Pick<TextRun, 'at'>> {
  /** A link that looks like other text: an address in brackets, or an entry of the contents. */
  unmarked?: true;
  /** Why the picture that it describes is not there. */
  problem?: Message;
}

/** Some of a word in one style. Sizes are in ems. */
export interface WordPart {
  text: string;
  face: Face;
  phrase: Phrase;
  width: number;
  /** A picture's. */
  height?: number;
}

export interface Word {
  parts: WordPart[];
  width: number;
  /** Whether a space comes before it, as none does after a hyphen. */
  spaced: boolean;
  /** The forced line breaks before it. */
  breaks: number;
  /** Whether a line that ends before it takes a hyphen. */
  hyphenated?: boolean;
}

/** Of superscripts and subscripts, which this keeps at 9 pt or more. */
export const SCRIPT_SCALE = 0.82;

export function isWebLink(href: string | undefined): boolean {
  return /^(https?|mailto):/i.test(href ?? '');
}

function faceOf({ bold, italic }: Phrase, plain: Face): Face {
  if (plain === 'display') return plain;
  if (bold) return 'bold';
  if (italic) return plain === 'italic' ? 'regular' : 'italic';
  return plain;
}

export function partOf(text: string, face: Face, phrase: Phrase): WordPart {
  return { text, face, phrase, width: textWidth(text, { size: phrase.script ? SCRIPT_SCALE : 1, face }) };
}

/** Paper cannot be clicked, so a link's address follows its words, unless they give it. */
function withAddresses(phrases: readonly Phrase[]): Phrase[] {
  const bare = (address: string): string => address.replace(/^(https?:\/\/|mailto:)|\/$/gi, '');
  let label = '';
  return phrases.flatMap((phrase, index) => {
    const { href } = phrase;
    if (!href || !isWebLink(href)) return phrase;
    label += phrase.text;
    if (phrases[index + 1]?.href === href) return phrase;
    const said = label.includes(bare(href));
    label = '';
    const shown = (missingGlyph(href) ? encodeURI(href.toWellFormed()) : href).replace(/^mailto:/i, '');
    return said ? phrase : [phrase, { text: ` (${shown})`, href, unmarked: true }];
  });
}

const TOKEN = /\n| +|[\u00ad\u200b]|[^ \n\u00ad\u200b]+/g;
/** A line may also break after a dash or a slash, unless in a name, and between an address's settings. */
const WITHIN_WORD = /(?<=\p{L}{3}[-/–—])(?=\p{Ll}{3})|(?<=\w{3}\/?)(?=[?&][\w-]+=)/u;

/** `size` is the em in mm. */
export function wordsOf(given: readonly Phrase[], plain: Face, container: Container, size: number): Word[] {
  const words: Word[] = [];
  /** What stands between the last word and the next, if anything does. */
  let gap: Pick<Word, 'spaced' | 'breaks' | 'hyphenated'> | undefined;
  function add(part: WordPart): void {
    const open = gap ? undefined : words.at(-1);
    if (open) {
      open.parts.push(part);
      open.width += part.width;
    } else words.push({ parts: [part], width: part.width, spaced: false, breaks: 0, ...gap });
    gap = undefined;
  }
  function allowBreak(more?: Partial<typeof gap>): void {
    gap = { spaced: false, breaks: 0, ...gap, ...more };
  }
  function addText(phrase: Phrase): void {
    const face = faceOf(phrase, plain);
    for (const token of phrase.text.replace(/[^\S\n\u00a0\u2007\u202f\ufeff]/g, ' ').match(TOKEN) ?? []) {
      if (token === '\n') allowBreak({ breaks: (gap?.breaks ?? 0) + 1 });
      else if (token[0] === ' ') allowBreak({ spaced: true });
      else if (token === '\u00ad' || token === '\u200b') allowBreak({ hyphenated: token === '\u00ad' });
      else {
        for (const [index, text] of printable(token).split(WITHIN_WORD).entries()) {
          if (index) allowBreak();
          if (text) add(partOf(text, face, phrase));
        }
      }
    }
  }
  function addPicture(phrase: Phrase, { width, height }: Size): void {
    // Punctuation stays with an icon.
    if (height > 2 * size) allowBreak();
    add({ text: phrase.text, face: plain, phrase, width: width / size, height: height / size });
    if (height > 2 * size) allowBreak();
  }

  let inSentence: boolean | undefined;
  for (const phrase of withAddresses(given)) {
    const { picture: use, ...rest } = phrase;
    const picture = use && pictureFor(use.src, container);
    if (!use || !picture) addText(phrase);
    else if ('code' in picture) addText({ ...rest, ...description(phrase.text, picture, container) });
    else {
      inSentence ??= /\S/.test(plainText(given.filter((each) => !each.picture)));
      addPicture(phrase, sizeInLine(use, picture, container, inSentence ? size : undefined));
    }
  }
  return words;
}

/** A word that is wider than its line, such as an address, as its characters. */
export function characters({ parts, ...word }: Word): Word[] {
  return parts
    .flatMap((part) =>
      part.height ? part : charactersOf(part.text).map((each) => partOf(each, part.face, part.phrase)),
    )
    .map((part, index) => ({ ...(index ? { spaced: false, breaks: 0 } : word), parts: [part], width: part.width }));
}
