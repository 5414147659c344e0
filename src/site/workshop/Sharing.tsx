/** The draft as a link, and as a file. */
import { useSignal, useSignalEffect } from '@preact/signals';
import { picturesOfItem } from '../../rulebook/kit/items.ts';
import { withoutPrivateComments } from '../../rulebook/parse/private.ts';
import { type Message, Refusal } from '../../text/message.ts';
import { link, WORKSHOP_PATH } from '../links.ts';
import { Icon } from '../shell/Icon.tsx';
import { b } from '../shell/Linked.tsx';
import { addressFor, save } from '../studio/downloader.ts';
import { Copyable } from '../studio/Share.tsx';
import { useSay } from '../use-say.ts';
import { reasonOf } from '../workers/remote.ts';
import { titleIn } from './drafts.ts';
import { fragmentOf } from './link.ts';
import { pathIn } from './pictures.ts';
import type { DraftEditor } from './state.ts';
import { askOnce } from './worker.ts';
import './Sharing.css';

/** Some chat apps take no longer a message. */
const SAFE_LENGTH = 2000;

/** The text needs nothing but the page, so that it can be had whatever else has failed. */
export function FileDownloads({ editor: { draft, watch } }: { editor: DraftEditor }) {
  const say = useSay();
  const problem = useSignal<Message>();
  const { text, name, pictures } = draft.value;
  const { file = `${name}.md` } = watch.reading.value ?? {};
  const saveText = (): void => save(addressFor(new Blob([text], { type: 'text/markdown' })), file);

  async function saveZip(): Promise<void> {
    problem.value = undefined;
    await askOnce('pack', draft.value).then(
      (zip) => save(addressFor(zip), file.replace(/md$/, 'zip')),
      (error) => (problem.value = reasonOf(error)),
    );
  }

  return (
    <>
      <div class="buttons">
        <button type="button" class="button" onClick={pictures.length > 0 ? saveZip : saveText}>
          <Icon name="download" />
          {say('workshop.share.download')}
        </button>
        {pictures.length > 0 && (
          <button type="button" class="button" onClick={saveText}>
            {say('workshop.share.text-alone')}
          </button>
        )}
      </div>
      <div role="alert">
        {problem.value && <p class="notice bad">{say('workshop.file-not-made', { reason: problem.value })}</p>}
      </div>
    </>
  );
}

/** None for a text that is too long, for a link or for the parser. */
async function sharedFragment(text: string): Promise<string | undefined> {
  try {
    return await fragmentOf(withoutPrivateComments(text));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function Link({ editor: { draft, watch } }: { editor: DraftEditor }) {
  const say = useSay();
  const packed = useSignal<{ text: string; fragment: string | undefined }>();
  useSignalEffect(() => {
    const { text } = draft.value;
    sharedFragment(text).then((fragment) => {
      if (text === draft.peek().text) packed.value = { text, fragment };
    });
  });

  if (packed.value?.text !== draft.value.text) return <p aria-busy="true" />;
  if (!packed.value.fragment) {
    const holdsPictures = draft.value.text.includes('data:image/');
    return (
      <p class="notice warn">
        {say(holdsPictures ? 'workshop.share.too-long-for-pictures' : 'workshop.share.too-long')}
      </p>
    );
  }
  const url = new URL(link(say, WORKSHOP_PATH) + packed.value.fragment, location.href).href;
  const { paths = [], held, printable } = watch.reading.value ?? {};
  const pieces = printable?.profile?.declaration?.items?.flatMap(picturesOfItem) ?? [];
  const needsFiles = pieces.some(({ run }) => run.picture && paths.includes(pathIn(run.picture.src)));
  return (
    <>
      <p class="hint">{say.parts('workshop.share.link-help', { b })}</p>
      {paths.length > 0 && (
        <p class="notice warn">{say(needsFiles ? 'workshop.share.no-piece-pictures' : 'workshop.share.no-pictures')}</p>
      )}
      {held && <p class="notice warn">{say('workshop.share.held')}</p>}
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
            {say('workshop.share.send')}
          </button>
        )}
        <a href={url} target="_blank" rel="noopener">
          {say('workshop.share.preview')}
        </a>
      </div>
      {url.length > SAFE_LENGTH && <p class="hint">{say('workshop.share.long-for-chat')}</p>}
    </>
  );
}

export function Sharing({ editor }: { editor: DraftEditor }) {
  const say = useSay();
  const hasPictures = editor.pictures.value.length > 0;
  return (
    <section class="sharing" aria-label={say('workshop.pane.share')}>
      <h2>{say('workshop.share.link')}</h2>
      <Link editor={editor} />
      <h2>{say('workshop.share.file')}</h2>
      <p class="hint">{say(hasPictures ? 'workshop.share.zip-help' : 'workshop.share.file-help')}</p>
      <FileDownloads editor={editor} />
    </section>
  );
}
