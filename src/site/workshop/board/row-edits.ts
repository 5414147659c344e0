/** A change to one space, throw or card, as a change to the rows of its table. */
import { splitPicture } from '../../../rulebook/cells.ts';
import type { TextRun } from '../../../rulebook/page.ts';
import { type PageText, type RowDetail, type RowWords, rowOf, type TextRow } from './page-text.ts';
import { withRows } from './rows.ts';
import { changeOf, isBlank, withSpaces } from './spaces.ts';

/** The card after the last is a new one. It joins the text only once something is written on it. */
function withCard(page: PageText, row: TextRow | undefined, words: RowWords): string {
  if (!row) {
    const added = [{ kind: 'cards', words: { copies: '1', ...words } }] as const;
    return isBlank(words) ? page.text : withRows(page, { added });
  }
  const goes = row === page.cards.at(-1) && row.copies === 1 && !words.copies && isBlank({ ...row.words, ...words });
  return withRows(page, { changed: new Map([[row, goes ? undefined : words]]) });
}

/** A throw with no effect moves as usual, and so has no row. One that shares its row is given its own. */
function withThrow(page: PageText, row: TextRow | undefined, totals: readonly number[], words: RowWords): string {
  const others = row?.totals.filter((total) => !totals.includes(total)) ?? [];
  const own = words.does === '' ? undefined : words;
  if (row && others.length === 0) return withRows(page, { changed: new Map([[row, own]]) });
  const after = page.throws.findLast((each) => Math.min(...each.totals) <= Math.min(...totals)) ?? 'first';
  return withRows(page, {
    changed: new Map(row ? [[row, { throw: others.join(', ') }]] : []),
    added: own ? [{ kind: 'throws', words: { ...row?.words, ...own, throw: totals.join(', ') }, after }] : [],
  });
}

/** `together` changes every space or throw of the row. */
export function withRowWords(page: PageText, detail: RowDetail, words: RowWords, together = false): string {
  const { kind, number } = detail;
  const row = rowOf(page, detail);
  if (kind === 'cards') return withCard(page, row, words);
  if (kind === 'throws') return withThrow(page, row, together && row ? row.totals : [number], words);
  return together && row
    ? withRows(page, { changed: new Map([[row, changeOf(page, row, words)]]) })
    : withSpaces(page, new Map([[number, words]]));
}

/** A picture that stands in front of a row's words gives way to the new one, or to none. */
export function pictureWords(row: TextRow | undefined, picture: string): RowWords {
  const isInWords = row?.picture && !row.words.picture;
  return isInWords ? { picture, says: splitPicture((row.words.says ?? []) as TextRun[]).says } : { picture };
}
