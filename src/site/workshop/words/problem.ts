import { charactersOf, printable, STAND_IN } from '../../../drawing/measure.ts';
import { plainText } from '../../../rulebook/page.ts';
import { type Message, message } from '../../../text/message.ts';
import { type CellWords, tidied } from './markdown.ts';

/** Why some words cannot be printed where there is room for `most` characters, if they cannot. */
export function problemWith(words: CellWords, most: number): Message | undefined {
  const text = plainText(tidied(words).filter(({ picture }) => !picture));
  const { length } = charactersOf(printable(text));
  if (length > most) return message('design.words.too-long', { length, most });
  const character = charactersOf(text).find((each) => printable(each).includes(STAND_IN));
  return character ? message('design.words.unprintable', { character }) : undefined;
}
