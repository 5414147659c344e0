/** The playtest's figures, which follow the controls. */
import type { Game } from '../../games/game.ts';
import { agree } from '../../options/read.ts';
import type { Report } from '../../playtest/report.ts';
import { percent } from '../../text/wording.ts';
import { gameWorker } from '../workers/start.ts';
import { measurePainted } from '../workers/timing.ts';
import { showCharts } from './charts.ts';
import { worstOf } from './danger.ts';
import { find, say } from './dom.ts';
import type { Preview } from './preview.ts';
import type { GameOrder } from './settings.ts';

/** On a device with few cores, playing at once would slow the redraw. */
const AFTER_PICTURE_MS = 50;

interface Listener {
  /** Hears each run's last and best figures. */
  onReport(order: GameOrder, report: Report): void;
  onFailure(error: unknown): void;
}

/** Gives the function that playtests an order. `at` is when the user asked for it. */
export function bindPlaytest(
  game: Game,
  preview: Preview,
  { onReport, onFailure }: Listener,
): (order: GameOrder, at: number) => void {
  const worker = gameWorker();
  const findings = find('#findings');
  const dangerSwitch = document.querySelector<HTMLInputElement>('#danger');
  let current: GameOrder | undefined;
  let latest: { order: GameOrder; report: Report } | undefined;
  let run: AbortController | undefined;

  function showDanger(): void {
    const { study } = game;
    if (!study || !latest) return;
    const { danger } = latest.report;
    const { spot, share } = worstOf(danger);
    const worst = `The worst is ${study.spot} ${spot.replace(/^-/, '−')}, with ${study.mishap} in ${percent(share, 1)} of games.`;
    say(find('#danger-help'), `${share > 0 ? worst : `No ${study.spot} saw ${study.mishap}.`} Shading is not printed.`);
    preview.shade(dangerSwitch?.checked ? { options: latest.order.options, danger } : undefined);
  }

  function show(order: GameOrder, report: Report): void {
    latest = { order, report };
    const [time = '', ...rest] = report.lead;
    say(find('#time'), time);
    say(find('#lead'), rest.join(' '));
    showCharts(report, game.notation.unit, current?.print.names ?? []);
    showDanger();
  }

  dangerSwitch?.addEventListener('change', () => {
    if (dangerSwitch.checked) preview.turnToBoard();
    showDanger();
  });

  return async (order, at) => {
    const sameRules = current && agree(current.options, order.options, Object.keys(game.ruleOptions));
    current = order;
    if (sameRules) return latest && show(latest.order, latest.report);
    run?.abort();
    run = new AbortController();
    const { signal } = run;
    // While it is busy a screen reader holds its tongue, and so says only the last figures.
    findings.ariaBusy = 'true';
    const onProgress = (report: Report): void => {
      if (latest?.order !== order) measurePainted('figures', at);
      show(order, report);
    };
    if (latest) await new Promise((resolve) => setTimeout(resolve, AFTER_PICTURE_MS));
    if (signal.aborted) return;
    try {
      const board = { game: game.id, options: order.options };
      const report = await worker.ask('playtest', board, { signal, onProgress });
      onProgress(report);
      onReport(order, report);
    } catch (error) {
      current = undefined;
      onFailure(error);
    }
    findings.ariaBusy = 'false';
  };
}
