import { find } from './dom.ts';

const STEP = 1.6;
/** In px to the mm: about twice life size. */
const CLOSEST = 8;

export interface Zoom {
  /** How many times larger than the size that fits. */
  factor(): number;
  reset(): void;
}

/** Lets a mouse drag the stage about, as a finger does already. */
function panByDragging(stage: HTMLElement): void {
  stage.addEventListener('pointermove', ({ pointerType, buttons, movementX, movementY, target }) => {
    if (pointerType === 'mouse' && buttons === 1 && target !== stage) stage.scrollBy(-movementX, -movementY);
  });
}

/** `fitted` gives the scale at which all fits; `rescale` must lay the stage out again. */
export function bindZoom(stage: HTMLElement, fitted: () => number, rescale: () => void): Zoom {
  let factor = 1;

  /** What is in the middle of the stage stays there. */
  function zoomTo(wanted: number): void {
    const across = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
    const down = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
    factor = Math.max(1, Math.min(wanted, CLOSEST / fitted()));
    stage.classList.toggle('zoomed', factor > 1);
    for (const id of ['#zoom-out', '#zoom-fit']) find(id).ariaDisabled = String(factor === 1);
    rescale();
    stage.scrollTo(
      across * stage.scrollWidth - stage.clientWidth / 2,
      down * stage.scrollHeight - stage.clientHeight / 2,
    );
  }

  find('#zoom-in').addEventListener('click', () => zoomTo(factor * STEP));
  find('#zoom-out').addEventListener('click', () => zoomTo(factor < STEP * 1.05 ? 1 : factor / STEP));
  find('#zoom-fit').addEventListener('click', () => zoomTo(1));
  panByDragging(stage);

  return {
    factor: () => factor,
    reset() {
      if (factor > 1) zoomTo(1);
      stage.scrollTo(0, 0);
    },
  };
}
