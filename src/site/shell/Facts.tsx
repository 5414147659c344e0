import type { VNode } from 'preact';
import type { Front } from '../../rulebook/page.ts';
import { Icon } from './Icon.tsx';
import './Facts.css';

/** What the side of a game's box would say. */
export function Facts({ front: { players, time } }: { front: Front }): VNode {
  const noun = /\d$/.test(players) ? (players === '1' ? ' player' : ' players') : '';
  return (
    <ul class="facts">
      <li>
        <Icon name="players" />
        {players + noun}
      </li>
      {time && (
        <li>
          <Icon name="clock" />
          {time}
        </li>
      )}
    </ul>
  );
}
