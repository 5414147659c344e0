/** The ways in which a person makes a move, other than on the board. */

import type { Move } from '../../engine/engine.ts';
import { integer } from '../../options/declare.ts';
import { button, element, field, form, submitButton } from './elements.ts';
import { type Position, spoken } from './match.ts';

const HOW_TO_MOVE = 'Tap a ringed square, or choose one with the arrow keys and press Enter.';

export interface Actions {
  roll(): void;
  /** Makes a move if it is legal, and otherwise gives the referee's reason. */
  attempt(move: Move): void;
  complain(message: string): void;
}

/** Made afresh for each turn, so that neither its value nor its undo history tells the next player anything. */
function numberEntry(verb: string, moves: readonly Move[], { attempt, complain }: Actions): HTMLElement {
  const [least = 0, most = 0] = [moves[0], moves.at(-1)];
  const typed = element('input', {
    name: 'number',
    inputMode: 'numeric',
    autocomplete: 'off',
    ariaLabel: `${verb}, from ${least} to ${most}`,
    placeholder: `${least}–${most}`,
  });
  const [min, max] = [String(least), String(most)];
  const slider = element('input', { name: 'slider', type: 'range', min, max, value: min, ariaLabel: `${verb} slider` });
  slider.oninput = () => {
    typed.value = slider.value;
  };
  typed.oninput = () => {
    slider.value = /^\d+$/.test(typed.value) ? typed.value : min;
  };
  const nudge = (sign: string, label: string, by: number): HTMLElement => {
    const context = (): void => {
      slider.stepUp(by);
      typed.value = slider.value;
    };
    return Object.assign(button(sign, context), { ariaLabel: label });
  };
  const submit = (): void => {
    // Any whole number goes to the referee, whose reasons are better than a form's.
    const whole = integer({ label: verb, help: '', min: 0, max: Number.MAX_SAFE_INTEGER, default: 0 });
    const parsed = whole.parse(typed.value);
    if (typed.value.trim() === '') complain(`Choose a number from ${least} to ${most} first.`);
    else attempt('value' in parsed ? parsed.value : Number.NaN);
  };
  const dial = element('div', { className: 'dial' }, nudge('−', 'One less', -1), slider, nudge('+', 'One more', 1));
  return form('number', submit, dial, typed, Object.assign(submitButton(verb, 'primary'), { name: 'submit-number' }));
}

export function controlsFor({ match, engine, state, name }: Position, actions: Actions): HTMLElement[] {
  if (engine.isChance(state)) return [button('Roll the die', actions.roll, 'primary')];
  const entry = match.game.view?.entry ?? 'buttons';
  if (entry === 'spots') return [element('p', { className: 'hint' }, HOW_TO_MOVE)];
  const moves = engine.moves(state);
  if (entry !== 'buttons' && moves.length > 1) return [numberEntry(entry.number, moves, actions)];
  const { label } = match.game.describe(match.options);
  return moves.map((move) => button(spoken(label(move, name)), () => actions.attempt(move)));
}

/** For a move in the record's own notation, or a roll of a real die. `play` says whether it was made. */
export function typedEntry(hint: string, play: (text: string) => boolean): HTMLElement {
  const input = element('input', { autocomplete: 'off', autocapitalize: 'off', spellcheck: false, maxLength: 100 });
  const submit = (): void => {
    if (play(input.value)) input.value = '';
  };
  return form('typed', submit, field(`Write ${hint}`, input), submitButton('Play it'));
}
