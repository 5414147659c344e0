/** "Balance this board" and fitting it to a time, with undo, and the offer to balance again. */

import type { Game } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { agree, only } from '../../options/read.ts';
import { canBalance, missedAims } from '../../playtest/balance.ts';
import type { Report } from '../../playtest/report.ts';
import type { Balancing } from '../../playtest/study.ts';
import { type Tuning, tuningOptions } from '../../playtest/tune.ts';
import { worded } from '../../text/message.ts';
import { listed } from '../../text/wording.ts';
import { changesIn } from '../form/naming.ts';
import { gameWorker } from '../workers/start.ts';
import { find, say, sayEach } from './dom.ts';
import { bindField, focusField, showProblem } from './field.ts';
import type { Edit } from './form.ts';
import type { GameOrder } from './settings.ts';

const CHANGED = 'This board has changed since it was balanced.';
const STILL_BALANCED = 'This board has changed, but still meets every aim.';

export interface Balancer {
  /** Hears of each new order, and how it came about. */
  follow(order: GameOrder, edit: Edit): void;
  judge(order: GameOrder, report: Report): void;
}

interface Controls {
  /** The order in hand, or none while a field needs putting right. */
  take(): GameOrder | undefined;
  set(values: Values): void;
}

export function bindBalance(game: Game, balancing: Balancing<Values>, { take, set }: Controls): Balancer {
  const worker = gameWorker();
  const rules = Object.keys(game.ruleOptions);
  const [button, undo, note, verdict] = [find('#balance'), find('#undo'), find('#balance-note'), find('#verdict')];
  const bar = find<HTMLProgressElement>('#balance-progress');
  const minutesRoot = find('[data-key="minutes"]');
  const minutes = bindField(minutesRoot, tuningOptions.minutes, () => showProblem(minutesRoot, ''));
  const labels = (keys: readonly string[]): string =>
    listed(
      keys.map((key) => `“${game.ruleOptions[key]?.label}”`),
      'and',
    );
  /** The options that the user set by hand, which a search leaves alone. */
  let byHand = new Set<string>();
  let options: Values = {};
  let balanced = false;
  let before: Values | undefined;
  let search: AbortController | undefined;

  function rest(words: string, label = 'Balance this board'): void {
    search?.abort();
    search = undefined;
    bar.hidden = true;
    undo.hidden = !before;
    say(note, words);
    say(button, label);
  }

  async function tune(tuning: Tuning): Promise<void> {
    if (!take()) return;
    const obstacle = tuning.balance ? balancing.obstacle(options) : null;
    if (obstacle) return rest(worded(obstacle.reason));
    const start = options;
    const fixed = [...byHand];
    rest('Trying boards…', 'Stop');
    search = new AbortController();
    Object.assign(bar, { hidden: false, value: 0 });
    try {
      const watch = { signal: search.signal, onProgress: (value: number) => void Object.assign(bar, { value }) };
      const found = await worker.ask('tune', { game: game.id, options, fixed, tuning }, watch);
      const changes = changesIn(game.ruleOptions, start, found.options);
      set(only(found.options, rules));
      if (changes.length > 0) before = only(start, rules);
      const passed = found.misses.length === 0;
      balanced = tuning.balance && passed;
      byHand = new Set(passed ? fixed : []);
      const kept = fixed.length > 0 ? `Kept ${labels(fixed)} as you set ${fixed.length > 1 ? 'them' : 'it'}` : '';
      const words = [
        !passed && 'No board that was tried meets every aim, so this is the nearest.',
        changes.length > 0 ? `The board has changed. ${changes.join(' · ')}.` : passed && 'Nothing needed changing.',
        kept && `${kept}${passed ? '' : '; balance once more to let everything change'}.`,
      ];
      rest(words.filter(Boolean).join(' '));
    } catch (error) {
      rest(`The search failed. ${(error as Error).message}`);
    }
  }

  function fitTime(): void {
    const parsed = tuningOptions.minutes.parse(minutes.read());
    if ('value' in parsed && parsed.value !== null) {
      tune({ minutes: parsed.value, balance: canBalance(game, options) });
      return;
    }
    const complaint = 'complaint' in parsed ? worded(parsed.complaint) : `must be ${tuningOptions.minutes.allowed}`;
    showProblem(minutesRoot, `${tuningOptions.minutes.label} ${complaint}.`);
    focusField(minutesRoot);
  }

  button.addEventListener('click', () => (search ? rest('Stopped.') : tune({ balance: true, minutes: null })));
  find('#fit-time').addEventListener('submit', (event) => {
    event.preventDefault();
    fitTime();
  });
  undo.addEventListener('click', () => {
    const kept = byHand;
    if (before) set(before);
    byHand = kept;
    rest('Put back as it was.');
    button.focus();
  });

  return {
    follow(order, { key }) {
      const unchanged = agree(options, order.options, rules);
      options = order.options;
      if (unchanged) return;
      const resized = key !== undefined && balancing.keeps.includes(key);
      if (key === undefined) byHand = new Set();
      else if (!resized) byHand.add(key);
      balanced &&= resized;
      before = undefined;
      verdict.ariaBusy = 'true';
      const obstacle = balancing.obstacle(options);
      button.ariaDisabled = String(obstacle !== null);
      if (obstacle) rest(worded(obstacle.reason));
      else if (balanced) rest(CHANGED, 'Balance it again');
      else rest('');
    },
    judge(order, report) {
      const possible = canBalance(game, order.options);
      const misses = possible ? missedAims(game, order.options, report) : [];
      if (balanced && possible && misses.length === 0 && note.textContent === CHANGED) say(note, STILL_BALANCED);
      balanced ||= possible && misses.length === 0;
      verdict.className = possible ? `notice ${misses.length > 0 ? 'warn' : 'good'}` : '';
      const heading = misses.length > 0 ? 'Not balanced.' : 'Balanced.';
      sayEach(verdict, 'p', possible ? [heading, ...misses.map((each) => worded(each))] : []);
      verdict.ariaBusy = 'false';
    },
  };
}
