/** What the workers make of an order, as signals that follow it: its kit, its part in view and its playtest. */

import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Values } from '../../options/declare.ts';
import { only } from '../../options/read.ts';
import type { Markup } from '../../render/markup.ts';
import { type Message, Refusal } from '../../text/message.ts';
import type { KitSummary, PartView } from '../workers/layout-tasks.ts';
import type { BalanceVerdict, TableReport } from '../workers/playtest-tasks.ts';
import { Failure, reasonOf } from '../workers/remote.ts';
import { gameWorker, plainOrder } from '../workers/start.ts';
import { AFTER_PREVIEW_MS, latestOnly, measurePainted } from '../workers/timing.ts';
import { boardOf, type GameOrder, type PageOrder, samePlay } from './settings.ts';

export type OrderSignal = ReadonlySignal<PageOrder | undefined>;

/** Work that failed through no fault of the settings. */
export interface Setback {
  reason: Message;
  retry(): void;
}

/** `at` is when the order was given, on the page's clock. */
interface Timed<Of = PageOrder> {
  order: Of;
  at: number;
}

/** Runs `work` for each order, and again when a setback is retried. It may give back a way to call it off. */
function forEachOrder<Of extends PageOrder>(
  order: ReadonlySignal<Of | undefined>,
  work: (timed: Timed<Of>, fail: (error: unknown) => void) => (() => void) | undefined,
): ReadonlySignal<Setback | undefined> {
  const setback = signal<Setback>();
  const tries = signal(0);
  effect(() => {
    const tried = tries.value;
    const retry = (): void => {
      tries.value = tried + 1;
    };
    const fail = (error: unknown): void => {
      setback.value = { reason: reasonOf(error), retry };
    };
    setback.value = undefined;
    return order.value && work({ order: order.value, at: performance.now() }, fail);
  });
  return setback;
}

function after(ms: number, work: () => void): () => void {
  const timer = setTimeout(work, ms);
  return () => clearTimeout(timer);
}

export interface PreviewChoice {
  /** Whether the sheets are shown, in place of a part. */
  sheets: Signal<boolean>;
  /** The part that was last shown, or if the order lacks it, the order's first. */
  part: ReadonlySignal<string | undefined>;
  show(part: string): void;
  /** Whether the first drawing is on the screen. What is fetched ahead waits for that, so as not to hold it up. */
  painted: Signal<boolean>;
}

export function createPreviewChoice(order: OrderSignal): PreviewChoice {
  const picked = signal('');
  const part = computed(() => order.value?.parts.find((id) => id === picked.value) ?? order.value?.parts[0]);
  const sheets = signal(false);
  const show = (id: string): void =>
    batch(() => {
      picked.value = id;
      sheets.value = false;
    });
  return { sheets, part, show, painted: signal(false) };
}

export interface KitWatch {
  /** The last kit that could be made. */
  made: ReadonlySignal<(KitSummary & Timed) | undefined>;
  /** Why the last order to be tried cannot be made, if it cannot. */
  refusal: ReadonlySignal<Refusal | undefined>;
  /** The options that the sheets have chosen for themselves, while the order has not changed them since. */
  fitted: ReadonlySignal<Values>;
  busy: ReadonlySignal<boolean>;
  /** Whether any order has been tried, whatever came of it. */
  tried: ReadonlySignal<boolean>;
  setback: ReadonlySignal<Setback | undefined>;
  sheet(index: number): Promise<Markup | undefined>;
}

/** While `urgent`, a slider's every step is laid out. */
export function watchKit(order: OrderSignal, urgent: ReadonlySignal<boolean>): KitWatch {
  const worker = gameWorker();
  const made = signal<KitSummary & Timed>();
  const refusal = signal<Refusal>();
  const answered = signal<PageOrder>();
  const tried = signal(false);
  const inTurn = latestOnly();

  async function layOut(timed: Timed, fail: (error: unknown) => void): Promise<void> {
    const outcome = await worker.ask('kit', plainOrder(timed.order)).catch((error: Error) => error);
    tried.value = true;
    if (outcome instanceof Failure) return fail(outcome);
    batch(() => {
      answered.value = timed.order;
      if (!(outcome instanceof Error)) made.value = { ...outcome, ...timed };
      if (timed.order === order.value) refusal.value = outcome instanceof Refusal ? outcome : undefined;
    });
  }

  const setback = forEachOrder(order, (timed, fail) =>
    after(urgent.peek() || !answered.peek() ? 0 : AFTER_PREVIEW_MS, () => inTurn(() => layOut(timed, fail))),
  );
  const busy = computed(() => !order.value || (order.value !== answered.value && !setback.value));
  const fitted = computed(() => {
    const kit = refusal.value ? undefined : made.value;
    const stands = (key: string): boolean => kit?.order.options[key] === order.value?.options[key];
    return kit ? only(kit.fitted, Object.keys(kit.fitted).filter(stands)) : {};
  });
  return { made, refusal, fitted, busy, tried, setback, sheet: (index) => worker.ask('sheet', index) };
}

/** The part in view as it will lie on the table, and none while the sheets are shown. */
export function watchPart(order: OrderSignal, { sheets, part }: PreviewChoice, edited: boolean) {
  const worker = gameWorker();
  const drawn = signal<PartView & Timed>();
  const inTurn = latestOnly();
  const sole = computed(() =>
    order.value && part.value && !sheets.value ? { ...order.value, parts: [part.value] } : undefined,
  );

  const setback = forEachOrder(sole, (timed, fail) => {
    inTurn(async () => {
      try {
        drawn.value = { ...(await worker.ask('part', { ...plainOrder(timed.order), edited })), ...timed };
      } catch (error) {
        // The whole kit is refused for the same reason, and that is when the user hears of it.
        if (!(error instanceof Refusal)) fail(error);
      }
    });
    return undefined;
  });
  return { drawn, setback, sample: (index: number) => worker.ask('sample', index) };
}

export interface PlaytestWatch {
  /** The best figures so far, and the options that they are for. */
  figures: ReadonlySignal<{ options: Values; tables: TableReport[] } | undefined>;
  /** None until the present rules have had all their games. */
  verdict: ReadonlySignal<BalanceVerdict | undefined>;
  /** Whether the game cannot be played by the present rules. The kit's refusal says why. */
  unplayable: ReadonlySignal<boolean>;
  setback: ReadonlySignal<Setback | undefined>;
}

/** It begins after the first kit, since on a device with few cores its games would slow that and the first preview. */
export function watchPlaytest(order: ReadonlySignal<GameOrder | undefined>, kit: KitWatch): PlaytestWatch {
  const worker = gameWorker();
  const figures = signal<{ options: Values; tables: TableReport[] }>();
  const finished = signal<{ order: PageOrder; verdict: BalanceVerdict }>();
  const refused = signal<PageOrder>();
  let last: GameOrder | undefined;
  // It changes only when the rules or the tables do.
  const tested = computed(() => {
    // A kit with no engine has nothing to play.
    const next = !kit.tried.value || order.value?.game.declaration?.kind === 'kit' ? undefined : order.value;
    if (!last || !next || last.page !== next.page || !samePlay(last, next)) last = next;
    return last;
  });

  async function play({ order: given, at }: Timed<GameOrder>, stop: AbortSignal): Promise<void> {
    const { options } = given;
    const onProgress = (tables: TableReport[]): void => {
      if (figures.value?.options !== options) measurePainted('figures', at);
      figures.value = { options, tables };
    };
    const { tables, verdict } = await worker.ask('playtest', boardOf(given), { signal: stop, onProgress });
    onProgress(tables);
    finished.value = { order: given, verdict };
  }

  const setback = forEachOrder(tested, (timed, fail) => {
    const run = new AbortController();
    const stopped = (error: unknown): void => {
      if (error instanceof Refusal) [figures.value, refused.value] = [undefined, timed.order];
      else fail(error);
    };
    setTimeout(() => play(timed, run.signal).catch(stopped), figures.peek() ? AFTER_PREVIEW_MS : 0);
    return () => run.abort();
  });
  const verdict = computed(() => (finished.value?.order === tested.value ? finished.value?.verdict : undefined));
  const unplayable = computed(() => !!refused.value && refused.value === tested.value);
  return { figures, verdict, unplayable, setback };
}
