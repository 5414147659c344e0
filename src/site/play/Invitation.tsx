import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Values } from '../../options/declare.ts';
import { PageContext } from '../rules/Runs.tsx';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import type { PlainGame } from '../workers/plain.ts';
import './Invitation.css';

interface Props extends Pick<PlainGame, 'game'> {
  options: Values;
  /** What tells this game from others that open at the same path. */
  name?: string;
}

/** All of Try it that is sent with a rules page. The rest is fetched (by invite.ts) when the reader accepts. */
export function Invitation({ game, options, name }: Props): VNode {
  const say = useSay();
  const addresses = useContext(PageContext).addresses.filter(([, , picture]) => picture);
  return (
    <div class="try-it screen-only">
      <div class="invitation card" data-rules={JSON.stringify({ game, options, addresses })} data-name={name}>
        <p>{say('site.play.about')}</p>
        <noscript>
          <p class="hint">{say('site.play.needs-script')}</p>
        </noscript>
        <div class="ways needs-script">
          <button type="button" class="button primary" value="resume" hidden>
            <Icon name="next" />
            {say('site.play.resume')}
          </button>
          <button type="button" class="button primary" value="computer">
            <Icon name="play" />
            {say('site.play.computer')}
          </button>
          <button type="button" class="button" value="people">
            <Icon name="players" />
            {say('site.play.people')}
          </button>
          <button type="button" class="button" value="referee">
            <Icon name="tick" />
            {say('site.play.referee')}
          </button>
        </div>
        <p
          class="hint"
          role="status"
          data-waiting={say('site.play.setting-out')}
          data-failed={say('site.play.failed')}
        />
      </div>
    </div>
  );
}
