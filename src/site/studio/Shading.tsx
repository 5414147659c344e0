/** A playtest's figures for each spot, as shades over the board's preview. */
import { batch, type Signal } from '@preact/signals';
import { useId } from 'preact/hooks';
import type { Box, Size } from '../../drawing/shapes.ts';
import type { Values } from '../../options/declare.ts';
import type { SpotFigure } from '../../playtest/study.ts';
import { finePercent, percent } from '../../text/amounts.ts';
import { TickBox } from '../form/TickBox.tsx';
import { useSay } from '../use-say.ts';
import type { GameProfile } from './outline.ts';
import type { PlaytestWatch, PreviewChoice } from './watch.ts';

/** The opacity of the deepest shade, as in Preview.css. */
const DEEPEST = 0.72;

/** How often something happens on each of a board's spots. It lies over the preview, and is never printed. */
export interface Shading {
  figure: SpotFigure;
  /** Those of the board that it is true of. */
  options: Values;
  /** By spot name. */
  shares: Readonly<Record<string, { share: number }>>;
}

const deepestOf = ({ shares }: Shading): number => Math.max(0, ...Object.values(shares).map(({ share }) => share));

/** Nearly every spot has a fair share of landings, so their shades run evenly from the least to the greatest. */
const isEven = ({ figure }: Shading): boolean => figure === 'landings';

const lightestOf = (shading: Shading): number =>
  isEven(shading) ? Math.min(...Object.values(shading.shares).map(({ share }) => share || 1)) : 0;

export function Shades({
  board,
  spots,
  shading,
}: {
  board: Size;
  spots: Readonly<Record<string, Box>>;
  shading: Shading;
}) {
  const [lightest, deepest] = [lightestOf(shading), deepestOf(shading)];
  return (
    <svg class="shades" viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden="true">
      {Object.entries(shading.shares).map(([spot, { share }]) => {
        const box = spots[spot];
        if (!box || share === 0) return null;
        // The root keeps lesser shares visible beside one that is far above the rest.
        const opacity = DEEPEST * ((share - lightest) / (deepest - lightest || 1)) ** (isEven(shading) ? 1 : 0.5);
        return <rect key={spot} {...box} rx={Math.min(box.width, box.height) / 2} opacity={opacity} data-spot={spot} />;
      })}
    </svg>
  );
}

export function ShadingKey({ shading }: { shading: Shading }) {
  const say = useSay();
  const deepest = deepestOf(shading);
  return (
    <p id="shading-key">
      {say(`studio.shading.${shading.figure}.key`, { least: percent(lightestOf(shading)) })} <span class="ramp" />{' '}
      {say(deepest < 0.1 ? finePercent(deepest) : percent(deepest))}
    </p>
  );
}

export function shadingOf({ figures }: PlaytestWatch, { shading }: GameProfile): Shading | undefined {
  if (!figures.value || !shading) return undefined;
  const { options, tables } = figures.value;
  return { options, shares: tables[0]?.report[shading] ?? {}, figure: shading };
}

interface SwitchProps {
  profile: GameProfile;
  playtest: PlaytestWatch;
  shown: PreviewChoice;
  shaded: Signal<boolean>;
}

export function ShadingSwitch({ profile, playtest, shown, shaded }: SwitchProps) {
  const help = useId();
  const say = useSay();
  const figure = profile.shading;
  if (!figure) return null;
  const shares = shadingOf(playtest, profile)?.shares;
  const [name = '', { share } = { share: 0 }] =
    Object.entries(shares ?? {}).sort(([, a], [, b]) => b.share - a.share)[0] ?? [];
  const most = { space: name.replace(/^-/, '−'), share: finePercent(share) };

  function shade(on: boolean): void {
    shaded.value = on;
    if (on) shown.show(profile.parts[0]?.id ?? '');
  }

  return (
    <div class="form-field">
      <TickBox checked={shaded.value} aria-describedby={help} onTick={(on) => batch(() => shade(on))}>
        <strong>{say(`studio.shading.${figure}.name`)}</strong>
      </TickBox>
      <p id={help} class="hint">
        {shares && say(`studio.shading.${figure}.${share > 0 ? 'most' : 'none'}`, most)}{' '}
        {say('studio.shading.not-printed')}
      </p>
    </div>
  );
}
