import type { VNode } from 'preact';
import type { Front } from '../../rulebook/page.ts';
import { labelsIn, OUR_LANGUAGE } from '../../text/labels.ts';
import { Icon } from './Icon.tsx';
import './Facts.css';

/** What the side of a game's box would say. */
export function Facts({ front: { players, time, age, language } }: { front: Front }): VNode {
  const labels = labelsIn(language);
  const noun = /\d$/.test(players) ? (players === '1' ? ' player' : ' players') : '';
  return (
    <ul class="facts">
      {players && (
        <li>
          <Icon name="players" />
          {labels === labelsIn(OUR_LANGUAGE) ? players + noun : `${labels.players}: ${players}`}
        </li>
      )}
      {time && (
        <li>
          <Icon name="clock" />
          {time}
        </li>
      )}
      {age && (
        <li>
          {labels.age}: {age}
        </li>
      )}
    </ul>
  );
}
