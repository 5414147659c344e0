/** Styled text cut into the words between which a line may break. */
import { textWidth } from '../../drawing/measure.ts';
import type { Face } from '../../drawing/shapes.ts';
import type { Run } from '../page.ts';
import { printable } from './glyphs.ts';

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

function faceOf({ bold, italic }: Phrase, plain: Face): Face {
  if (plain === 'display') return plain;
  if (bold) return 'bold';
  if (italic) return plain === 'italic' ? 'regular' : 'italic';
  return plain;
}

const TOKEN = /\n| +|[^ \n]+/g;
/** A line may also break after a dash or a slash, unless in a name, and between an address's settings. */
const WITHIN_WORD = /(?<=\p{L}{3}[-/–—])(?=\p{Ll}{3})|(?<=\w{3}\/?)(?=[?&][\w-]+=)/u;

function pieceOf(text: string, face: Face, phrase: Phrase): Piece {
  return { text, face, phrase, width: textWidth(text, { size: 1, face }) };
}

export function wordsOf(phrases: readonly Phrase[], plain: Face): Word[] {
  const words: Word[] = [];
  let [spaces, breaks] = [0, 0];
  for (const phrase of phrases) {
    const face = faceOf(phrase, plain);
    const text = printable(phrase.text, face, phrase.at?.line);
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
