/** The rules of the settings in the page's address, fitted in the browser. */

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { printLink } from '../links.ts';
import { Invitation } from '../play/Invitation.tsx';
import { Icon } from '../shell/Icon.tsx';
import { b } from '../shell/Linked.tsx';
import { retitle } from '../shell/title.ts';
import { useSay } from '../use-say.ts';
import type { PlainGame } from '../workers/plain.ts';
import { rulesWorker } from '../workers/start.ts';
import { assistReading } from './assist.ts';
import { Needs, Opening, type PresetName, PresetSwitch } from './Opening.tsx';
import { Reading } from './Reading.tsx';
import type { Fitted } from './tasks.ts';
import type { PublishedPage } from './web-page.ts';

interface Props {
  published: PublishedPage;
  game: PlainGame['game'];
  presets: PresetName[];
  /** Until the rules are fitted. */
  heading: string;
}

/** No rules are shown until they are the right ones. */
function Waiting({ published: { id }, presets, heading, failed }: Props & { failed: boolean }): VNode {
  const say = useSay();
  return (
    <header class="frame opening">
      <h1>{heading}</h1>
      <div class="particulars">
        <p class="notice needs-script" role="status">
          {say(failed ? 'site.linked.failed' : 'site.linked.fitting')}
        </p>
        <noscript>
          <p class="notice">{say('site.linked.needs-script')}</p>
        </noscript>
        <p>{say('site.linked.ready-made')}</p>
        <PresetSwitch id={id} presets={presets} />
      </div>
    </header>
  );
}

export function LinkedRules(props: Props): VNode {
  const { published, game, presets } = props;
  const say = useSay();
  const [fitted, setFitted] = useState<Fitted>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const worker = rulesWorker();
    worker
      .ask('fitRules', { published, game, query: location.search })
      .then(setFitted, () => setFailed(true))
      .finally(worker.stop);
  }, []);

  useEffect(() => {
    if (!fitted) return;
    retitle(say('site.linked.title', { title: fitted.web.front.title }));
    assistReading();
    // The heading that the address names was not there when the browser looked for it.
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [fitted]);

  if (!fitted) return <Waiting {...props} failed={failed} />;
  const { web, options, query, gameId, retold, settings, inventory, ignored } = fitted;
  return (
    <>
      <Opening front={web.front}>
        {ignored.length > 0 && (
          <div class="notice warn" role="alert">
            {say.parts('site.linked.ignored', { b })}
            <ul>
              {ignored.map((sentence) => (
                <li>{sentence}</li>
              ))}
            </ul>
          </div>
        )}
        <p class="settings">{say.parts('site.linked.settings', { b, settings })}</p>
        <Needs front={web.front} inventory={inventory} />
        <div class="ways screen-only">
          <a class="button primary" href={printLink(say, gameId) + query}>
            <Icon name="sliders" />
            {say('site.linked.print')}
          </a>
          <a class="button" href="#try-it">
            <Icon name="play" />
            {say('site.try-it')}
          </a>
        </div>
        <p class="hint screen-only">{say('site.linked.or-ready-made')}</p>
        <PresetSwitch id={retold ? gameId : published.id} presets={presets} />
      </Opening>
      <Reading web={web}>
        <Invitation game={game} options={options} name={query} />
      </Reading>
    </>
  );
}
