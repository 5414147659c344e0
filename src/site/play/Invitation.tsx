import type { VNode } from 'preact';
import type { Values } from '../../options/declare.ts';
import { Icon } from '../shell/Icon.tsx';
import type { PlainGame } from '../workers/plain.ts';
import './Invitation.css';

interface Props extends Pick<PlainGame, 'game'> {
  options: Values;
  /** What tells this game from others that open at the same path and query. */
  name?: string;
}

/** All of Try it that is sent with a rules page. The rest is fetched (by invite.ts) when the reader accepts. */
export function Invitation({ game, options, name }: Props): VNode {
  return (
    <div class="try-it screen-only">
      <div class="invitation card" data-rules={JSON.stringify({ game, options })} data-name={name}>
        <p>Learn by playing, on the kit’s own board. Legal moves are shown, and you can take any move back.</p>
        <noscript>
          <p class="hint">Playing here needs JavaScript. The printed kit does not.</p>
        </noscript>
        <div class="ways needs-script">
          <button type="button" class="button primary" value="resume" hidden>
            <Icon name="next" />
            Carry on with your game
          </button>
          <button type="button" class="button primary" value="computer">
            <Icon name="play" />
            Play the computer
          </button>
          <button type="button" class="button" value="people">
            <Icon name="players" />
            Pass the device
          </button>
          <button type="button" class="button" value="referee">
            <Icon name="tick" />
            Referee a record
          </button>
        </div>
        <p class="hint" role="status" />
      </div>
    </div>
  );
}
