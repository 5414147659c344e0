/** The print studio for any game, built from its declarations. */
import { batch, type Signal, useComputed, useSignal } from '@preact/signals';
import { useId, useLayoutEffect, useMemo } from 'preact/hooks';
import { type GameOutline, gameOptions } from '../../games/game.ts';
import { rulesPath } from '../../kit/order.ts';
import type { Report } from '../../playtest/report.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { percent } from '../../text/wording.ts';
import { Fields, Presets } from '../form/Fields.tsx';
import { link, rulesLink } from '../links.ts';
import { Icon } from '../shell/Icon.tsx';
import { Balance } from './Balance.tsx';
import { Downloads } from './Downloads.tsx';
import { Notice } from './Notice.tsx';
import { type GameProfile, outlineOf } from './outline.ts';
import { Playtest } from './Playtest.tsx';
import { Preview } from './Preview.tsx';
import { PrintChoices } from './PrintChoices.tsx';
import { Share } from './Share.tsx';
import { presetOf } from './settings.ts';
import { createStudio, type StudioState } from './state.ts';
import './Studio.css';

interface SectionProps {
  game: GameOutline;
  studio: StudioState;
}

function Heading({ game, studio: { order, ignored } }: SectionProps) {
  return (
    <>
      <header>
        <h1>Print {game.title}</h1>
        <a href={order.value ? link(rulesPath(game, order.value.options)) : rulesLink(game.id)}>
          <Icon name="back" />
          Read the rules
        </a>
      </header>
      <div id="ignored" role="alert">
        {ignored.value.length > 0 && (
          <Notice tone="warn">
            <strong>Some of this link was ignored.</strong>
            <ul>
              {ignored.value.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </Notice>
        )}
      </div>
    </>
  );
}

function GameChoices({ game, studio: { form, choosePreset } }: SectionProps) {
  return (
    <section class="game" aria-label="The game">
      <h2>The game</h2>
      {game.presets.length > 0 && (
        <Presets presets={game.presets} chosen={presetOf(game, form.values.value)} onChoose={choosePreset} />
      )}
      <Fields form={form} declared={gameOptions(game)} more="More game options" />
    </section>
  );
}

const spotsIn = ({ landings, danger }: Report): Report['danger'] => landings ?? danger;

interface DangerProps extends SectionProps {
  words: NonNullable<GameProfile['danger']>;
  shaded: Signal<boolean>;
}

function DangerSwitch({ game, studio: { playtest, shown }, words: { spot, mishap, harmless }, shaded }: DangerProps) {
  const help = useId();
  const danger = playtest.figures.value && spotsIn(playtest.figures.value.report);
  const [name = '', { share } = { share: 0 }] =
    Object.entries(danger ?? {}).sort(([, a], [, b]) => b.share - a.share)[0] ?? [];
  const worst = `The ${harmless ? 'busiest' : 'worst'} is ${spot} ${name.replace(/^-/, '−')}, with ${mishap} in ${percent(share, 1)} of games.`;

  function shade(on: boolean): void {
    shaded.value = on;
    if (!on) return;
    shown.picked.value = game.parts[0]?.id ?? '';
    shown.sheets.value = false;
  }

  return (
    <div class="form-field">
      <label class="tick-box">
        <input
          type="checkbox"
          autocomplete="off"
          checked={shaded.value}
          aria-describedby={help}
          onChange={({ currentTarget }) => batch(() => shade(currentTarget.checked))}
        />
        <strong>Shade by {harmless ? 'landings' : 'danger'}</strong>
      </label>
      <p id={help} class="hint">
        {danger && (share > 0 ? worst : `No ${spot} saw ${mishap}.`)} Shading is not printed.
      </p>
    </div>
  );
}

export function Studio({ profile, page }: { profile: GameProfile; page: RulesPage }) {
  const { unit, danger, keeps } = profile;
  const game = useMemo(() => outlineOf(profile), []);
  const studio = useMemo(() => createStudio(game, page, keeps), []);
  const { form, order, exactOrder, shown, kit, playtest, balancer } = studio;
  const shaded = useSignal(false);
  const shading = useComputed(() => {
    const figures = shaded.value ? playtest.figures.value : undefined;
    return (
      figures && {
        options: figures.options,
        shares: spotsIn(figures.report),
        even: danger?.harmless,
        label: `Games with ${danger?.mishap} here`,
      }
    );
  });
  const names = useComputed(() => form.values.value.names as string[]);
  const unsettled = useComputed(() => balancer.search.value !== undefined);
  // The form as the server drew it may not be the link's, and would lose what was done to it.
  const waiting = useComputed(() => !order.value).value;
  useLayoutEffect(studio.start, []);

  return (
    <div id="studio" class="frame">
      <Heading game={game} studio={studio} />
      <p class="on-paper">To print the kit at its true size, use the Print or Download PDF button on this page.</p>
      <div class="panels needs-script" inert={waiting}>
        <GameChoices game={game} studio={studio} />
        <Playtest playtest={playtest} unit={unit} names={names}>
          {keeps && <Balance balancer={balancer} verdict={playtest.verdict} form={form} keeps={keeps} />}
          {danger && <DangerSwitch game={game} studio={studio} words={danger} shaded={shaded} />}
        </Playtest>
        <PrintChoices game={game} form={form} parts={studio.parts} onTick={studio.tickParts} />
        <div class="output">
          <Preview game={game} order={order} shown={shown} kit={kit} shading={shading} />
          <Downloads form={form} kit={kit} order={exactOrder} part={shown.part} unsettled={unsettled} />
        </div>
        <Share order={exactOrder} form={form} />
      </div>
    </div>
  );
}
