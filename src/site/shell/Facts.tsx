import type { VNode } from 'preact';
import type { Front } from '../../rulebook/page.ts';
import { message } from '../../text/message.ts';
import { baseOf } from '../../text/tags.ts';
import { useBeside, useSay } from '../use-say.ts';
import { Icon } from './Icon.tsx';
import './Facts.css';

/** What the side of a game's box would say. */
export function Facts({ front: { players, time, age } }: { front: Front }): VNode {
  const say = useSay();
  const beside = useBeside();
  const labelled = (code: 'rules.players' | 'rules.age', value: string): string =>
    beside('site.facts.labelled', { label: message(code), value });
  const counted = baseOf(beside.language) === baseOf(say.language);
  const most = /\d+$/.exec(players)?.[0];
  const inOurWords = most ? say('site.facts.players', { players, most: Number(most) }) : players;
  return (
    <ul class="facts">
      {players && (
        <li>
          <Icon name="players" />
          {counted ? inOurWords : labelled('rules.players', players)}
        </li>
      )}
      {time && (
        <li>
          <Icon name="clock" />
          {time}
        </li>
      )}
      {age && <li>{labelled('rules.age', age)}</li>}
    </ul>
  );
}
