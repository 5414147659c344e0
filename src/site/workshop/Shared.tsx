/** A game that came in a link. Its text is a stranger's: it is read in a worker, and only ever set as text. */

import { computed, signal, useSignal } from '@preact/signals';
import crc32 from 'crc-32';
import { useEffect, useMemo } from 'preact/hooks';
import { plainGame } from '../../games/game.ts';
import { type Message, message, Refusal, refusal } from '../../text/message.ts';
import { Fold } from '../form/Fields.tsx';
import { link, WORKSHOP_PATH } from '../links.ts';
import { Invitation } from '../play/Invitation.tsx';
import { assistReading } from '../rules/assist.ts';
import { Needs, Opening } from '../rules/Opening.tsx';
import { Reading } from '../rules/Reading.tsx';
import type { WebPage } from '../rules/web-page.ts';
import { Icon } from '../shell/Icon.tsx';
import { b } from '../shell/Linked.tsx';
import { retitle } from '../shell/title.ts';
import { Preview } from '../studio/Preview.tsx';
import { useSay } from '../use-say.ts';
import { imported, reasonOf } from '../workers/remote.ts';
import type { Draft } from './drafts.ts';
import { Loading } from './Lazy.tsx';
import { textOfFragment } from './link.ts';
import { Choices, Files } from './Output.tsx';
import { createPrinting } from './printing.ts';
import { createReader } from './reader.ts';
import type { SharedReading } from './tasks.ts';
import './Shared.css';

interface Unpacked {
  /** None if the link could not be unpacked. */
  draft?: Draft;
  reading?: SharedReading;
  problem?: Message;
}

/** Gives the page's pictures and worked examples addresses in this browser, since they have none on the site. */
async function withAddresses({ web, sprites, printable }: SharedReading): Promise<WebPage | undefined> {
  if (!web) return undefined;
  const addresses = [...(printable?.pictures ?? [])].flatMap(([src, picture]): WebPage['addresses'] => {
    if (!('source' in picture)) return [];
    const { source, ...facts } = picture;
    return [[src, URL.createObjectURL(new Blob([source as BlobPart], { type: `image/${facts.format}` })), facts]];
  });
  for (const [line, sprite] of sprites) {
    const { svgBlob } = await imported(import('../studio/svg-file.ts'));
    Object.assign(web.examples[line] ?? {}, { sprite: URL.createObjectURL(await svgBlob(sprite, '')) });
  }
  return { ...web, addresses };
}

async function unpack(fragment: string, name: string): Promise<Unpacked> {
  let draft: Draft | undefined;
  try {
    draft = { name, text: await textOfFragment(fragment), pictures: [] };
    const reading = await createReader()('show', draft);
    return { draft, reading: { ...reading, web: await withAddresses(reading) } };
  } catch (error) {
    const reason = reasonOf(error);
    return {
      draft,
      problem: draft && error instanceof Refusal ? message('workshop.draft.refused', { reason }) : reason,
    };
  }
}

interface GameProps {
  draft: Draft;
  reading: SharedReading;
  onCopy(draft: Draft): void;
}

function CopyButton({ draft, onCopy }: Omit<GameProps, 'reading'>) {
  const say = useSay();
  return (
    <button type="button" class="button" onClick={() => onCopy(draft)}>
      <Icon name="pencil" />
      {say('workshop.shared.copy')}
    </button>
  );
}

function SharedGame({ draft, reading: { web, printable, held, title, faults }, onCopy }: GameProps) {
  const say = useSay();
  const error = faults.find(({ severity }) => severity === 'error')?.message ?? '';
  const name = `#${crc32.str(draft.text)}`;
  const printing = useMemo(
    () =>
      createPrinting(
        {
          printable: signal(held ? undefined : printable),
          refusal: computed(() => (held ? refusal('workshop.draft.has-errors') : undefined)),
          behind: signal(false),
          place: signal(name),
        },
        say,
      ),
    [],
  );
  const { game, order, shown, kit } = printing;
  const played = printing.playedOrder.value?.game;
  const front = web?.front ?? { title, summary: '', designer: '', year: '', source: '', players: '', components: [] };
  const options = useMemo(() => order.peek()?.options ?? {}, []);
  useEffect(() => {
    retitle(title);
    assistReading();
  }, []);

  const kitCard = !held && (
    <div class="output">
      {web && <Preview game={game.value} order={order} shown={shown} kit={kit} />}
      <Files printing={printing} />
      <Fold title={say('workshop.shared.choices')}>
        <Choices printing={printing} />
      </Fold>
    </div>
  );
  return (
    <div lang={front.language}>
      <Opening front={front} picture={kitCard}>
        {held && <p class="notice bad">{say.parts('workshop.shared.held', { b, error })}</p>}
        {!web && <p class="notice">{say('workshop.shared.too-long')}</p>}
        <Needs front={front} />
        <div class="ways screen-only">
          {web && played && (
            <a class="button" href="#try-it">
              <Icon name="play" />
              {say('workshop.try-it')}
            </a>
          )}
          <CopyButton draft={draft} onCopy={onCopy} />
        </div>
      </Opening>
      {useMemo(
        () =>
          web && (
            <Reading web={web}>
              {played && <Invitation game={plainGame(played)} options={options} name={name} />}
            </Reading>
          ),
        [],
      )}
    </div>
  );
}

export function Shared({ fragment, onCopy }: { fragment: string; onCopy(draft: Draft): void }) {
  const say = useSay();
  const unpacked = useSignal<Unpacked>();
  useEffect(() => {
    unpack(fragment, say('workshop.shared.name')).then((found) => (unpacked.value = found));
  }, []);

  const { draft, reading, problem } = unpacked.value ?? {};
  if (problem) {
    return (
      <div id="shared" class="frame unopened">
        <h1>{say('workshop.shared.not-opened')}</h1>
        <p class="notice bad" role="alert">
          {say(problem)}
        </p>
        <div class="buttons">
          {draft && <CopyButton draft={draft} onCopy={onCopy} />}
          <a class="button" href={link(say, WORKSHOP_PATH)}>
            {say('workshop.shared.to-workshop')}
          </a>
        </div>
      </div>
    );
  }
  return (
    <div id="shared">
      <div class="frame">
        <p class="notice visitor">{say.parts('workshop.shared.visitor', { b })}</p>
      </div>
      {draft && reading ? <SharedGame draft={draft} reading={reading} onCopy={onCopy} /> : <Loading />}
    </div>
  );
}
