/** The draft as a link, and as a file. */
import { useSignal, useSignalEffect } from '@preact/signals';
import { type Message, worded } from '../../text/message.ts';
import { link, WORKSHOP_PATH } from '../links.ts';
import { Icon } from '../shell/Icon.tsx';
import { addressFor, save } from '../studio/downloader.ts';
import { Copyable } from '../studio/Share.tsx';
import { reasonOf } from '../workers/remote.ts';
import { titleIn } from './drafts.ts';
import { fragmentOf } from './link.ts';
import type { DraftEditor } from './state.ts';
import { workshopWorker } from './worker.ts';
import './Sharing.css';

/** Some chat apps take no longer a message. */
const SAFE_LENGTH = 2000;

/** The text needs nothing but the page, so that it can be had whatever else has failed. */
export function FileDownloads({ editor: { draft, watch } }: { editor: DraftEditor }) {
  const problem = useSignal<Message>();
  const { text, name, pictures } = draft.value;
  const { file = `${name}.md`, paths = [] } = watch.reading.value ?? {};
  const saveText = (): void => save(addressFor(new Blob([text], { type: 'text/markdown' })), file);

  async function saveZip(): Promise<void> {
    const worker = workshopWorker();
    problem.value = undefined;
    await worker.ask('pack', { draft: draft.value, file, paths }).then(
      (zip) => save(addressFor(zip), file.replace(/md$/, 'zip')),
      (error) => (problem.value = reasonOf(error)),
    );
    worker.stop();
  }

  return (
    <>
      <div class="buttons">
        <button type="button" class="button" onClick={pictures.length > 0 ? saveZip : saveText}>
          <Icon name="download" />
          Download the file
        </button>
        {pictures.length > 0 && (
          <button type="button" class="button" onClick={saveText}>
            The text alone
          </button>
        )}
      </div>
      <div role="alert">
        {problem.value && <p class="notice bad">The file could not be made. {worded(problem.value)}</p>}
      </div>
    </>
  );
}

function Link({ editor: { draft, watch } }: { editor: DraftEditor }) {
  const packed = useSignal<{ text: string; fragment: string | undefined }>();
  useSignalEffect(() => {
    const { text } = draft.value;
    fragmentOf(text).then((fragment) => {
      if (text === draft.peek().text) packed.value = { text, fragment };
    });
  });

  if (packed.value?.text !== draft.value.text) return <p aria-busy="true" />;
  if (!packed.value.fragment) {
    const cause = /data:image\//.test(draft.value.text) ? 'The pictures in this game’s text make it' : 'This game is';
    return <p class="notice warn">{cause} too long for a link. Send its file instead.</p>;
  }
  const url = new URL(link(WORKSHOP_PATH) + packed.value.fragment, location.href).href;
  const { paths = [], held } = watch.reading.value ?? {};
  return (
    <>
      <p class="hint">
        The link holds the whole text, answers and comments too. Whoever opens it can read, play, print and copy the
        game as it is now.
      </p>
      {paths.length > 0 && <p class="notice warn">Pictures will not fit in a link. To send them too, send the file.</p>}
      {held && <p class="notice warn">Until its error is mended, nobody can print or play the game.</p>}
      <Copyable name="link" text={url}>
        {url}
      </Copyable>
      <div class="buttons">
        {'share' in navigator && (
          // It is refused when the user thinks better of it.
          <button
            type="button"
            class="button"
            onClick={() => navigator.share({ title: titleIn(draft.value), url }).catch(() => {})}
          >
            Send link…
          </button>
        )}
        <a href={url} target="_blank" rel="noopener">
          See it as they will
        </a>
      </div>
      {url.length > SAFE_LENGTH && (
        <p class="hint">Some chat apps cut off a link this long. If yours does, send the file.</p>
      )}
    </>
  );
}

export function Sharing({ editor }: { editor: DraftEditor }) {
  const hasPictures = editor.pictures.value.length > 0;
  return (
    <section class="sharing" aria-label="Share">
      <h2>Send a link</h2>
      <Link editor={editor} />
      <h2>Keep a file</h2>
      <p class="hint">
        It is {hasPictures ? 'a zip of your text, in Markdown, and its pictures' : 'your text, in Markdown'}. Open it in
        the workshop on any device, or print it with Kitpress’s command line.
      </p>
      <FileDownloads editor={editor} />
    </section>
  );
}
