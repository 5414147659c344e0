import type { PageText } from '../board/page-text.ts';
import type { ItemProps } from './KitEditor.tsx';
import type { TextItem } from './kit-text.ts';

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
