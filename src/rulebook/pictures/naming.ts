import { type Message, message } from '../../text/message.ts';
import { quoted, shownPath } from '../../text/wording.ts';

const LONGEST_PATH = 200;

/** The subject of a sentence about a picture. An embedded picture's address is the picture itself, and is not shown. */
export function pictureNamed(src: string): Message {
  if (/^data:/i.test(src)) return message('files.embedded-picture');
  return message('files.named-picture', { name: src.length > LONGEST_PATH ? quoted(src) : shownPath(src) });
}
