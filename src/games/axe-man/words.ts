/** What the places on the path are called. */
import { type Message, message } from '../../text/message.ts';
import type { RuleOptions } from './options.ts';

/** "space 3", "Start", or "2 spaces behind Start". */
export function placeOf({ length }: RuleOptions, space: number): Message {
  if (space < 0) return message('axe-man.place.behind', { spaces: -space });
  if (space === 0) return message('axe-man.place.start');
  return space === length ? message('axe-man.place.goal') : message('axe-man.place.space', { space });
}

/** "on space 3", or "2 spaces behind Start". */
export function whereabouts(options: RuleOptions, space: number): Message {
  return message('axe-man.place.where', { behind: space < 0, place: placeOf(options, space) });
}
