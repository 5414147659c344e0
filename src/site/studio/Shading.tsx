/** A playtest's figures for each spot, as shades over the board's preview. */
import { batch, type Signal } from '@preact/signals';
import { useId } from 'preact/hooks';
import type { Box, Size } from '../../drawing/shapes.ts';
import type { Values } from '../../options/declare.ts';
import { percent } from '../../text/wording.ts';
import { TickBox } from '../form/TickBox.tsx';
import type { GameProfile } from './outline.ts';
import type { PlaytestWatch, PreviewChoice } from './watch.ts';

/** The opacity of the deepest shade, as in Preview.css. */
const DEEPEST = 0.72;

/** How often something happens on each of a board's spots. It lies over the preview, and is never printed. */
export interface Shading {
  /** Whether nearly every spot has a fair share, so that the shades should run evenly from the least to the greatest. */
  even?: boolean | undefined;
  /** Those of the board that it is true of. */
  options: Values;
  /** By spot name. */
  shares: Readonly<Record<string, { share: number }>>;
  /** "Games with a catch here" */
  label: string;
}

const deepestOf = ({ shares }: Shading): number => Math.max(0, ...Object.values(shares).map(({ share }) => share));

const lightestOf = ({ shares, even }: Shading): number =>
  even ? Math.min(...Object.values(shares).map(({ share }) => share || 1)) : 0;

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
        const opacity = DEEPEST * ((share - lightest) / (deepest - lightest || 1)) ** (shading.even ? 1 : 0.5);
        return <rect key={spot} {...box} rx={Math.min(box.width, box.height) / 2} opacity={opacity} data-spot={spot} />;
      })}
    </svg>
  );
}

export function ShadingKey({ shading }: { shading: Shading }) {
  const deepest = deepestOf(shading);
  return (
    <p id="shading-key">
      {shading.label}: {percent(lightestOf(shading))} <span class="ramp" /> {percent(deepest, deepest < 0.1 ? 1 : 0)}
    </p>
  );
}

export function shadingOf({ figures }: PlaytestWatch, { shading }: GameProfile): Shading | undefined {
  if (!figures.value || !shading) return undefined;
  const { options, report } = figures.value;
  const label = `Games with ${shading === 'landings' ? 'a landing' : 'a catch'} here`;
  return { options, shares: report[shading] ?? {}, even: shading === 'landings', label };
}

interface SwitchProps {
  profile: GameProfile;
  playtest: PlaytestWatch;
  shown: PreviewChoice;
  shaded: Signal<boolean>;
}

export function ShadingSwitch({ profile, playtest, shown, shaded }: SwitchProps) {
  const help = useId();
  if (!profile.shading) return null;
  const harmless = profile.shading === 'landings';
  const mishap = harmless ? 'a landing' : 'a catch';
  const shares = shadingOf(playtest, profile)?.shares;
  const [name = '', { share } = { share: 0 }] =
    Object.entries(shares ?? {}).sort(([, a], [, b]) => b.share - a.share)[0] ?? [];
  const worst = `The ${harmless ? 'busiest' : 'worst'} is space ${name.replace(/^-/, '−')}, with ${mishap} in ${percent(share, 1)} of games.`;

  function shade(on: boolean): void {
    shaded.value = on;
    if (on) shown.show(profile.parts[0]?.id ?? '');
  }

  return (
    <div class="form-field">
      <TickBox checked={shaded.value} aria-describedby={help} onTick={(on) => batch(() => shade(on))}>
        <strong>Shade by {harmless ? 'landings' : 'danger'}</strong>
      </TickBox>
      <p id={help} class="hint">
        {shares && (share > 0 ? worst : `No space saw ${mishap}.`)} Shading is not printed.
      </p>
    </div>
  );
}
