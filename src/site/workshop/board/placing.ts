/** Several pictures at once, each put on a space or a card of its own. */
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
