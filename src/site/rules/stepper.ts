/** Turns a worked example's row of pictures into one board that the reader steps through. */
export function makeStepper(example: HTMLElement): void {
  const steps = [...example.querySelectorAll('li')];
  const [back, next] = example.querySelectorAll('button');
  const counter = example.querySelector('.counter');
  const announcer = example.querySelector('[aria-live]');
  if (!back || !next || !counter || !announcer) return;
  let shown = 0;

  const show = (wanted: number): void => {
    const step = steps[wanted];
    if (!step) return;
    shown = wanted;
    for (const each of steps) each.classList.toggle('shown', each === step);
    // Not `disabled`, which would drop the focus on reaching either end.
    back.ariaDisabled = String(shown === 0);
    next.ariaDisabled = String(shown === steps.length - 1);
    counter.textContent = `${shown + 1} of ${steps.length}`;
    announcer.textContent = step.querySelector('.sentence')?.textContent ?? '';
  };

  back.addEventListener('click', () => show(shown - 1));
  next.addEventListener('click', () => show(shown + 1));
  example.addEventListener('keydown', (event) => {
    const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: steps.length - 1 }[event.key];
    if (wanted === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    show(wanted);
  });
}
