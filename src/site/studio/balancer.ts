/** Searches for a balanced board: when asked, to fit a time, and by itself when a balanced board is resized. */

import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Values } from '../../options/declare.ts';
import { only } from '../../options/read.ts';
import type { Tuned } from '../../playtest/tune.ts';
import { listOf, optionNamed, Refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import type { Code } from '../../text/topics.ts';
import type { OptionForm } from '../form/form.ts';
import { changesIn } from '../form/naming.ts';
import type { BalanceVerdict } from '../workers/playtest-tasks.ts';
import { reasonOf } from '../workers/remote.ts';
import { gameWorker } from '../workers/start.ts';
import { delay } from '../workers/timing.ts';
import { boardOf, type GameOrder, samePlay } from './settings.ts';

/** A search waits for a slider or a typist to rest. */
const PAUSE_MS = 400;

interface BalancerSetup {
  /** For its words. */
  form: OptionForm;
  order: ReadonlySignal<GameOrder | undefined>;
  verdict: ReadonlySignal<BalanceVerdict | undefined>;
  /** The rules that the user set by hand, which a search leaves alone. */
  fixed(): string[];
  /** `unasked` is true of a change that only follows from the user's last. */
  set(values: Values, unasked: boolean): void;
}

interface Search {
  /** From 0 to 1; none until it is known that there is anything to search for. */
  done?: number;
  unasked: boolean;
}

/** The messages of a search that its note or the verdict puts in other words. Any other is passed on. */
const RETOLD: readonly string[] = [
  'playtest.balanced',
  'playtest.balanced-for-tables',
  'playtest.nearest-board',
  'playtest.size-chosen',
  'playtest.aim-missed',
] satisfies Code[];

function account(
  { game, options }: GameOrder,
  found: Tuned<Values>,
  fixed: string[],
  unasked: boolean,
  say: Say,
): string {
  const changes = changesIn(game.ruleOptions, options, found.options)
    .map((each) => say(each))
    .join(' · ');
  const passed = found.misses.length === 0;
  const kept = { options: listOf(fixed.map(optionNamed), 'and'), count: fixed.length };
  const sentences = [
    !passed && say('studio.balance.nearest'),
    changes && say(unasked && passed ? 'studio.balance.rebalanced' : 'studio.balance.changed', { changes }),
    !changes && passed && say('studio.balance.unchanged'),
    ...found.messages.filter(({ code }) => !RETOLD.includes(code)).map((each) => say(each)),
    fixed.length > 0 && say(passed ? 'studio.balance.kept' : 'studio.balance.kept-in-vain', kept),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function createBalancer({ form, order, verdict, fixed, set }: BalancerSetup) {
  const worker = gameWorker();
  const keeping = signal(true);
  const search = signal<Search>();
  const note = signal('');
  /** A balanced board has been resized, and not balanced again. */
  const stale = signal(false);
  /** The rules that the last search changed, as they were. */
  const before = signal<Values>();
  let running: AbortController | undefined;
  /** Whether this board, or one that it was resized from, was balanced. */
  let wasBalanced = false;
  /** The board that it was resized from, while that has had no verdict. */
  let origin: GameOrder | undefined;
  /** The last search missed an aim, so the next that is asked for may change anything. */
  let loosened = false;

  effect(() => {
    if (!verdict.value) return;
    wasBalanced ||= verdict.value.balanced;
    if (origin && samePlay(origin, order.peek() as GameOrder)) origin = undefined;
  });

  function stop(words = ''): void {
    running?.abort();
    search.value = undefined;
    note.value = words;
  }

  /** Gives up whatever is in hand for `work`. */
  async function begin(unasked: boolean, work: (stopped: AbortSignal) => Promise<void>): Promise<void> {
    running?.abort();
    running = new AbortController();
    search.value = { unasked };
    try {
      await work(running.signal);
    } catch (error) {
      const reason = reasonOf(error);
      stop(error instanceof Refusal ? form.say(reason) : form.say('studio.balance.failed', { reason }));
    }
  }

  async function tune(minutes: number | null, unasked: boolean, stopped: AbortSignal): Promise<void> {
    const start = order.value as GameOrder;
    const kept = loosened && !unasked ? [] : fixed();
    const onProgress = (done: number): void => {
      search.value = { done, unasked };
    };
    onProgress(0);
    note.value = form.say(unasked ? 'studio.balance.rebalancing' : 'studio.balance.searching');
    const found = await worker.ask(
      'tune',
      { ...boardOf(start), fixed: kept, minutes },
      { signal: stopped, onProgress },
    );
    const changed = Object.keys(start.game.ruleOptions).filter((key) => found.options[key] !== start.options[key]);
    loosened = found.misses.length > 0;
    wasBalanced ||= !loosened;
    batch(() => {
      stale.value = false;
      set(only(found.options, changed), unasked);
      if (changed.length > 0) before.value = only(start.options, changed);
      stop(account(start, found, kept, unasked, form.say));
    });
  }

  function resized(gesture: boolean): void {
    before.value = undefined;
    loosened = false;
    stop();
    if (!wasBalanced && !origin) return;
    begin(true, async (stopped) => {
      if (gesture && keeping.value) await delay(PAUSE_MS);
      if (stopped.aborted) return;
      if (!wasBalanced && origin) {
        const tried = await worker.ask('playtest', boardOf(origin), { signal: stopped });
        wasBalanced ||= tried.verdict.balanced;
        origin = undefined;
      }
      stale.value = wasBalanced;
      if (wasBalanced && keeping.value) await tune(null, true, stopped);
      else stop();
    });
  }

  return {
    keeping,
    search,
    note,
    stale,
    before,
    /** The user has changed an option that balancing keeps, such as the length or the players, or the size of a class. */
    resized,
    /** Whether it is balancing a resized board by itself. */
    rebalancing: computed(() => stale.value && !!search.value?.unasked),

    /** Takes that up again, after the page has been left. */
    resume(): void {
      wasBalanced = true;
      resized(false);
    },

    /** The rules have been set in some other way, and stand as they are. */
    startFrom(board: GameOrder): void {
      origin = board;
      wasBalanced = loosened = stale.value = false;
      before.value = undefined;
      stop();
    },

    /** Balances the board, or with `minutes`, finds one that lasts so long. */
    balance: (minutes: number | null) => begin(false, (stopped) => tune(minutes, false, stopped)),
    stop: () => stop(form.say('studio.balance.stopped')),

    undo: (): void =>
      batch(() => {
        set(before.value ?? {}, false);
        before.value = undefined;
        wasBalanced = false;
        stop(form.say('studio.balance.undone'));
      }),

    keep(on: boolean): void {
      keeping.value = on;
      if (on ? stale.value : search.value?.unasked) resized(false);
    },
  };
}

export type Balancer = ReturnType<typeof createBalancer>;
