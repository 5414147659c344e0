/** The Text pane: the Markdown itself, its faults underlined, and its pictures. */
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Fold } from '../form/Fields.tsx';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { AddPicture } from './AddPicture.tsx';
import type { PictureFile } from './drafts.ts';
import { toggleBold, toggleLineMark } from './formatting.ts';
import type { DraftEditor } from './state.ts';
import { createView, follow, goTo, underline } from './text-view.ts';
import './TextPane.css';

function Pictures({ editor: { pictures } }: { editor: DraftEditor }) {
  const say = useSay();

  function remove(picture: PictureFile): void {
    if (confirm(say('workshop.text.remove-sure', { file: picture.name })))
      pictures.value = pictures.value.filter((each) => each !== picture);
  }

  if (pictures.value.length === 0) return null;
  return (
    <Fold title={say('workshop.text.pictures', { count: pictures.value.length })}>
      {pictures.value.map((picture) => (
        <p key={picture.name} class="picture-file">
          <span>{picture.name}</span>
          <button
            type="button"
            class="button quiet"
            aria-label={say('workshop.text.remove', { file: picture.name })}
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
  const say = useSay();
  const { source, watch, draft } = editor;
  const view = useMemo(() => createView(source, say), []);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(view.dom);
    view.requestMeasure();
    return () => view.destroy();
  }, []);
  const [text, reading, sought] = [source.text.value, watch.reading.value, source.sought.value];
  useLayoutEffect(() => follow(view, source.text.peek()), [text]);
  useLayoutEffect(() => {
    // The places in an older reading may have moved, and the underlines that are there move with them.
    if (!reading || reading.draft === draft.peek()) underline(view, reading?.faults ?? [], say);
  }, [reading]);
  useLayoutEffect(() => {
    if (sought) goTo(view, sought);
    source.sought.value = undefined;
  }, [sought]);

  const tool = (label: string, run: () => void) => (
    <button type="button" class="button" onClick={run}>
      {label}
    </button>
  );
  return (
    <section class="text-pane" aria-label={say('workshop.pane.text')}>
      <div class="text-tools">
        {tool(say('workshop.text.heading'), () => toggleLineMark(view, '## '))}
        {tool(say('workshop.text.bold'), () => toggleBold(view))}
        {tool(say('workshop.text.list'), () => toggleLineMark(view, '- '))}
        <AddPicture
          editor={editor}
          label={say('workshop.text.picture')}
          several
          size="sheet"
          onAdded={editor.writePictures}
        />
      </div>
      <div ref={holder} />
      <p class="hint">{say('workshop.text.help')}</p>
      <Pictures editor={editor} />
    </section>
  );
}
