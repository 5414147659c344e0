/** Shows one part as it will lie on the table, or the very sheets that will print. */
import { batch, type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import { useId, useMemo } from 'preact/hooks';
import type { Box, Size } from '../../drawing/shapes.ts';
import type { GameOutline } from '../../games/game.ts';
import { partsOf } from '../../kit/order.ts';
import type { Values } from '../../options/declare.ts';
import { percent } from '../../text/wording.ts';
import { reasonOf } from '../workers/remote.ts';
import { measurePainted } from '../workers/timing.ts';
import { SetbackNotice } from './Notice.tsx';
import { Stage, type StagedDrawing } from './Stage.tsx';
import { sameRules } from './settings.ts';
import { type KitWatch, type OrderSignal, type PreviewChoice, type Setback, watchPart } from './watch.ts';
import './Preview.css';

const BORDER = 5;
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

function Shades({ board, spots, shading }: { board: Size; spots: Readonly<Record<string, Box>>; shading: Shading }) {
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

function ShadingKey({ shading }: { shading: Shading }) {
  const deepest = deepestOf(shading);
  return (
    <p id="shading-key">
      {shading.label}: {percent(lightestOf(shading))} <span class="ramp" /> {percent(deepest, deepest < 0.1 ? 1 : 0)}
    </p>
  );
}

interface TabsProps {
  game: GameOutline;
  order: OrderSignal;
  shown: PreviewChoice;
}

function Tabs({ game, order, shown: { sheets, picked, part } }: TabsProps) {
  const name = useId();
  const parts = partsOf(game, order.value?.print).filter(({ id }) => order.value?.parts.includes(id) ?? true);
  const tab = (label: string, checked: boolean, choose: () => void) => (
    <label key={label}>
      <input type="radio" name={name} checked={checked} autocomplete="off" onChange={() => batch(choose)} />
      <span>{label}</span>
    </label>
  );
  return (
    <div class="tabs" role="radiogroup" aria-label="Show">
      {parts.map(({ id, label }) =>
        tab(label, !sheets.value && id === (part.value ?? parts[0]?.id), () => {
          picked.value = id;
          sheets.value = false;
        }),
      )}
      {tab('Sheets', sheets.value, () => (sheets.value = true))}
    </div>
  );
}

interface PreviewProps extends TabsProps {
  kit: KitWatch;
  shading: ReadonlySignal<Shading | undefined>;
}

export function Preview({ game, order, shown, kit, shading }: PreviewProps) {
  const part = useMemo(() => watchPart(order, shown), []);
  const unpainted = useSignal<Setback>();
  const tries = useSignal(0);

  const staged = useComputed((): { drawings: StagedDrawing[]; at?: number } => {
    if (!shown.sheets.value) {
      const { drawings = [], at } = part.drawn.value ?? {};
      const framed = drawings.map(({ markup, ...size }) => ({
        ...size,
        border: BORDER,
        caption: '',
        load: () => markup,
      }));
      return { drawings: framed, at };
    }
    const { sheets = [], at } = kit.made.value ?? {};
    const drawings = sheets.map((size, index) => ({
      ...size,
      border: 0,
      caption: `${index + 1} of ${sheets.length}`,
      load: () => kit.sheet(index),
    }));
    return { drawings, at };
  }).value;

  function onDrawn(): void {
    if (staged.at !== undefined) measurePainted('redraw', staged.at);
    staged.at = undefined;
  }

  function onFailure(error: unknown): void {
    const retry = (): void => {
      unpainted.value = undefined;
      tries.value++;
    };
    unpainted.value = { reason: reasonOf(error), retry };
  }

  const drawn = shown.sheets.value ? undefined : part.drawn.value;
  const [board] = drawn?.drawings ?? [];
  const shades = drawn && Object.keys(drawn.spots).length > 0 ? shading.value : undefined;
  const subject = shown.sheets.value ? undefined : drawn?.order.parts[0];
  return (
    <section class="preview" aria-label="Preview">
      <Tabs game={game} order={order} shown={shown} />
      <Stage key={tries.value} drawings={staged.drawings} subject={subject} onDrawn={onDrawn} onFailure={onFailure}>
        {drawn && board && shades && sameRules(game, shades.options, drawn.order.options) && (
          <Shades board={board} spots={drawn.spots} shading={shades} />
        )}
      </Stage>
      {shades && <ShadingKey shading={shades} />}
      <SetbackNotice what="The preview could not be drawn." setback={part.setback.value ?? unpainted.value} />
    </section>
  );
}
