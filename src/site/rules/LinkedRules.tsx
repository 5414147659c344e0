/** The rules of the settings in the page's address, fitted in the browser. */

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Values } from '../../options/declare.ts';
import { printLink } from '../links.ts';
import { Invitation } from '../play/Invitation.tsx';
import { Icon } from '../shell/Icon.tsx';
import { retitle } from '../shell/title.ts';
import type { PlainGame } from '../workers/plain.ts';
import { gameWorker } from '../workers/start.ts';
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
  /** The options that the page's path stands for, at a retelling's own address. */
  implied: Values | undefined;
}

function queryOf({ implied, presets }: Props): string {
  if (!implied) return location.search;
  return `${location.search || `?preset=${presets[0]?.id}`}&${new URLSearchParams(implied as Record<string, string>)}`;
}

/** No rules are shown until they are the right ones. */
function Waiting({ published: { id }, presets, heading, implied, failed }: Props & { failed: boolean }): VNode {
  return (
    <header class="frame opening">
      <h1>{heading}</h1>
      <div class="particulars">
        <p class="notice needs-script" role="status">
          {failed
            ? 'The rules for your settings could not be fetched. Check your connection, then load this page again.'
            : 'Fitting the rules to your settings…'}
        </p>
        <noscript>
          <p class="notice">
            Fitting the rules to the settings in your link needs JavaScript, which is switched off. The rules that are
            printed with a kit always match it.
          </p>
        </noscript>
        <p>You can read the rules of any ready-made game here:</p>
        <PresetSwitch id={id} presets={presets} look={implied} />
      </div>
    </header>
  );
}

export function LinkedRules(props: Props): VNode {
  const { published, game, presets } = props;
  const [fitted, setFitted] = useState<Fitted>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const worker = gameWorker();
    worker
      .ask('fitRules', { published, game, query: queryOf(props) })
      .then(setFitted, () => setFailed(true))
      .finally(worker.stop);
  }, []);

  useEffect(() => {
    if (!fitted) return;
    retitle(`Rules of ${fitted.web.front.title}`);
    assistReading();
    // The heading that the address names was not there when the browser looked for it.
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [fitted]);

  if (!fitted) return <Waiting {...props} failed={failed} />;
  const { web, options, look, settings, inventory, ignored } = fitted;
  return (
    <>
      <Opening front={web.front}>
        {ignored.length > 0 && (
          <div class="notice warn" role="alert">
            <strong>Some of this link could not be used,</strong> so check the settings below against your board.
            <ul>
              {ignored.map((sentence) => (
                <li>{sentence}</li>
              ))}
            </ul>
          </div>
        )}
        <p class="settings">
          <strong>These rules are for your settings.</strong> {settings}
        </p>
        <Needs front={web.front} inventory={inventory} />
        <div class="ways screen-only">
          <a class="button primary" href={printLink(typeof game === 'string' ? game : game.id) + queryOf(props)}>
            <Icon name="sliders" />
            Print this kit
          </a>
          <a class="button" href="#try-it">
            <Icon name="play" />
            Try it
          </a>
        </div>
        <p class="hint screen-only">Or read the rules of a ready-made game:</p>
        <PresetSwitch id={published.id} presets={presets} look={look} />
      </Opening>
      <Reading web={web}>
        <Invitation game={game} options={options} />
      </Reading>
    </>
  );
}
