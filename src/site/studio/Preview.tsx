/** Shows one part as it will lie on the table, or the very sheets that will print. */

import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Box, Size } from '../../drawing/shapes.ts';
import type { GameOutline } from '../../games/game.ts';
import { partsOf } from '../../kit/order.ts';
import { Tabs } from '../form/Tabs.tsx';
import { useSay } from '../use-say.ts';
import { reasonOf } from '../workers/remote.ts';
import { measurePainted, painted } from '../workers/timing.ts';
import { SetbackNotice } from './Notice.tsx';
import { Shades, type Shading, ShadingKey } from './Shading.tsx';
import { Stage, type StagedDrawing } from './Stage.tsx';
import { sameRules } from './settings.ts';
import { type KitWatch, type OrderSignal, type PreviewChoice, type Setback, watchPart } from './watch.ts';
import './Preview.css';

/** White paper round a part, in mm. */
export const BORDER = 5;
const SAMPLE_BORDER = 1;

interface TabsProps {
  /** A rules page alone has none, and only its sheets to show. */
  game: GameOutline | undefined;
  order: OrderSignal;
  shown: PreviewChoice;
}

const SHEETS = 'sheets';

function PartTabs({ game, order, shown: { sheets, part, show } }: TabsProps) {
  const say = useSay();
  const all = game ? partsOf(game, order.value?.print).map(({ id, label }) => ({ id, label: say(label) })) : [];
  const parts = all.filter(({ id }) => order.value?.parts.includes(id) ?? true);

  function choose(id: string): void {
    if (id === SHEETS) sheets.value = true;
    else show(id);
  }

  const chosen = sheets.value ? SHEETS : (part.value ?? parts[0]?.id);
  return (
    <Tabs
      label={say('studio.preview.show')}
      tabs={[...parts, { id: SHEETS, label: say('studio.preview.sheets') }]}
      chosen={chosen}
      onChoose={choose}
    />
  );
}

interface PreviewProps extends TabsProps {
  kit: KitWatch;
  shading?: ReadonlySignal<Shading | undefined>;
  /** Stands for the order's first part until anything is drawn. */
  first?: ComponentChildren;
  /** Lies over a drawing that has spots, in a part that is being edited. */
  overlay?(drawing: Size, spots: Readonly<Record<string, Box>>, part: string): ComponentChildren;
  /** A spot whose drawings are shown alone, if any has it. */
  closeUp?: ReadonlySignal<string | undefined>;
}

export function Preview({ game, order, shown, kit, shading, first, overlay, closeUp }: PreviewProps) {
  const say = useSay();
  const part = useMemo(() => watchPart(order, shown, !!overlay), []);
  const unpainted = useSignal<Setback>();
  const tries = useSignal(0);
  const hasDrawn = useSignal(false);

  const inView = useComputed(() => {
    const all = (part.drawn.value?.drawings ?? []).map((drawing, index) => ({ ...drawing, index }));
    const spot = closeUp?.value;
    const near = spot === undefined ? [] : all.filter(({ spots }) => spot in spots);
    return near.length > 0 ? near : all;
  });
  const staged = useComputed((): { drawings: StagedDrawing[]; at?: number } => {
    if (!shown.sheets.value) {
      const framed = inView.value.map(({ markup, width, height, index }) => ({
        width,
        height,
        border: markup ? BORDER : SAMPLE_BORDER,
        caption: '',
        load: () => markup ?? part.sample(index),
      }));
      return { drawings: framed, at: part.drawn.value?.at };
    }
    const { sheets = [], at } = kit.made.value ?? {};
    const drawings = sheets.map((size, index) => ({
      ...size,
      border: 0,
      caption: say('site.one-of', { number: index + 1, count: sheets.length }),
      load: () => kit.sheet(index),
    }));
    return { drawings, at };
  }).value;

  function onDrawn(): void {
    if (staged.at !== undefined) measurePainted('redraw', staged.at);
    staged.at = undefined;
    hasDrawn.value = true;
    painted().then(() => (shown.painted.value = true));
  }

  function onFailure(error: unknown): void {
    const retry = (): void => {
      unpainted.value = undefined;
      tries.value++;
    };
    unpainted.value = { reason: reasonOf(error), retry };
  }

  const drawn = shown.sheets.value ? undefined : part.drawn.value;
  const hasSpots = ({ spots }: { spots: object }): boolean => Object.keys(spots).length > 0;
  const subject = drawn?.order.parts[0];
  // The playtest's figures are for the game's own board, which is its first part.
  const shades = subject === game?.parts[0]?.id && drawn?.drawings.some(hasSpots) ? shading?.value : undefined;

  function over(index: number): ComponentChildren {
    const drawing = inView.value[index];
    if (!drawn || !drawing || !hasSpots(drawing)) return null;
    return (
      <>
        {shades && sameRules(game, shades.options, drawn.order.options) && (
          <Shades board={drawing} spots={drawing.spots} shading={shades} />
        )}
        {overlay?.(drawing, drawing.spots, subject ?? '')}
      </>
    );
  }

  const firstInView = !shown.sheets.value && shown.part.value === order.value?.parts[0];
  return (
    <section class={kit.refusal.value ? 'preview refused' : 'preview'} aria-label={say('studio.preview.name')}>
      <PartTabs game={game} order={order} shown={shown} />
      <Stage
        key={tries.value}
        drawings={staged.drawings}
        subject={subject}
        standIn={!hasDrawn.value && firstInView && first}
        onDrawn={onDrawn}
        onFailure={onFailure}
        over={over}
      />
      {kit.refusal.value && <p class="notice bad outdated">{say('studio.preview.outdated')}</p>}
      {shades && <ShadingKey shading={shades} />}
      <SetbackNotice what={say('studio.preview.failed')} setback={part.setback.value ?? unpainted.value} />
    </section>
  );
}
