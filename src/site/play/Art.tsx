import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { placed } from '../../drawing/draw.ts';
import { seatSymbol } from '../../drawing/seats.ts';
import type { Shape } from '../../drawing/shapes.ts';
import { type Markup, markupOf } from '../../render/markup.ts';
import { Svg } from '../shell/Svg.tsx';

/** Art that is one unit across and centred on the origin, and that words nearby already describe. */
export function Art({ shapes }: { shapes: readonly Shape[] }): VNode {
  const drawing = { width: 100, height: 100, shapes: [placed(shapes, { x: 50, y: 50, scale: 100 })], alt: '' };
  return <Decoration markup={markupOf(drawing, { idPrefix: `art${useId()}-` })} />;
}

export function Decoration({ markup }: { markup: Markup }): VNode {
  return <Svg markup={{ ...markup, attributes: { ...markup.attributes, 'aria-hidden': 'true' } }} />;
}

/** Drawn once, since a long game's story has one on each line. */
export function Badge({ seat }: { seat: number }): VNode {
  const art = useMemo(() => <Art shapes={[seatSymbol(seat, { x: 0, y: 0 }, 0.9)]} />, [seat]);
  return <span class="badge">{art}</span>;
}
