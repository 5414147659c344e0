/** Many pictures at once, or a folder of them, each matched to its row by its file's name. */
import { useSignal } from '@preact/signals';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { FileButton } from '../FileButton.tsx';
import { addressOfPicture, baseName } from '../pictures.ts';
import { changeItem, useCatching } from './change.ts';
import { openSpreadsheet } from './ItemPaste.tsx';
import type { ItemProps } from './KitEditor.tsx';
import { isPictureFile, matchedFiles, withMatchedPictures } from './matching.ts';
import { withNewRows } from './row-edits.ts';

/** Of the files that found no row, so many are named. */
const MOST_NAMED = 5;

export function ItemPictures(props: ItemProps) {
  const { editor, item } = props;
  const say = useSay();
  const outcome = useSignal<{ matched: number; others: File[] }>();

  /** Any complaint of a picture that could not be added stands. */
  async function place(files: File[], edit: (names: string[]) => Parameters<typeof changeItem>[1]): Promise<string[]> {
    const names = await editor.addPictureFiles(files);
    const notAdded = editor.complaint.peek();
    if (names.length > 0 && changeItem(props, edit(names))) editor.complaint.value = notAdded;
    return names;
  }

  async function match(chosen: readonly File[]): Promise<void> {
    const pictures = chosen
      .filter(({ name }) => isPictureFile(name) && !name.startsWith('.'))
      // Without its folder, which the text need not name.
      .map((file) => new File([file], file.name.normalize('NFC'), { type: file.type }))
      .sort((a, b) => a.name.localeCompare(b.name, say.language, { numeric: true }));
    const wanted = matchedFiles(
      item,
      pictures.map(({ name }) => name),
    );
    const files = pictures.filter(({ name }) => wanted.has(name));
    const before = editor.pictures.value;
    // A picture that is given again has been drawn again, and takes the old one's place.
    const renewed = before.filter(({ name }) => files.some((file) => file.name === baseName(name)));
    editor.pictures.value = before.filter((each) => !renewed.includes(each));
    const names = await place(files, (added) => (page, now) => withMatchedPictures(page, now, added));
    const kept = renewed.filter(({ name }) => !names.some((added) => baseName(added) === baseName(name)));
    if (kept.length > 0) editor.pictures.value = [...editor.pictures.value, ...kept];
    outcome.value = { matched: names.length, others: pictures.filter(({ name }) => !wanted.has(name)) };
  }

  function makeRows(files: File[]): void {
    outcome.value = undefined;
    place(
      files,
      (names) => (page, now) =>
        withNewRows(
          page,
          now,
          names.map((name) => ({ picture: addressOfPicture(name) })),
        ),
    );
  }

  useCatching(editor, (dropped) => {
    const [file] = dropped;
    if (file && (item.kind === 'pad' || !dropped.some(({ name }) => isPictureFile(name)))) openSpreadsheet(props, file);
    else match(dropped);
  });

  // A pad has no pictures.
  if (item.kind === 'pad') return null;
  const { matched = 0, others = [] } = outcome.value ?? {};
  const files = say.list(
    others.slice(0, MOST_NAMED).map(({ name }) => name),
    'comma',
  );
  return (
    <>
      <div class="buttons item-buttons">
        <FileButton accept="image/*" onFiles={match}>
          <Icon name="picture" />
          {say('design.kit.pictures.add')}
        </FileButton>
        <FileButton folder onFiles={match}>
          <Icon name="folder" />
          {say('design.kit.pictures.folder')}
        </FileButton>
      </div>
      <div role="status">
        {outcome.value && (
          <p class="notice">
            {say('design.kit.pictures.matched', { count: matched })}{' '}
            {others.length > 0 &&
              say('design.kit.pictures.others', { count: others.length, files, more: others.length > MOST_NAMED })}
          </p>
        )}
      </div>
      {others.length > 0 && item.kind !== 'grid' && (
        <button type="button" class="button wide" onClick={() => makeRows(others)}>
          <Icon name="plus" />
          {say('design.kit.pictures.make', { kind: item.kind, count: others.length })}
        </button>
      )}
      <p class="hint">{say('design.kit.pictures.help', { kind: item.kind })}</p>
    </>
  );
}
