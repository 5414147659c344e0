/** Pictures that are matched to an item's rows by their files' names. */
import { plainText } from '../../../rulebook/page.ts';
import type { PageText } from '../board/page-text.ts';
import { addressOfPicture, baseName, foreignKind, isPictureName, pathIn } from '../pictures.ts';
import { reread, withItemKey } from './item-edits.ts';
import type { ItemRow, TextItem } from './kit-text.ts';
import { type ItemWords, withChangedRows } from './row-edits.ts';

export const isPictureFile = (name: string): boolean => isPictureName(name) || !!foreignKind(name);

/** "Herring Boat", "herring-boat.JPG" and "art/herring_boat.png" are all one. */
export function stemOf(name: string): string {
  const stem = isPictureFile(name) ? baseName(name).replace(/\.\w+$/, '') : name;
  return stem
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** What a cell says, or the file of the picture in it. */
function namedIn(row: ItemRow, column: 'picture' | 'back' | 'name' | 'text' | 'says'): string {
  const runs = row.words[column] ?? [];
  const written = runs.find(({ picture }) => picture)?.picture?.src ?? plainText(runs);
  return isPictureFile(written) ? pathIn(written) : written;
}

/** A row's picture is the file that it names, or else the one that is named for the row. */
function matchesOf(item: TextItem, files: readonly string[]) {
  const fileFor = (name: string): string | undefined =>
    files.find((file) => baseName(file) === baseName(name)) ??
    files.find((file) => stemOf(name) && stemOf(file) === stemOf(name));
  const fileNamed = (written: string): string | undefined => (isPictureFile(written) ? fileFor(written) : undefined);
  const rows = item.rows.map((row) => ({
    row,
    picture: (['picture', 'name', 'text', 'says'] as const)
      .map((column) => fileFor(namedIn(row, column)))
      .find(Boolean),
    back: fileNamed(namedIn(row, 'back')),
  }));
  const back =
    item.kind === 'cards' ? (fileNamed(pathIn(item.given.get('back')?.text ?? '')) ?? fileFor('back')) : undefined;
  return { rows, back: rows.some(({ picture }) => picture === back) ? undefined : back };
}

/** Those of the files that have a place in the item. */
export function matchedFiles(item: TextItem, files: readonly string[]): Set<string | undefined> {
  const { rows, back } = matchesOf(item, files);
  return new Set([back, ...rows.flatMap((each) => [each.picture, each.back])]);
}

/** `files` are the names that the pictures have in the draft. */
export function withMatchedPictures(page: PageText, item: TextItem, files: readonly string[]): string {
  const { rows, back } = matchesOf(item, files);
  const changes = new Map<ItemRow, ItemWords>();
  for (const { row, ...found } of rows) {
    const cells = Object.entries(found).flatMap(([column, file]) => (file ? [[column, addressOfPicture(file)]] : []));
    if (cells.length > 0) changes.set(row, Object.fromEntries(cells));
  }
  const text = changes.size > 0 ? withChangedRows(page, item, changes) : page.text;
  return back ? withItemKey(reread(text), item, 'back', addressOfPicture(back)) : text;
}
