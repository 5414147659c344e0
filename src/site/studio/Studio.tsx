/** The print studio for any game, built from its declarations. */

import { useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type GameOutline, gameOptions } from '../../games/game.ts';
import { queryOf, rulesPath } from '../../kit/order.ts';
import type { Values } from '../../options/declare.ts';
import { calledUnder, retellingFor, titleIn } from '../../options/retelling.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { Fields, Presets } from '../form/Fields.tsx';
import { link, rulesLink, startLink } from '../links.ts';
import { type Addressed, picturesAt } from '../pictures/addresses.ts';
import { Icon } from '../shell/Icon.tsx';
import { retitle } from '../shell/title.ts';
import { useSay } from '../use-say.ts';
import { Balance } from './Balance.tsx';
import { Downloads } from './Downloads.tsx';
import { Notice } from './Notice.tsx';
import { type GameProfile, outlineOf } from './outline.ts';
import { Playtest } from './Playtest.tsx';
import { Preview } from './Preview.tsx';
import { PrintChoices } from './PrintChoices.tsx';
import { ShadingSwitch, shadingOf } from './Shading.tsx';
import { Share } from './Share.tsx';
import { presetOf } from './settings.ts';
import { createStudio, type StudioState } from './state.ts';
import './Studio.css';

interface SectionProps {
  game: GameOutline;
  studio: StudioState;
}

function Heading({ game, studio: { form, order, ignored } }: SectionProps) {
  const say = useSay();
  const called = calledUnder(game, form.values.value);
  const title = say('studio.title', { title: titleIn(say, game, form.values.value) });
  useLayoutEffect(() => retitle(title), [title]);
  return (
    <>
      <header>
        <h1>{title}</h1>
        <a href={order.value ? link(say, rulesPath(game, order.value.options)) : rulesLink(say, called.id)}>
          <Icon name="back" />
          {say('site.read-rules')}
        </a>
      </header>
      <div id="ignored" role="alert">
        {ignored.value.length > 0 && (
          <Notice tone="warn">
            <strong>{say('studio.ignored')}</strong>
            <ul>
              {ignored.value.map((sentence) => (
                <li>{form.say(sentence)}</li>
              ))}
            </ul>
          </Notice>
        )}
      </div>
    </>
  );
}

function GameChoices({
  game,
  studio: { form, order, choosePreset },
  implied = {},
  hasPage,
}: SectionProps & Pick<StudioProps, 'implied' | 'hasPage'>) {
  const offered = Object.entries(gameOptions(game)).filter(([key]) => !(key in implied));
  const say = useSay();
  return (
    <section class="game" aria-label={say('studio.game')}>
      <h2>{say('studio.game')}</h2>
      {game.presets.length > 0 && (
        <Presets
          presets={game.presets}
          chosen={presetOf(game, form.values.value)}
          retelling={retellingFor(game, form.values.value)}
          onChoose={choosePreset}
        />
      )}
      <Fields form={form} declared={Object.fromEntries(offered)} more={say('studio.more-game-options')} />
      {hasPage && order.value && (
        <a class="button" href={startLink(say, game.id, queryOf(order.value))}>
          <Icon name="pencil" />
          {say('site.make-it-your-own')}
        </a>
      )}
    </section>
  );
}

interface StudioProps {
  profile: GameProfile;
  page: RulesPage;
  /** Where the site has the page's pictures. */
  addresses: Addressed[];
  /** Whether the game can write its settings out as a page, for the workshop. */
  hasPage: boolean;
  /** At a retelling's own address, the options that choose it. The form does not offer them. */
  implied?: Values | undefined;
}

/** FirstView.astro fills an element in, perhaps before hydration, so Preact must leave its contents alone. */
const untilFilled = (html: string) => ({ dangerouslySetInnerHTML: { __html: html } });

export function Studio({ profile, page, addresses, hasPage, implied }: StudioProps) {
  const say = useSay();
  const { keeps } = profile;
  const game = useMemo(() => outlineOf(profile), []);
  const studio = useMemo(() => createStudio(game, { page, pictures: picturesAt(addresses), say, keeps, implied }), []);
  const { form, order, exactOrder, shown, kit, playtest, balancer } = studio;
  const shaded = useSignal(false);
  const shading = useComputed(() => (shaded.value ? shadingOf(playtest, profile) : undefined));
  const names = useComputed(() => form.values.value.names as string[]);
  const unsettled = useComputed(() => balancer.search.value && say('studio.balance.checking'));
  // The form as the server drew it may not be the link's, and would lose what was done to it.
  const waiting = useComputed(() => !order.value).value;
  const untouched = studio.untouched.value;
  useLayoutEffect(studio.start, []);

  return (
    <div id="studio" class="frame" data-game={game.declaration ? undefined : game.id}>
      <Heading game={game} studio={studio} />
      <p class="on-paper">{say('studio.on-paper')}</p>
      <div class="panels needs-script" inert={waiting}>
        <GameChoices hasPage={hasPage} implied={implied} game={game} studio={studio} />
        {game.declaration?.kind !== 'kit' && (
          <Playtest playtest={playtest} profile={profile} names={names}>
            {keeps && <Balance balancer={balancer} verdict={playtest.verdict} form={form} keeps={keeps} />}
            <ShadingSwitch profile={profile} playtest={playtest} shown={shown} shaded={shaded} />
          </Playtest>
        )}
        <PrintChoices game={game} form={form} parts={studio.parts} onTick={studio.tickParts} />
        <div class="output">
          <Preview
            game={game}
            order={order}
            shown={shown}
            kit={kit}
            shading={shading}
            first={untouched && <div id="first-preview" {...untilFilled('')} />}
          />
          <Downloads
            form={form}
            kit={kit}
            shown={shown}
            order={exactOrder}
            part={shown.part}
            unsettled={unsettled}
            firstCount={untouched && <span id="first-count" {...untilFilled(say('studio.count.counting'))} />}
          />
        </div>
        <Share implied={implied} order={exactOrder} form={form} unsettled={unsettled} />
      </div>
    </div>
  );
}
