import { faultInWords } from '../../text/kit-words.ts';
import { message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { type Fault, fault } from '../fault.ts';
import type { ParsedPage } from '../parse/index.ts';

/** Each of a page's `words` must stand for a message that we have, and take the same values. */
export function wordsFaults({ words = [] }: Pick<ParsedPage, 'words'>, english: Say): Fault[] {
  return words.flatMap(({ key, at, value }) => {
    const why = faultInWords(key, value.text ?? '', english);
    return why ? fault('front-value', at, why, message('rules.words.fix')) : [];
  });
}
