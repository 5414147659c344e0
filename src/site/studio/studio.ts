/** The print studio: joins the form, the address, the preview, the playtest and the downloads. */
import { requireGame } from '../../games/index.ts';
import { queryOf } from '../../kit/order.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import { Refusal, worded } from '../../text/message.ts';
import { byLabels } from '../form/naming.ts';
import { publicAddress } from '../links.ts';
import { bindBalance } from './balance.ts';
import { find, sayEach } from './dom.ts';
import { bindExports } from './exports.ts';
import { bindForm, type Edit, type Fault } from './form.ts';
import { keepTrail, replaceQuery } from './history.ts';
import { openLink } from './link.ts';
import { bindPlaytest } from './playtest.ts';
import { bindPreview } from './preview.ts';
import { remember, usualPrinting } from './remembered.ts';
import { declaredFor, type GameOrder, orderOf, type Settings } from './settings.ts';
import { bindShare } from './share.ts';
import { bindStatus } from './status.ts';
import { showCounting, showHeld, showKit } from './summary.ts';

/** "4" is a bad length only if the user stops there, short of "40". */
const TYPING_MS = 500;

export function startStudio(root: HTMLElement): void {
  const game = requireGame(root.dataset.game);
  const page: RulesPage = JSON.parse(find('#rules-page').textContent ?? '');
  /** The last order that the form could be read as. */
  let order: GameOrder;
  let mistyped: Fault[] = [];
  let refused: Fault[] = [];
  let atKey: string | undefined;
  let faultTimer: number | undefined;

  const form = bindForm(game, edited);
  const trail = keepTrail(travelled);
  const status = bindStatus();
  const share = bindShare();
  const preview = bindPreview({
    onKit(outcome) {
      const isRefusal = outcome instanceof Refusal;
      refused = isRefusal
        ? [{ key: outcome.option ?? '', message: worded(outcome.reason, byLabels(declaredFor(game))) }]
        : [];
      if (mistyped.length > 0) return;
      showFaults();
      if (!isRefusal) showKit(order, outcome);
    },
    onFailure: failed('The preview could not be drawn.'),
  });
  const { balancing } = game;
  const balancer =
    balancing &&
    bindBalance(game, balancing, {
      take: () => (mistyped.length > 0 ? take() : order),
      set(values) {
        form.write(values);
        edited({ at: performance.now() });
      },
    });
  const playtest = bindPlaytest(game, preview, {
    onReport: (tested, report) => balancer?.judge(tested, report),
    onFailure: failed('The playtest could not be run.'),
  });

  function failed(what: string): (error: unknown) => void {
    return (error) => status.failed(what, error, () => edited({ at: performance.now() }));
  }

  function showFaults(): void {
    const faults = mistyped.length > 0 ? mistyped : refused;
    form.showFaults(faults);
    if (faults[0]) showHeld(order, faults[0], atKey);
  }

  /** Gives the order, or else leads the user to what holds it back. */
  function take(): GameOrder | undefined {
    const [fault] = [...mistyped, ...refused];
    if (!fault) return order;
    atKey = fault.key;
    showFaults();
    form.focus(fault.key);
    return undefined;
  }

  function apply(settings: Settings, edit: Edit): void {
    order = { ...orderOf(game, settings), page, site: publicAddress() };
    preview.show(order, edit.at);
    playtest(order, edit.at);
    balancer?.follow(order, edit);
    form.describe(settings);
    share(order);
    status.clear();
    showFaults();
    showCounting();
  }

  function edited(edit: Edit): void {
    const { settings, faults } = form.read();
    mistyped = faults;
    atKey = edit.key;
    clearTimeout(faultTimer);
    if (faults.length > 0) {
      faultTimer = window.setTimeout(showFaults, edit.gesture ? TYPING_MS : 0);
      return;
    }
    find('#ignored').hidden = true;
    apply(settings, edit);
    if (edit.key) remember(edit.key, settings.values);
    trail.record(queryOf(order), edit.gesture ? edit.key : undefined);
  }

  function open(): void {
    const { settings, ignored } = openLink(game, location.search, usualPrinting());
    mistyped = [];
    form.write(settings.values, settings.parts);
    apply(settings, { at: performance.now() });
    replaceQuery(queryOf(order));
    find('#ignored').hidden = ignored.length === 0;
    sayEach(find('#ignored ul'), 'li', ignored);
  }

  /** Following a link to a place in the page also travels, but changes no setting. */
  function travelled(): void {
    if (location.search !== `?${queryOf(order)}`) open();
  }

  bindExports({ take, soleOrder: preview.soleOrder }, status);
  open();
}
