/** What the Design pane opens for an item of a kit: the item, one of its rows, or cells that are to fill it. */
import type { DesignProps } from '../board/DesignPane.tsx';
import { useSought } from '../design/sought.ts';
import { ItemEditor } from './ItemEditor.tsx';
import { ItemPaste } from './ItemPaste.tsx';
import { ItemRowEditor } from './ItemRowEditor.tsx';
import type { KitDetail, TextItem } from './kit-text.ts';
import './kit.css';

export interface ItemProps extends DesignProps {
  item: TextItem;
  detail: KitDetail;
}

export function KitEditor(given: DesignProps & { detail: KitDetail }) {
  const { page, detail } = given;
  const props = { ...given, item: page.kit[detail.item] as TextItem };
  useSought(given.editor);
  if (detail.paste) return <ItemPaste {...props} />;
  return detail.row === undefined ? <ItemEditor key={detail.item} {...props} /> : <ItemRowEditor {...props} />;
}
