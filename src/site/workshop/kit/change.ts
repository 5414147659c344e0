/** What the editors of an item and of its rows share. */
import { useLayoutEffect } from 'preact/hooks';
import type { PageText } from '../board/page-text.ts';
import type { DraftEditor } from '../state.ts';
import type { ItemProps } from './KitEditor.tsx';
import type { TextItem } from './kit-text.ts';
import { placeOfNewRow, withBlankRowAbove } from './row-edits.ts';

/** Changes the open item as the text now has it, which may be later than the last drawing of the form. */
export function changeItem(
  { editor, detail }: Pick<ItemProps, 'editor' | 'detail'>,
  edit: (page: PageText, item: TextItem) => string,
  gesture?: string,
): boolean {
  return editor.change((page) => {
    const item = page.kit[detail.item];
    return item ? edit(page, item) : page.text;
  }, gesture && `kit ${detail.item} ${gesture}`);
}

/** Opens a new row. One at the end joins the text only once something is written in it. */
export function addRow({ editor, item, detail }: ItemProps): void {
  const row = placeOfNewRow(item);
  const below = item.rows[row];
  if (!editor.guard.mayLeave()) return;
  if (!below || editor.change((page) => withBlankRowAbove(page, below)))
    editor.open({ kind: 'kit', item: detail.item, row });
}

/** Takes the files that are dropped on the page, for as long as the caller is shown. */
export function useCatching({ catching }: DraftEditor, take: (files: readonly File[]) => void): void {
  useLayoutEffect(() => {
    catching.value = take;
    return () => {
      if (catching.peek() === take) catching.value = undefined;
    };
  });
}
