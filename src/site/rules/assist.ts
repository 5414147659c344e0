/** What moves on a rules page. It is plain script, so that a reader is sent no Preact. */
import { invite } from '../play/invite.ts';

/** How far down the window a heading must have come to count as the one being read. */
const READING_LINE = 0.25;

/** Marks the section being read in a contents list, and folds the list away once it has been used. */
function followReading(contents: Element): void {
  const links = [...contents.querySelectorAll<HTMLAnchorElement>('li a')];
  const fold = contents.querySelector('details');
  const label = contents.querySelector('.here');
  if (!fold || !label) return;

  const isPassed = ({ hash }: HTMLAnchorElement): boolean => {
    const heading = document.getElementById(decodeURIComponent(hash.slice(1)));
    return !!heading && heading.getBoundingClientRect().top < innerHeight * READING_LINE;
  };
  const mark = (): void => {
    const current = links.findLast(isPassed);
    for (const link of links) link.ariaCurrent = link === current ? 'true' : null;
    label.textContent = current?.textContent ?? '';
  };
  addEventListener('scroll', mark, { passive: true });
  mark();

  addEventListener('click', ({ target }) => {
    if (!fold.contains(target as Node)) fold.open = false;
  });
  addEventListener('focusin', ({ target }) => {
    if (!contents.contains(target as Node)) fold.open = false;
  });
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !fold.open) return;
    fold.querySelector('summary')?.focus();
    fold.open = false;
  });
}

/** Turns a worked example's row of positions into one board that the reader steps through. */
function makeStepper(example: HTMLElement): void {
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
    counter.textContent = step.dataset.count ?? '';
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

/** Call it once the page's rules are in the document. */
export function assistReading(): void {
  // A preset's link leads to the switch on its own page, and not every browser unfolds that by itself.
  document.querySelector(':target')?.closest('details')?.setAttribute('open', '');
  document.querySelectorAll('.contents').forEach(followReading);
  document.querySelectorAll<HTMLElement>('.example').forEach(makeStepper);
  document.querySelectorAll<HTMLElement>('.invitation').forEach(invite);
}
