/** Puts a position on the page, and looks after the focus and the announcements while controls come and go. */
import type { Move } from '../../engine/engine.ts';
import { type BoardView, boardFor } from './board.ts';
import { element, ornament, seatBadge } from './elements.ts';
import type { Furniture } from './furniture.ts';
import { isComputersTurn, type Match, namesOf, type Position } from './match.ts';
import { animate, pause } from './motion.ts';
import { adviceFor, headline, newsOf, seatsOf, storyOf } from './seats.ts';

const TUMBLE = 380;
const ANNOUNCEMENTS_KEPT = 20;

export interface View {
  board(): BoardView;
  /** Clears the table for another match, or another point in this one. */
  lay(match: Match): void;
  /** Takes the controls away while something happens. */
  lock(): void;
  roll(from: Position, move: Move): Promise<void>;
  tell(now: Position): void;
  /** Says whose turn it is, with these controls. */
  prompt(now: Position, controls: HTMLElement[]): void;
  announce(words: string): void;
  notify(words: string, tone: 'good' | 'warn' | 'bad'): void;
}

export function viewOf(parts: Furniture, first: Match): View {
  const { seats, stage, turn, die, news, title, advice, controls, notice, story, announcer } = parts;
  const keyOf = (match: Match): string => JSON.stringify([match.options, namesOf(match)]);
  let board = boardFor(first);
  let boardKey = keyOf(first);
  stage.append(board.node);
  /** The name of the control that last had the focus, so that a typist is given the field again and a tapper is not. */
  let used = '';

  function lock(): void {
    const focused = document.activeElement;
    if (controls.contains(focused) || stage.querySelector('.choices')?.contains(focused)) {
      used = focused?.getAttribute('name') ?? '';
      turn.focus({ preventScroll: true });
    }
    notice.hidden = true;
    // What lies below must not jump about while the computer plays.
    turn.style.minHeight = `${turn.offsetHeight}px`;
    controls.replaceChildren();
    stage.querySelector('.choices')?.replaceChildren();
  }

  function announce(words: string): void {
    announcer.append(element('p', {}, words));
    if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
  }

  return {
    board: () => board,
    lock,
    announce,
    lay(match) {
      lock();
      die.replaceChildren();
      news.textContent = '';
      if (keyOf(match) === boardKey) return;
      board = boardFor(match);
      boardKey = keyOf(match);
      stage.replaceChildren(board.node);
    },
    roll({ match: { game, options }, seat, name }, move) {
      const face = game.view?.die?.(move, options);
      const shown = face ? ornament(face) : element('span', {}, game.notation.write([move]));
      die.replaceChildren(shown, seatBadge(seat));
      news.textContent = `${name(seat)} rolled ${game.notation.write([move])}.`;
      animate(
        shown,
        [
          { rotate: '-300deg', scale: 0.3, easing: 'ease-out' },
          { scale: 1.15, offset: 0.8 },
        ],
        TUMBLE,
      );
      return pause(TUMBLE);
    },
    tell(now) {
      // While a turn is under way, its own roll is the latest news.
      if (now.pending.length === 0 || !die.hasChildNodes()) news.textContent = newsOf(now);
      seats.replaceChildren(...seatsOf(now));
      story.replaceChildren(...storyOf(now));
      story.scrollTop = 0;
    },
    prompt(now, offered) {
      title.textContent = headline(now);
      advice.textContent = adviceFor(now);
      turn.classList.toggle('over', now.outcome !== null);
      turn.classList.toggle('waiting', isComputersTurn(now));
      controls.replaceChildren(...offered);
      if (!isComputersTurn(now)) turn.style.minHeight = '';
      // The result keeps the focus, so that one press too many cannot sweep it away.
      if (document.activeElement !== turn || now.outcome) return;
      const again = controls.querySelector<HTMLElement>(`input[name="${used}"]`);
      const next = again ?? controls.querySelector('[type="range"]') ?? controls.querySelector('button');
      const target = next ?? stage.querySelector<HTMLElement>('button');
      target?.focus({ preventScroll: true });
      // After a click the focus is not drawn, so it waits just before the board's targets, where Tab will find them.
      if (!next && !target?.matches(':focus-visible')) target?.parentElement?.focus({ preventScroll: true });
      // A turn with many choices makes the card taller. A reader who has scrolled away is left in peace.
      const { top, bottom } = turn.getBoundingClientRect();
      if (next && top < innerHeight && bottom > innerHeight) turn.scrollIntoView({ block: 'nearest' });
    },
    notify(words, tone) {
      Object.assign(notice, { className: `notice ${tone}`, textContent: words, hidden: false });
      notice.scrollIntoView({ block: 'nearest' });
      announce(words);
    },
  };
}
