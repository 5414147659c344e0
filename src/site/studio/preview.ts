/** Shows one part as it will lie on the table, or the very sheets that will print. */
import { partsOf } from '../../kit/order.ts';
import type { Values } from '../../options/declare.ts';
import { agree } from '../../options/read.ts';
import type { Report } from '../../playtest/report.ts';
import { Refusal } from '../../text/message.ts';
import { percent } from '../../text/wording.ts';
import type { KitSummary, PartView } from '../workers/layout-tasks.ts';
import type { PlainOrder } from '../workers/plain.ts';
import { gameWorker, plainOrder } from '../workers/start.ts';
import { latestOnly, measurePainted } from '../workers/timing.ts';
import { dangerLayer, worstOf } from './danger.ts';
import { find, say } from './dom.ts';
import { bindGallery } from './gallery.ts';
import type { GameOrder } from './settings.ts';

const SHEETS = '';
const BORDER = 5;
/** Counting sheets means typesetting the rules, which waits until a slider rests so as not to slow the picture. */
const COUNT_DELAY_MS = 100;

export interface Shading {
  options: Values;
  danger: Report['danger'];
}

export interface Preview {
  /** `at` is when the user asked for it. */
  show(order: GameOrder, at: number): void;
  /** The order for the one part that is in view, or was last. */
  soleOrder(order: GameOrder): GameOrder;
  shade(shading: Shading | undefined): void;
  turnToBoard(): void;
}

interface Listener {
  /** The newest order's kit, or why it cannot be made. */
  onKit(outcome: KitSummary | Refusal): void;
  onFailure(error: unknown): void;
}

interface Request {
  order: GameOrder;
  at: number;
}

export function bindPreview({ onKit, onFailure }: Listener): Preview {
  const [partWorker, kitWorker] = [gameWorker(), gameWorker()];
  const gallery = bindGallery(onFailure);
  const tabs = [...find('#views').querySelectorAll('input')];
  let part = tabs[0]?.value ?? '';
  let current: GameOrder | undefined;
  let inView: (PartView & { order: GameOrder }) | undefined;
  let shading: Shading | undefined;
  let countTimer: number | undefined;

  const showsSheets = (): boolean => tabs.some(({ checked, value }) => checked && value === SHEETS);
  const soleOrder = (order: GameOrder): GameOrder => ({ ...order, parts: [part] });

  function shade(): void {
    const [board] = inView?.drawings ?? [];
    const hasSpots = Object.keys(inView?.spots ?? {}).length > 0;
    find('#danger-key').hidden = !shading || !hasSpots;
    const rules = Object.keys(inView?.order.game.ruleOptions ?? {});
    if (!board || !inView || !shading || !agree(shading.options, inView.order.options, rules)) {
      gallery.overlay(undefined);
      return;
    }
    gallery.overlay(dangerLayer(board, inView.spots, shading.danger));
    const { share } = worstOf(shading.danger);
    say(find('#danger-most'), percent(share, share < 0.1 ? 1 : 0));
  }

  const drawPart = latestOnly<Request>(async ({ order, at }) => {
    try {
      const view = await partWorker.ask('part', plainOrder(order));
      if (showsSheets()) return;
      await gallery.show(
        view.drawings.map(({ markup, ...size }) => ({ ...size, border: BORDER, caption: '', load: () => markup })),
      );
      inView = showsSheets() ? undefined : { ...view, order };
      shade();
      measurePainted('redraw', at);
    } catch (error) {
      // The whole kit is refused for the same reason, and that is when the user hears of it.
      if (!(error instanceof Refusal)) onFailure(error);
    }
  });

  async function drawSheets(plain: PlainOrder, { sheets }: KitSummary, at: number): Promise<void> {
    inView = undefined;
    shade();
    const exhibits = sheets.map((sheet, index) => ({
      ...sheet,
      border: 0,
      caption: `${index + 1} of ${sheets.length}`,
      load: () => kitWorker.ask('sheet', { plain, index }),
    }));
    await gallery.show(exhibits);
    measurePainted('redraw', at);
  }

  const layOut = latestOnly<Request>(async ({ order, at }) => {
    const plain = plainOrder(order);
    try {
      const summary = await kitWorker.ask('kit', plain);
      if (order === current) onKit(summary);
      if (showsSheets()) await drawSheets(plain, summary, at);
    } catch (error) {
      if (!(error instanceof Refusal)) onFailure(error);
      else if (order === current) onKit(error);
    }
  });

  function show(order: GameOrder, at: number): void {
    current = order;
    if (!order.parts.includes(part)) part = order.parts[0] ?? part;
    const sheets = showsSheets();
    for (const tab of tabs) {
      tab.disabled = tab.value !== SHEETS && !order.parts.includes(tab.value);
      tab.checked = tab.value === (sheets ? SHEETS : part);
    }
    const label = partsOf(order.game).find(({ id }) => id === part)?.label ?? '';
    say(find('#svg-part'), label.toLowerCase());
    clearTimeout(countTimer);
    if (!sheets) drawPart({ order: soleOrder(order), at });
    countTimer = window.setTimeout(() => layOut({ order, at }), sheets ? 0 : COUNT_DELAY_MS);
  }

  for (const tab of tabs) {
    tab.addEventListener('change', ({ timeStamp }) => {
      if (tab.value !== SHEETS) part = tab.value;
      gallery.reset();
      if (current) show(current, timeStamp);
    });
  }

  return {
    show,
    soleOrder,
    shade(next) {
      shading = next;
      shade();
    },
    turnToBoard() {
      if (current?.parts.includes(tabs[0]?.value ?? '')) tabs[0]?.click();
    },
  };
}
