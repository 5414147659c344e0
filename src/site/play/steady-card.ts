/** Controls come and go with each move. The turn's card holds the focus, and its own height, while there are none. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlaySession } from './session.ts';

interface Scroll {
  from: number;
  to: number;
}

/** From the card to the turn's first control, or to the one with the name `used`. */
function handFocusOn(node: HTMLElement, used: string): void {
  const find = (selector: string): HTMLElement | null => node.querySelector(`.controls ${selector}`);
  const next = find(`input[name="${used}"]`) ?? find('[type="range"]') ?? find('button');
  const target = next ?? node.parentElement?.querySelector<HTMLElement>('.choices button');
  target?.focus({ preventScroll: true });
  // After a click the focus is not drawn, so it waits just before the board's targets, where Tab will find them.
  if (!next && !target?.matches(':focus-visible')) target?.parentElement?.focus({ preventScroll: true });
}

/**
 * A turn with many choices makes the card taller, so the page scrolls to it, and back again for the next turn. Gives
 * the scroll that it made. A reader who has scrolled away is left in peace.
 */
function makeRoomFor(card: HTMLElement, last: Scroll): Scroll {
  if (scrollY === last.to) scrollBy(0, last.from - last.to);
  const from = scrollY;
  const { top, bottom } = card.getBoundingClientRect();
  if (top < innerHeight && bottom > innerHeight) card.scrollIntoView({ block: 'nearest' });
  return { from, to: scrollY };
}

/** `focused` is whether the card takes the focus as it appears. */
export function useSteadyCard(session: PlaySession, card: RefObject<HTMLElement>, focused: boolean): void {
  /** The name of the control that last had the focus, so that a typist is given the field again and a tapper is not. */
  const used = useRef('');
  const scrolled = useRef({ from: 0, to: 0 });
  const { phase, step } = session.prompt.value;

  useLayoutEffect(() => {
    if (focused) card.current?.focus({ preventScroll: true });
  }, []);

  // This runs before the old controls go.
  useLayoutEffect(
    () =>
      session.prompt.subscribe(() => {
        const [node, active] = [card.current, document.activeElement];
        if (!node) return;
        node.style.minHeight = `${node.offsetHeight}px`;
        if (!active?.closest('.play .controls, .play .choices, .play .title-row')) return;
        used.current = active.getAttribute('name') ?? '';
        node.focus({ preventScroll: true });
      }),
    [],
  );

  useLayoutEffect(() => {
    const node = card.current;
    // The result keeps the focus, so that one press too many cannot sweep it away.
    if (!node || phase === 'busy' || phase === 'over') return;
    node.style.minHeight = '';
    // The board draws its targets in this same round of rendering.
    queueMicrotask(() => {
      if (document.activeElement !== node) return;
      handFocusOn(node, used.current);
      scrolled.current = makeRoomFor(node, scrolled.current);
    });
  }, [step]);
}
