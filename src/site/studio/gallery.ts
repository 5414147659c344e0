/** The preview's stage: any number of drawings at one scale, of which only those in view are drawn. */
import type { Size } from '../../drawing/shapes.ts';
import type { Markup } from '../../render/markup.ts';
import { element } from '../play/elements.ts';
import { find, say } from './dom.ts';
import { paint } from './paint.ts';
import { bindZoom } from './zoom.ts';

export interface Exhibit extends Size {
  /** White paper round the drawing, in mm. */
  border: number;
  caption: string;
  load(): Markup | Promise<Markup | undefined>;
}

export interface Gallery {
  /** Resolves when all that is in view has been drawn. */
  show(exhibits: readonly Exhibit[]): Promise<void>;
  /** Lays a layer over the first drawing, in place of the last such layer. */
  overlay(layer: Element | undefined): void;
  /** Goes back to the top, at the size that fits. */
  reset(): void;
}

/** In px, as in Preview.astro. */
const GAP = 12;
const CAPTION = 22;
/** More drawings than this scroll, rather than shrink further. */
const MOST_IN_VIEW = 6;
/** So much of the next row shows, to say that there is more. */
const PEEK = 0.15;
const NARROWEST = 56;

const outer = ({ width, height, border }: Exhibit): Size => ({
  width: width + 2 * border,
  height: height + 2 * border,
});

/** The largest scale, in px to the mm, at which some grid of the drawings fits the stage. */
function fitOf(exhibits: readonly Exhibit[], stage: HTMLElement): number {
  const width = Math.max(...exhibits.map((each) => outer(each).width));
  const height = Math.max(...exhibits.map((each) => outer(each).height));
  const caption = exhibits[0]?.caption ? CAPTION : 0;
  const count = Math.min(exhibits.length, MOST_IN_VIEW);
  // Room for a scroll bar is left whether or not there is one, so that its coming changes nothing.
  const across = stage.offsetWidth - GAP - (exhibits.length > 1 ? 16 : 1);
  const down = stage.offsetHeight - GAP - 1;
  const scales = Array.from({ length: count }, (_, index) => {
    const rows = Math.ceil(count / (index + 1)) + (exhibits.length > count ? PEEK : 0);
    return Math.min((across / (index + 1) - GAP) / width, (down / rows - GAP - caption) / height);
  });
  return Math.max(...scales, count > 1 ? NARROWEST / width : 0.01);
}

export function bindGallery(onFailure: (error: unknown) => void): Gallery {
  const stage = find('#stage');
  const table = find('.table', stage);
  const figures: HTMLElement[] = [];
  const drawn = new Map<HTMLElement, Exhibit>();
  let exhibits: readonly Exhibit[] = [];
  let drawing: Promise<void> = Promise.resolve();
  let fit = 1;
  const zoom = bindZoom(stage, () => fit, arrange);

  function arrange(): void {
    if (exhibits.length === 0) return;
    fit = fitOf(exhibits, stage);
    const scale = fit * zoom.factor();
    for (const [index, { width, height, border }] of exhibits.entries()) {
      const leaf = figures[index]?.firstElementChild;
      leaf?.setAttribute(
        'style',
        `width:${width * scale}px;height:${height * scale}px;border-width:${border * scale}px`,
      );
    }
    refresh().catch(onFailure);
  }

  function nearView(): HTMLElement[] {
    // Measuring would lay out the old drawing at its new size, only for it to be thrown away.
    if (figures.length === 1) return figures;
    const { top, bottom, height } = stage.getBoundingClientRect();
    return figures.filter((figure) => {
      const box = figure.getBoundingClientRect();
      return box.bottom > top - height / 4 && box.top < bottom + height / 4;
    });
  }

  async function drawInView(): Promise<void> {
    const near = new Set(nearView());
    for (const figure of drawn.keys()) {
      if (!near.has(figure) && drawn.delete(figure)) find('.art', figure).replaceChildren();
    }
    const showing = exhibits;
    for (const figure of near) {
      const exhibit = showing[figures.indexOf(figure)];
      if (!exhibit || showing !== exhibits || drawn.get(figure) === exhibit) continue;
      const art = await exhibit.load();
      if (art) await paint(find('.art', figure), art);
      drawn.set(figure, exhibit);
    }
  }

  function refresh(): Promise<void> {
    drawing = drawing.then(drawInView, drawInView);
    return drawing;
  }

  stage.addEventListener('scroll', () => refresh().catch(onFailure), { passive: true });
  new ResizeObserver(arrange).observe(stage, { box: 'border-box' });

  return {
    show(next) {
      exhibits = next;
      for (const figure of figures.splice(next.length)) figure.remove();
      while (figures.length < next.length) {
        const leaf = element(
          'div',
          { className: 'leaf' },
          element('div', { className: 'art' }),
          element('div', { className: 'layer' }),
        );
        figures.push(table.appendChild(element('figure', {}, leaf, element('figcaption'))));
      }
      for (const [index, figure] of figures.entries()) say(find('figcaption', figure), next[index]?.caption ?? '');
      arrange();
      return drawing;
    },
    overlay: (layer) => table.querySelector('.layer')?.replaceChildren(...(layer ? [layer] : [])),
    reset: zoom.reset,
  };
}
