/** The top of a rules page: what the game is, which of its boards the page teaches, and that board's kit. */

import type { ComponentChildren, VNode } from 'preact';
import type { Inventory } from '../../kit/inventory.ts';
import type { Front } from '../../rulebook/page.ts';
import type { Message } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import { presetLink } from '../links.ts';
import { Facts } from '../shell/Facts.tsx';
import { useBeside, useSay } from '../use-say.ts';
import { byline } from './wording.ts';
import './Opening.css';

export interface PresetName {
  id: string;
  label: Message;
}

interface SwitchProps {
  /** The rules page's. */
  id: string;
  presets: readonly PresetName[];
  /** The id of the preset that the page is about, if it is about one. */
  current?: string | undefined;
  /** A word on the board in hand. */
  children?: ComponentChildren;
}

/** Plain links, so it needs no script. Each leads to the switch on its own page, so a reader keeps their place. */
export function PresetSwitch({ id, presets, current, children }: SwitchProps): VNode {
  const say = useSay();
  return (
    <div class="preset-switch" id="which-game">
      <nav class="screen-only" aria-label={say('site.rules.which-game')}>
        <ul>
          {presets.map((preset) => (
            <li>
              <a
                class="button"
                href={`${presetLink(say, id, presets, preset)}#which-game`}
                aria-current={preset.id === current ? 'page' : undefined}
              >
                {say(preset.label)}
              </a>
            </li>
          ))}
        </ul>
      </nav>
      {children && <p>{children}</p>}
    </div>
  );
}

/** With no inventory, the page's own list of components stands. */
export function Needs({ front, inventory }: { front: Front; inventory?: Inventory | undefined }): VNode {
  const say = useSay();
  const beside = useBeside();
  const lists = inventory
    ? { [say('site.rules.in-the-pdf')]: inventory.printed, [say('site.rules.you-need')]: inventory.toFetch }
    : { [beside('rules.you-need')]: front.components };
  return (
    <dl class="needs">
      {Object.entries(lists).map(
        ([name, things]) =>
          things.length > 0 && (
            <div>
              <dt>{name}</dt>
              <dd>{things.map(capitalised).join('\u00a0· ')}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface OpeningProps {
  front: Front;
  picture?: ComponentChildren;
  children: ComponentChildren;
}

export function Opening({ front, picture, children }: OpeningProps): VNode {
  return (
    <header class="frame opening">
      <div class="title">
        <p class="eyebrow">{byline(front, useBeside())}</p>
        <h1>{front.title}</h1>
        {front.summary && <p class="summary">{front.summary}</p>}
        <Facts front={front} />
      </div>
      {picture && <div class="picture screen-only">{picture}</div>}
      <div class="particulars">{children}</div>
    </header>
  );
}
