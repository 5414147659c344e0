/** Styled text cut into the words between which a line may break. */
import { missingGlyph, textWidth } from '../../drawing/measure.ts';
import type { Face } from '../../drawing/shapes.ts';
import { Refusal } from '../../options/refusal.ts';
import type { Run } from '../page.ts';

/** A run that may come from the front matter, or from us, and so have no place in the file. */
export type Phrase = Omit<Run, 'at'> & Partial<Pick<Run, 'at'>>;

export interface Piece {
  text: string;
  face: Face;
  phrase: Phrase;
  /** In ems, so that words are measured once for every size. */
  width: number;
}

export interface Word {
  pieces: Piece[];
  width: number;
  /** The spaces before it: none where it follows a hyphen. */
  spaces: number;
  /** The forced line breaks before it. */
  breaks: number;
}

/** Spaces of every kind become plain ones, and marks that only hint at breaks go, since the fonts have neither. */
function tidied(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u2060\ufeff]|\ufe0f/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\u2007\u202f]/g, '\u00a0')
    .replaceAll('\t', '    ')
    .replace(/[^\S\n\u00a0]/g, ' ');
}

function requireGlyphs(text: string, face: Face, { at }: Phrase): void {
  if (/^[ -~]*$/.test(text)) return;
  text.split('\n').forEach((line, index) => {
    const missing = missingGlyph(line, face);
    if (!missing) return;
    const where = at ? `Line ${at.line + index} of the rules page` : 'The front matter of the rules page';
    throw new Refusal(`${where} has ${missing}, which the font cannot print. Reword it in Latin, Greek or Cyrillic.`);
  });
}

function faceOf({ bold, italic }: Phrase, plain: Face): Face {
  if (plain === 'display') return plain;
  if (bold) return 'bold';
  if (italic) return plain === 'italic' ? 'regular' : 'italic';
  return plain;
}

const TOKEN = /\n| +|[^ \n]+/g;
/** A line may also break after a dash or a slash with a few letters on each side, and between an address's parts. */
const WITHIN_WORD = /(?<=\p{L}{3}[-/–—])(?=\p{L}{3})|(?<=\w{3}\/?)(?=[?&][\w-]+=)/u;

function pieceOf(text: string, face: Face, phrase: Phrase): Piece {
  return { text, face, phrase, width: textWidth(text, { size: 1, face }) };
}

export function wordsOf(phrases: readonly Phrase[], plain: Face): Word[] {
  const words: Word[] = [];
  let [spaces, breaks] = [0, 0];
  for (const phrase of phrases) {
    const [text, face] = [tidied(phrase.text), faceOf(phrase, plain)];
    requireGlyphs(text, face, phrase);
    for (const token of text.match(TOKEN) ?? []) {
      if (token === '\n') [spaces, breaks] = [0, breaks + 1];
      else if (token[0] === ' ') spaces += token.length;
      else {
        token.split(WITHIN_WORD).forEach((part, index) => {
          const piece = pieceOf(part, face, phrase);
          const open = spaces + breaks + index === 0 ? words.at(-1) : undefined;
          if (open) {
            open.pieces.push(piece);
            open.width += piece.width;
          } else words.push({ pieces: [piece], width: piece.width, spaces, breaks });
          [spaces, breaks] = [0, 0];
        });
      }
    }
  }
  return words;
}

/** A word that is wider than its line, such as an address, as its characters. */
export function characters({ pieces, spaces, breaks }: Word): Word[] {
  return pieces
    .flatMap(({ text, face, phrase }) => [...text].map((character) => pieceOf(character, face, phrase)))
    .map((piece, index) => ({
      pieces: [piece],
      width: piece.width,
      spaces: index ? 0 : spaces,
      breaks: index ? 0 : breaks,
    }));
}
