/** The Text pane: the Markdown itself, its faults underlined, and its pictures. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted } from '../../text/wording.ts';
import { Fold } from '../form/Fields.tsx';
import { Icon } from '../shell/Icon.tsx';
import type { PictureFile } from './drafts.ts';
import { FileButton } from './FileButton.tsx';
import { toggleBold, toggleLineMark } from './formatting.ts';
import { PICTURE_ENDINGS } from './pictures.ts';
import type { DraftEditor } from './state.ts';
import './TextPane.css';

function Pictures({ editor: { pictures } }: { editor: DraftEditor }) {
  function remove(picture: PictureFile): void {
    if (confirm(`Remove ${picture.name} from this game? Undo will not bring it back.`))
      pictures.value = pictures.value.filter((each) => each !== picture);
  }

  if (pictures.value.length === 0) return null;
  return (
    <Fold title={counted(pictures.value.length, 'picture')}>
      {pictures.value.map((picture) => (
        <p key={picture.name} class="picture-file">
          <span>{picture.name}</span>
          <button
            type="button"
            class="button quiet"
            aria-label={`Remove ${picture.name}`}
            onClick={() => remove(picture)}
          >
            <Icon name="bin" />
          </button>
        </p>
      ))}
    </Fold>
  );
}

export function TextPane({ editor }: { editor: DraftEditor }) {
  const { view } = editor.source;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(view.dom);
    view.requestMeasure();
    return () => view.dom.remove();
  }, []);

  const tool = (label: string, run: () => void) => (
    <button type="button" class="button" onClick={run}>
      {label}
    </button>
  );
  return (
    <section class="text-pane" aria-label="Text">
      <div class="text-tools">
        {tool('Heading', () => toggleLineMark(view, '## '))}
        {tool('Bold', () => toggleBold(view))}
        {tool('List', () => toggleLineMark(view, '- '))}
        <FileButton accept={PICTURE_ENDINGS} onFiles={editor.addPictures}>
          <Icon name="picture" />
          Picture
        </FileButton>
      </div>
      <div ref={holder} />
      <p class="hint">
        Leave an empty line between paragraphs. Press anything that is underlined to see how to mend it.
      </p>
      <Pictures editor={editor} />
    </section>
  );
}
