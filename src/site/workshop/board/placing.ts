/** Several pictures at once, each put on a space or a card of its own. */
import { frontOf } from '../../../rulebook/parse/source.ts';
import { refusal } from '../../../text/message.ts';
import { addressOfPicture } from '../pictures.ts';
import { type Detail, type PageText, pageTextOf, rowOf } from './page-text.ts';
import { withPastedCards, withPastedSpaces } from './pasted.ts';
import { pictureWords, withRowWords } from './row-edits.ts';
import { withSpaces } from './spaces.ts';

/** The space that is open takes the first, and the rest go on those after it that have none. */
function fromSpace(page: PageText, first: number, pictures: readonly string[]): string {
  const later = [...page.bySpace.keys()].slice(first + 1, -1).filter((space) => !page.bySpace[space]?.picture);
  const spaces = [first, ...later].slice(0, pictures.length);
  if (spaces.length < pictures.length)
    throw refusal('design.picture.too-many', { room: spaces.length, count: pictures.length });
  const changes = spaces.map((space, index) => {
    return [space, pictureWords(page.bySpace[space] ?? undefined, pictures[index] ?? '')] as const;
  });
  return withSpaces(page, new Map(changes));
}

/** With no space or card open, they are spread along the empty spaces. `names` are those of the draft's files. */
export function withPictures(page: PageText, names: readonly string[], open: Detail | undefined): string {
  const pictures = names.map(addressOfPicture);
  const rows = pictures.map((picture) => ({ picture }));
  if (open?.kind === 'spaces') return fromSpace(page, open.number, pictures);
  if (open?.kind !== 'cards') return withPastedSpaces(page, rows, false);
  const row = rowOf(page, open);
  if (!row) return withPastedCards(page, rows, false);
  const text = withRowWords(page, open, pictureWords(row, pictures[0] ?? ''));
  return rows.length > 1 ? withPastedCards(pageTextOf(text) as PageText, rows.slice(1), false) : text;
}

/** As paragraphs of their own, after the one that the cursor is in, or at the end if it is in the front matter. */
export function withPicturesInProse(text: string, cursor: number, names: readonly string[]): string {
  const from = cursor > (frontOf(text)?.end ?? 0) ? cursor - Number(text[cursor] === '\n') : text.length;
  const blankLine = text.slice(from).search(/\n[ \t]*(\n|$)/);
  const at = blankLine < 0 ? text.length : from + blankLine;
  const paragraphs = names.map((name) => {
    const description = name.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}]+/gu, ' ');
    return `![${description.trim()}](${addressOfPicture(name)})`;
  });
  return [text.slice(0, at).replace(/\n+$/, ''), ...paragraphs].filter(Boolean).join('\n\n') + (text.slice(at) || '\n');
}
