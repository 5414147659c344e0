/** Runs a game on the page: people's moves, the computer's, undo, draws and pasted records. It names no game. */

import { DRAW, GAME_OVER, type Illegal, type Move } from '../../engine/engine.ts';
import type { Random } from '../../engine/random.ts';
import type { Game } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { readRecord } from '../../records/read.ts';
import { controlsFor, typedEntry } from './controls.ts';
import { button } from './elements.ts';
import { fold, furniture } from './furniture.ts';
import {
  automaticMove,
  isComputersTurn,
  type Match,
  newMatch,
  type Position,
  peopleIn,
  positionOf,
  spoken,
  undone,
} from './match.ts';
import { pause } from './motion.ts';
import { presetBar } from './presets.ts';
import { recordPanel } from './record-panel.ts';
import { adviceFor, headline } from './seats.ts';
import { setupFor } from './setup.ts';
import { viewOf } from './view.ts';

/** Long enough to read what the last player did. */
const THINKING = 650;

const random: Random = (count) => Math.floor(Math.random() * count);

/** `opening` is what the reader asked for: `computer`, `people` or `referee`. */
export function openTable(root: HTMLElement, game: Game, options: Values, opening: string): void {
  const first = newMatch(game, options, opening === 'computer' ? ['person', 'keen'] : ['person']);
  const { notation } = game;
  const parts = furniture();
  const view = viewOf(parts, first);
  // Every change makes a new position, so whatever was waiting on an older one knows to stop.
  let now = positionOf(first);

  const complain = (message: string): void => view.notify(message, 'bad');
  const refuse = ({ reason }: Illegal): void => complain(`Not allowed: ${reason}.`);

  async function play(moves: readonly Move[]): Promise<void> {
    const before = now;
    const after = positionOf({ ...before.match, moves: [...before.match.moves, ...moves] });
    now = after;
    view.lock();
    const [move = DRAW] = moves;
    if (before.engine.isChance(before.state) && move !== DRAW) await view.roll(before, move);
    else if (before.pending.length === 0) parts.die.replaceChildren();
    if (now !== after) return;
    const step = after.steps[before.steps.length];
    if (step) view.announce(spoken(step.sentence));
    await view.board().show(after, before);
    if (now === after) await proceed();
  }

  /** Plays the moves if all are legal. */
  function attempt(moves: readonly Move[]): boolean {
    const state = now.engine.copy(now.state);
    for (const move of moves) {
      const illegal = now.engine.judge(state, move);
      if (illegal) {
        refuse(illegal);
        return false;
      }
      now.engine.play(state, move);
    }
    play(moves);
    return true;
  }

  function attemptTyped(text: string): boolean {
    const moves = readRecord(notation, now.engine.seats, text).entries[0]?.moves;
    if (now.outcome) refuse(GAME_OVER);
    else if (isComputersTurn(now)) complain(`It is ${headline(now)}, which the computer plays.`);
    else if (!moves) complain(`Write ${notation.hint}.`);
    else if ('code' in moves) refuse(moves);
    else return attempt(moves);
    return false;
  }

  function tell(position: Position): void {
    view.tell(position);
    presets.show(position.match);
    record.show(position.match);
    undo.ariaDisabled = String(!undone(position.match));
    draw.ariaDisabled = String(position.engine.judge(position.state, DRAW) !== null);
  }

  /** Hands the turn to whoever has it. A computer player that is `held` waits to be asked. */
  async function proceed(held = false): Promise<void> {
    const position = now;
    tell(position);
    if (position.outcome) {
      view.prompt(position, [button('Play again', restart, 'primary')]);
      view.announce(headline(position));
    } else if (!isComputersTurn(position)) {
      const actions = {
        roll: () => play([automaticMove(position, random)]),
        attempt: (move: Move) => attempt([move]),
        complain,
      };
      view.board().offer(position, actions.attempt, (words) => view.notify(words, 'warn'));
      view.prompt(position, controlsFor(position, actions));
      view.announce(`${headline(position)}. ${adviceFor(position)}`);
    } else if (held) {
      view.prompt(position, [button('Play on', () => play([automaticMove(position, random)]), 'primary')]);
    } else {
      view.prompt(position, []);
      await pause(THINKING);
      if (now === position) await play([automaticMove(position, random)]);
    }
  }

  function take(match: Match, held = false): void {
    const changed = match.options !== now.match.options || match.players !== now.match.players;
    view.lay(match);
    now = positionOf(match);
    view.board().show(now);
    proceed(held);
    if (changed) showSetup();
  }

  function restart(): void {
    take({ ...now.match, moves: [] });
  }

  function takeBack(): void {
    const earlier = undone(now.match);
    if (!earlier) return;
    view.announce('Taken back.');
    take(earlier);
  }

  /** Computer players always agree. */
  function offerDraw(): void {
    if (draw.ariaDisabled === 'true') return;
    const agree = (): void => void attempt([DRAW]);
    if (peopleIn(now.match) === 1) {
      agree();
      return;
    }
    take(now.match, true);
    parts.turn.focus();
    view.lock();
    view.prompt(now, [button('Agree a draw', agree), button('Play on', () => take(now.match))]);
    view.notify('A draw is offered. It needs everyone to agree.', 'warn');
  }

  const setup = fold('Players and rules', 'setup');
  function showSetup(): void {
    // A change that is made by leaving a field must wait until the focus has arrived at the next one.
    setTimeout(() => {
      const focused = setup.contains(document.activeElement) && document.activeElement?.getAttribute('name');
      setup.lastElementChild?.replaceChildren(...setupFor(() => now.match, take));
      if (focused) setup.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus({ preventScroll: true });
    });
  }

  const record = recordPanel(first, (match, verdict, legal) => {
    take(match, true);
    parts.turn.focus({ preventScroll: true });
    root.scrollIntoView({ block: 'start' });
    view.notify(verdict, legal ? 'good' : 'bad');
  });
  const presets = presetBar(game, (rules) => {
    take(newMatch(game, { ...now.match.options, ...rules }, now.match.players));
  });
  parts.node.prepend(...presets.nodes);
  const records = fold('Record and referee', 'records', ...record.nodes);
  const undo = button('Undo', takeBack);
  const draw = button('Offer a draw', offerDraw);
  draw.hidden = now.engine.judge(now.state, DRAW) !== null;
  parts.tools.append(undo, draw, button('New game', restart));
  const typing = notation.unit === 'turn' ? [fold('Type a move', '', typedEntry(notation.hint, attemptTyped))] : [];
  parts.folds.append(setup, ...typing, records);

  root.replaceChildren(parts.node);
  parts.turn.focus({ preventScroll: true });
  take(first);
  showSetup();
  records.open = opening === 'referee';
  if (records.open) records.querySelector<HTMLElement>('form textarea')?.focus();
  else root.scrollIntoView({ block: 'start' });
}
