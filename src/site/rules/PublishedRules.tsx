/** A rules page on one of its game's presets, as static HTML. The rules come first, and Print is the one button. */
import type { VNode } from 'preact';
import { type KitDesign, type Preset, plainGame } from '../../games/game.ts';
import { inventoryOf } from '../../kit/inventory.ts';
import type { Values } from '../../options/declare.ts';
import { calledUnder, titleIn } from '../../options/retelling.ts';
import { USUAL_GROUP } from '../../print/options.ts';
import { paperLabel } from '../../print/paper.ts';
import { listOf } from '../../text/message.ts';
import { optionsOn, retellingsOf, type SitePage } from '../content/pages.ts';
import { quickest, type ReadyKits } from '../content/ready-made.ts';
import { printLink, rulesLink, startLink } from '../links.ts';
import { Invitation } from '../play/Invitation.tsx';
import { Icon } from '../shell/Icon.tsx';
import { KitPicture } from '../shell/KitPicture.tsx';
import { b } from '../shell/Linked.tsx';
import { PaperChoice, PrintButton } from '../shell/PrintButton.tsx';
import { BesideContext, SayContext, useSay } from '../use-say.ts';
import { Needs, Opening, PresetSwitch } from './Opening.tsx';
import { Reading } from './Reading.tsx';
import { webPageOf } from './web-page.ts';

interface Props {
  entry: SitePage;
  /** None for the recommended one, and for a page that has no presets. */
  preset?: Preset<Values> | undefined;
  kits: ReadyKits;
  /** Whether the workshop can open it. */
  canCopy: boolean;
}

/** What the Print button gives. */
function Printed({ entry: { design }, kits }: Props): VNode {
  const say = useSay();
  // A board may be tiled on one paper and not on another, so the longer list of things to fetch is the safe one.
  const [needs = []] = quickest(kits)
    .map(({ order, kit }) => inventoryOf(order, kit).toFetch)
    .sort((one, other) => other.length - one.length);
  const tooLarge = design?.oneSheet && kits.oneSheet.length === 0;
  const whole = quickest(kits).every(({ kit }) => kit.sheets.length === 1) ? 'one-sheet' : 'full';
  return (
    <p class="hint screen-only">
      {say(tooLarge ? 'site.rules.prints.too-large' : `site.rules.prints.${design ? whole : 'rules'}`)}{' '}
      {needs.length > 0 && say('site.rules.needs', { things: listOf(needs, 'and') })}
    </p>
  );
}

function FullKit({ entry, kits: { full } }: Props): VNode {
  const say = useSay();
  const [inventory] = full
    .map(({ order, kit }) => inventoryOf(order, kit))
    .sort((x, y) => y.toFetch.length - x.toFetch.length);
  return (
    <div class="kit">
      <div class="ways">
        {full.map(({ order: { print }, kit, path }) => (
          <a class="button" href={rulesLink(say, entry.id) + path} download data-for-paper={print.paper}>
            <Icon name="download" />
            {say('site.rules.full-kit', { paper: paperLabel(print.paper), sheets: kit.sheets.length })}
          </a>
        ))}
      </div>
      <Needs front={entry.web.front} inventory={inventory} />
    </div>
  );
}

/** Presets, the full kit, a class set and the ways to change the game, one press away. */
function More(props: Props & { game: KitDesign }): VNode {
  const { entry, preset, kits, canCopy, game } = props;
  const say = useSay();
  const shown = preset ?? game.presets[0];
  const studio = printLink(say, calledUnder(game, optionsOn(entry)).id);
  const forGroup = new URLSearchParams({
    ...(shown && { preset: shown.id }),
    ...(kits.oneSheet.length > 0 && { kit: 'one-sheet' }),
    group: String(USUAL_GROUP),
  });
  return (
    <details class="more-ways screen-only">
      <summary>
        <Icon name="next" />
        {say('site.rules.more')}
      </summary>
      <div>
        {shown && (
          <PresetSwitch id={entry.id} presets={game.presets} current={shown.id}>
            {say.parts('site.rules.preset', { b, label: shown.label, help: shown.help })}
          </PresetSwitch>
        )}
        {retellingsOf(entry).map(({ id, audience, when }) => (
          <p>
            {say.parts('site.rules.retelling', {
              audience,
              game: <a href={rulesLink(say, id)}>{titleIn(say, game, when)}</a>,
            })}
          </p>
        ))}
        <FullKit {...props} />
        <div class="ways kit">
          <a class="button" href={studio + (preset ? `?preset=${preset.id}` : '')}>
            <Icon name="sliders" />
            {say('site.customise')}
          </a>
          <a class="button" href={`${studio}?${forGroup}`}>
            <Icon name="players" />
            {say('site.for-group')}
          </a>
          {canCopy && (
            <a class="button" href={startLink(say, entry.id, preset && `preset=${preset.id}`)}>
              <Icon name="pencil" />
              {say('site.make-it-your-own')}
            </a>
          )}
        </div>
      </div>
    </details>
  );
}

/** How far the build has held the page to anything. */
function Checked({ entry: { game } }: Props): VNode {
  const say = useSay();
  const how = game ? (game.declaration ? 'declared' : 'coded') : 'form';
  return (
    <p class="hint checked" lang={say.language}>
      {say.parts(`site.rules.checked.${how}`, { b })}
    </p>
  );
}

export function PublishedRules(props: Props): VNode {
  const { entry, preset, kits } = props;
  const { design, game, say, beside } = entry;
  const options = optionsOn(entry, preset);
  const web = webPageOf(entry, game, options, { say, beside });
  const print = { entry, kits: quickest(kits) };
  const picture = <KitPicture entry={entry} sizes="(min-width: 60rem) 28rem, 7rem" />;
  return (
    <SayContext.Provider value={say}>
      <BesideContext.Provider value={beside}>
        <Opening front={web.front} picture={picture}>
          {preset && <p>{say.parts('site.rules.preset', { b, label: preset.label, help: preset.help })}</p>}
          <PrintButton {...print}>
            <PaperChoice {...print} />
          </PrintButton>
          <Printed {...props} />
          {!design && <Needs front={web.front} />}
          {design && <More {...props} game={design} />}
        </Opening>
        <Reading web={web} pinned={<PrintButton {...print} />} closing={<Checked {...props} />}>
          {game && <Invitation game={plainGame(game)} options={options} />}
        </Reading>
      </BesideContext.Provider>
    </SayContext.Provider>
  );
}
