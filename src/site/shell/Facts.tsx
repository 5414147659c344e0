import type { VNode } from 'preact';
import type { Front } from '../../rulebook/page.ts';
import { labelsIn } from '../../text/labels.ts';
import { useSay } from '../use-say.ts';
import { Icon } from './Icon.tsx';
import './Facts.css';

/** What the side of a game's box would say. */
export function Facts({ front: { players, time, age, language } }: { front: Front }): VNode {
  const labels = labelsIn(language);
  const say = useSay();
  const counted = labels === labelsIn(say.language);
  const most = /\d+$/.exec(players)?.[0];
  const inOurWords = most ? say('site.facts.players', { players, most: Number(most) }) : players;
  return (
    <ul class="facts">
      {players && (
        <li>
          <Icon name="players" />
          {counted ? inOurWords : `${labels.players}: ${players}`}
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
