/** What stands before the download buttons: the sheet count and any warnings, or what holds the downloads back. */
import { partsOf } from '../../kit/order.ts';
import { worded } from '../../text/message.ts';
import { listed } from '../../text/wording.ts';
import { byLabels } from '../form/naming.ts';
import type { KitSummary } from '../workers/layout-tasks.ts';
import { find, say, sayEach } from './dom.ts';
import type { Fault } from './form.ts';
import { declaredFor, type GameOrder } from './settings.ts';

function hold(held: boolean): void {
  for (const button of document.querySelectorAll('[data-needs-kit]')) button.ariaDisabled = String(held);
  find('#summary').classList.toggle('held', held);
  find('#summary').ariaBusy = 'false';
}

export function showCounting(): void {
  find('#summary').ariaBusy = 'true';
}

export function showKit({ game, parts }: GameOrder, { count, warnings }: KitSummary): void {
  const all = partsOf(game);
  const labels = all.filter(({ id }) => parts.includes(id)).map(({ label }) => label.toLowerCase());
  say(find('#count'), count);
  say(find('#contents'), labels.length === all.length ? 'The whole kit' : `Only the ${listed(labels, 'and')}`);
  const messages = warnings.map((warning) => worded(warning, byLabels(declaredFor(game))));
  sayEach(find('#warnings'), 'p', messages, 'notice warn');
  hold(false);
}

/** The message is repeated here unless it stands beside the field that the user is at. */
export function showHeld({ game }: GameOrder, { key, message }: Fault, atKey: string | undefined): void {
  const label = key === 'parts' ? 'Parts' : declaredFor(game)[key]?.label;
  say(find('#count'), 'Not ready to print');
  say(find('#contents'), label ? `Check “${label}”` : '');
  sayEach(find('#warnings'), 'p', key === atKey ? [] : [message], 'notice bad');
  hold(true);
}
