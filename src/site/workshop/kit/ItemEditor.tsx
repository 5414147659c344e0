/** One item of a kit: its rows, the ways to fill them, its name and its keys. */

import { LONGEST_NAME } from '../../../rulebook/kit/listing.ts';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { DetailFrame } from '../design/DetailFrame.tsx';
import { FileButton } from '../FileButton.tsx';
import { addRow, changeItem } from './change.ts';
import { ItemKeys } from './ItemKeys.tsx';
import { openPaste, openSpreadsheet } from './ItemPaste.tsx';
import { ItemPictures } from './ItemPictures.tsx';
import { AddColumn, ItemTable } from './ItemTable.tsx';
import { withItemName, withoutItem } from './item-edits.ts';
import type { ItemProps } from './KitEditor.tsx';
import { countOf } from './kit-text.ts';
import { TextField } from './TextBox.tsx';

export function ItemEditor(props: ItemProps) {
  const { editor, item } = props;
  const { kind, name, rows, from } = item;
  const say = useSay();

  function remove(): void {
    if (changeItem(props, withoutItem)) editor.detail.value = undefined;
  }

  const settings = (
    <>
      <TextField
        name="name"
        label={say('design.kit.name.label')}
        words={name}
        whenLeft
        maxLength={LONGEST_NAME}
        onWords={(next) => next && changeItem(props, (page, now) => withItemName(page, now, next))}
      />
      <ItemKeys {...props} />
    </>
  );
  return (
    <DetailFrame editor={editor} title={name}>
      <p class="hint">{say('design.kit.lead', { kind, count: countOf(item) })}</p>
      {kind === 'grid' && settings}
      {from && <p class="notice warn">{say('design.kit.from', { file: from })}</p>}
      {(rows.length > 0 || (kind === 'pad' && item.tables.length > 0)) && <ItemTable {...props} />}
      <div class="buttons" data-key="rows">
        <button type="button" class="button" onClick={() => addRow(props)}>
          <Icon name="plus" />
          {say('design.kit.row.add', { kind })}
        </button>
        <AddColumn {...props} />
      </div>
      <div class="buttons item-buttons" data-key="from">
        <button type="button" class="button" onClick={() => openPaste(props)}>
          <Icon name="paste" />
          {say('design.kit.paste.open')}
        </button>
        <FileButton several={false} onFiles={([file]) => file && openSpreadsheet(props, file)}>
          <Icon name="sheet" />
          {say('design.kit.paste.file')}
        </FileButton>
      </div>
      <p class="hint">{say('design.kit.paste.again')}</p>
      <ItemPictures {...props} />
      {kind !== 'grid' && settings}
      <button type="button" class="button wide" onClick={remove}>
        <Icon name="bin" />
        {say('design.kit.remove', { name })}
      </button>
    </DetailFrame>
  );
}
