/** Copying the record out, and pasting one in for the referee. */
import { Refusal } from '../../text/message.ts';
import { button, element, field, form, submitButton } from './elements.ts';
import type { Match } from './match.ts';
import { recordOf, refereed } from './record.ts';

export interface RecordPanel {
  nodes: HTMLElement[];
  show(match: Match): void;
}

/** `adopt` is given the game that a pasted record holds, if it has a legal move, and the referee's verdict. */
export function recordPanel(first: Match, adopt: (match: Match, verdict: string, legal: boolean) => void): RecordPanel {
  let match = first;
  const record = element('textarea', { readOnly: true, rows: 6 });
  const copied = element('span', { className: 'hint', role: 'status' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(record.value);
      copied.textContent = 'Copied.';
    } catch {
      record.focus();
      record.select();
      copied.textContent = 'This browser would not copy it, so it is selected for you to copy.';
    }
  };

  const pasted = element('textarea', { rows: 6, spellcheck: false, autocapitalize: 'off' });
  pasted.placeholder = `On each line, write ${match.game.notation.hint}. It is judged by the rules that are set here, unless its first line names others.`;
  const refusal = element('p', { className: 'complaint', role: 'alert' });
  const judge = (): void => {
    try {
      const ruling = refereed(match, pasted.value);
      const { fault } = ruling;
      pasted.ariaInvalid = String(fault !== null);
      const played = ruling.match.moves.length > 0;
      refusal.textContent = played ? '' : ruling.verdict;
      if (played) adopt(ruling.match, ruling.verdict, !fault);
      if (!fault) return;
      // The line at fault is left selected, ready to be mended.
      const lines = pasted.value.split('\n').slice(0, fault.line);
      const end = lines.join('\n').length;
      pasted.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      pasted.ariaInvalid = 'true';
      refusal.textContent = error.message;
    }
  };

  const row = element('div', { className: 'row' }, button('Copy the record', copy), copied);
  return {
    nodes: [
      element('div', { className: 'stack' }, field('This game’s record', record), row),
      form('stack', judge, field('A record to referee', pasted), refusal, submitButton('Referee it')),
    ],
    show(shown) {
      match = shown;
      record.value = recordOf(match);
      copied.textContent = '';
    },
  };
}
