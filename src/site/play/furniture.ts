/** The table's fixed parts, which the shell fills as the game goes on. */
import { element } from './elements.ts';

export interface Furniture {
  node: HTMLElement;
  seats: HTMLElement;
  stage: HTMLElement;
  turn: HTMLElement;
  die: HTMLElement;
  news: HTMLElement;
  title: HTMLElement;
  advice: HTMLElement;
  controls: HTMLElement;
  notice: HTMLElement;
  story: HTMLElement;
  tools: HTMLElement;
  folds: HTMLElement;
  announcer: HTMLElement;
}

export function fold(summary: string, className: string, ...children: HTMLElement[]): HTMLDetailsElement {
  return element('details', {}, element('summary', {}, summary), element('div', { className }, ...children));
}

export function furniture(): Furniture {
  const box = (className: string, ...children: HTMLElement[]): HTMLElement =>
    element('div', { className }, ...children);
  const seats = element('ul', { className: 'seats', ariaLabel: 'Players' });
  const [stage, die, controls, tools, folds] = [box('stage'), box('die'), box('controls'), box('tools'), box('folds')];
  const title = element('p', { className: 'title' });
  const advice = element('p', { className: 'advice' });
  const notice = element('p', { hidden: true });
  const news = element('p', { className: 'news' });
  const turn = element(
    'div',
    { className: 'turn', role: 'group', ariaLabel: 'This turn', tabIndex: -1 },
    // The die stands beside the sentence that says whose roll it was.
    box('latest', die, news),
    box('', title, advice),
    controls,
    notice,
  );
  const story = element('ol', {
    className: 'story',
    reversed: true,
    ariaLabel: 'Moves so far, newest first',
    tabIndex: 0,
  });
  const announcer = element('div', { className: 'visually-hidden', role: 'log' });
  const node = box('tabletop', box('play', seats, stage, turn, story, tools), folds, announcer);
  return { node, seats, stage, turn, die, news, title, advice, controls, notice, story, tools, folds, announcer };
}
