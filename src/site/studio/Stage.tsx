/** The preview's stage: any number of drawings at one scale, of which only those in view are drawn. It zooms. */

import { useSignal } from '@preact/signals';
import type { ComponentChildren, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Size } from '../../drawing/shapes.ts';
import type { Markup } from '../../render/markup.ts';
import { Icon } from '../shell/Icon.tsx';
import { useSay } from '../use-say.ts';
import { latestOnly } from '../workers/timing.ts';
import { paint } from './paint.ts';
import './Stage.css';

export interface StagedDrawing extends Size {
  /** White paper round the drawing, in mm. */
  border: number;
  caption: string;
  load(): Markup | Promise<Markup | undefined>;
}

/** In px, as in Stage.css. */
const GAP = 12;
const CAPTION = 22;
/** More drawings than this scroll, rather than shrink further. */
const MOST_IN_VIEW = 6;
/** So much of the next row shows, to say that there is more. */
const PEEK = 0.15;
const NARROWEST = 56;
const ZOOM_STEP = 1.6;
/** In px to the mm: about twice life size. */
const CLOSEST = 8;

/** The largest scale, in px to the mm, at which some grid of the drawings fits the stage. */
function fitOf(drawings: readonly StagedDrawing[], stage: Size): number {
  const width = Math.max(...drawings.map((each) => each.width + 2 * each.border));
  const height = Math.max(...drawings.map((each) => each.height + 2 * each.border));
  const caption = drawings[0]?.caption ? CAPTION : 0;
  const count = Math.min(drawings.length, MOST_IN_VIEW);
  // Room for a scroll bar is left whether or not there is one, so that its coming changes nothing.
  const across = stage.width - GAP - (drawings.length > 1 ? 16 : 1);
  const down = stage.height - GAP - 1;
  const scales = Array.from({ length: count }, (_, index) => {
    const rows = Math.ceil(count / (index + 1)) + (drawings.length > count ? PEEK : 0);
    return Math.min((across / (index + 1) - GAP) / width, (down / rows - GAP - caption) / height);
  });
  return Math.max(...scales, count > 1 ? NARROWEST / width : 0.01);
}

interface Painting {
  /** Hears of each drawing that has been put in the page. */
  onDrawn(): void;
  onFailure(error: unknown): void;
}

interface FigureProps extends Painting {
  drawing: StagedDrawing;
  scale: number;
  stage: RefObject<HTMLElement>;
  children: ComponentChildren;
}

/** Preact owns the frame, and `paint` what is in it. */
function Figure({ drawing, scale, stage, children, onDrawn, onFailure }: FigureProps) {
  const art = useRef<HTMLDivElement>(null);
  const near = useSignal(false);
  const inTurn = useMemo(latestOnly, []);
  const wanted = near.value ? drawing : undefined;

  useLayoutEffect(() => {
    const watcher = new IntersectionObserver((entries) => (near.value = entries.at(-1)?.isIntersecting ?? false), {
      root: stage.current,
      rootMargin: '25%',
    });
    if (art.current) watcher.observe(art.current);
    return () => watcher.disconnect();
  }, []);

  useLayoutEffect(() => {
    async function draw(): Promise<void> {
      if (!wanted) return art.current?.replaceChildren();
      const markup = await wanted.load();
      if (!markup || !art.current) return;
      await paint(art.current, markup);
      onDrawn();
    }
    inTurn(() => draw().catch(onFailure));
  }, [wanted]);

  const { width, height, border, caption } = drawing;
  return (
    <figure>
      <div
        class="drawing"
        style={`width:${width * scale}px;height:${height * scale}px;border-width:${border * scale}px`}
      >
        <div ref={art} class="art" />
        {children}
      </div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

/** Lets a mouse drag the stage about, as a finger does already. */
function pan({ pointerType, buttons, movementX, movementY, target, currentTarget }: PointerEvent): void {
  if (pointerType === 'mouse' && buttons === 1 && target !== currentTarget)
    (currentTarget as HTMLElement).scrollBy(-movementX, -movementY);
}

interface StageProps extends Painting {
  drawings: readonly StagedDrawing[];
  /** What they are drawings of. A change goes back to the top, at the size that fits. */
  subject: string | undefined;
  /** Covers the stage until there are drawings. */
  standIn: ComponentChildren;
  /** What lies over a drawing. */
  over(index: number): ComponentChildren;
}

export function Stage({ drawings, subject, standIn, over, ...painting }: StageProps) {
  const say = useSay();
  const stage = useRef<HTMLElement>(null);
  const size = useSignal<Size>({ width: 0, height: 0 });
  /** How many times larger than the size that fits, and the point, from 0 to 1, to keep in the middle. */
  const zoom = useSignal({ factor: 1, x: 0, y: 0 });
  const { factor } = zoom.value;
  const fit = fitOf(drawings, size.value);

  function zoomTo(wanted: number): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      stage.current as HTMLElement;
    zoom.value = {
      factor: Math.max(1, Math.min(wanted, CLOSEST / fit)),
      x: (scrollLeft + clientWidth / 2) / scrollWidth,
      y: (scrollTop + clientHeight / 2) / scrollHeight,
    };
  }

  useEffect(() => {
    const node = stage.current as HTMLElement;
    const watcher = new ResizeObserver(() => (size.value = { width: node.offsetWidth, height: node.offsetHeight }));
    watcher.observe(node, { box: 'border-box' });
    return () => watcher.disconnect();
  }, []);

  useLayoutEffect(() => {
    zoom.value = { factor: 1, x: 0, y: 0 };
  }, [subject]);

  useLayoutEffect(() => {
    const node = stage.current as HTMLElement;
    const { x, y } = zoom.value;
    node.scrollTo(x * node.scrollWidth - node.clientWidth / 2, y * node.scrollHeight - node.clientHeight / 2);
  }, [zoom.value]);

  const button = { type: 'button', class: 'button quiet' } as const;
  return (
    <>
      <div class="zoom">
        <button {...button} aria-label={say('studio.preview.zoom-in')} onClick={() => zoomTo(factor * ZOOM_STEP)}>
          <Icon name="zoom-in" />
        </button>
        <button
          {...button}
          aria-label={say('studio.preview.zoom-out')}
          aria-disabled={factor === 1}
          onClick={() => zoomTo(factor < ZOOM_STEP * 1.05 ? 1 : factor / ZOOM_STEP)}
        >
          <Icon name="zoom-out" />
        </button>
        <button {...button} aria-disabled={factor === 1} onClick={() => zoomTo(1)}>
          {say('studio.preview.fit')}
        </button>
      </div>
      <section
        ref={stage}
        id="stage"
        class={factor > 1 ? 'zoomed' : undefined}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        tabIndex={0}
        aria-label={say('studio.preview.drawings')}
        onPointerMove={pan}
      >
        <div class="drawings">
          {drawings.map((drawing, index) => (
            <Figure key={index} {...painting} drawing={drawing} scale={fit * factor} stage={stage}>
              {over(index)}
            </Figure>
          ))}
        </div>
        {standIn}
      </section>
    </>
  );
}
