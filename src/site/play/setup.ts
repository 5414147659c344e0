/** The choice of rules and of players, built from the game's declared options. */

import type { Choice, Option, Values } from '../../options/declare.ts';
import { optionsOf } from '../../options/read.ts';
import { worded } from '../../text/message.ts';
import { element, field } from './elements.ts';
import { type Match, newMatch, PLAYERS, type Player, peopleIn } from './match.ts';

/** A range with more values than this is typed, not picked. */
const LONGEST_LIST = 12;

function menu(
  name: string,
  choices: readonly Choice[],
  value: string,
  choose: (value: string) => void,
): HTMLSelectElement {
  const select = element('select', { name, onchange: () => choose(select.value) });
  select.append(...choices.map((choice) => new Option(choice.label, choice.value, false, choice.value === value)));
  return select;
}

function choicesOf({ control }: Option<unknown>): readonly Choice[] | undefined {
  if (control.kind === 'choice') return control.choices;
  if (control.kind !== 'integer' || control.max - control.min >= LONGEST_LIST * control.step) return undefined;
  const count = (control.max - control.min) / control.step + 1;
  const values = Array.from({ length: count }, (_, index) => String(control.min + index * control.step));
  return values.map((value) => ({ value, label: value }));
}

function optionField(key: string, option: Option<unknown>, value: unknown, set: (rules: Values) => void): HTMLElement {
  const complaint = element('span', { className: 'complaint', role: 'alert' });
  const read = (text: string): void => {
    const parsed = option.parse(text);
    control.ariaInvalid = String('complaint' in parsed);
    complaint.textContent = 'complaint' in parsed ? `${option.label} ${worded(parsed.complaint)}.` : '';
    if ('value' in parsed) set({ [key]: parsed.value });
  };
  const choices = choicesOf(option);
  const inputMode = option.control.kind === 'integer' ? 'numeric' : 'text';
  const control: HTMLInputElement | HTMLSelectElement = choices
    ? menu(key, choices, option.format(value), read)
    : element('input', { name: key, inputMode, value: option.format(value), onchange: () => read(control.value) });
  control.title = option.help;
  return element('div', {}, field(option.label, control), complaint);
}

function seatFields(match: Match, change: (match: Match) => void): HTMLElement[] {
  const choices = Object.entries(PLAYERS).map(([value, label]) => ({ value, label }));
  return match.players.map((player, seat) => {
    const select = menu(`seat-${seat}`, choices, player, (chosen) =>
      change({ ...match, players: match.players.with(seat, chosen as Player) }),
    );
    // Somebody has to stay at the table.
    for (const option of select.options)
      option.disabled = !option.selected && player === 'person' && peopleIn(match) === 1;
    return field(`Player ${seat + 1}`, select);
  });
}

/** A change of rules starts a new game; a change of player does not. */
export function setupFor(current: () => Match, change: (match: Match) => void): HTMLElement[] {
  const match = current();
  const { game, options, players } = match;
  const set = (rules: Values): void => change(newMatch(game, { ...options, ...rules }, players));
  const group = (legend: string, fields: HTMLElement[]): HTMLElement =>
    element('fieldset', {}, element('legend', { className: 'eyebrow' }, legend), ...fields);
  const rules = optionsOf(game.ruleOptions).map(([key, option]) => optionField(key, option, options[key], set));
  return [
    group('Rules: a change starts a new game', rules),
    group(
      'Who plays',
      seatFields(match, (chosen) => change({ ...chosen, moves: current().moves })),
    ),
  ];
}
