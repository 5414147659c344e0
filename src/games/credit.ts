import { printable } from '../drawing/measure.ts';
import type { Front } from '../rulebook/page.ts';
import { isTraditional } from '../text/languages.ts';
import { type Message, message } from '../text/message.ts';

/** For the foot of a kit that a page declares. */
export function creditOf({ designer, year }: Front): Message {
  if (isTraditional(designer)) return message('kit.credit.traditional');
  if (!designer) return message('kit.credit.none');
  return message(`kit.credit.${year ? 'dated' : 'designer'}`, { designer: printable(designer), year: printable(year) });
}
