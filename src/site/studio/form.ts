/** The presets, fields and tick boxes, read and written as one. */

import type { Game } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf, type Entry, only, optionsOf, readOptions } from '../../options/read.ts';
import { worded } from '../../text/message.ts';
import { changesIn } from '../form/naming.ts';
import { find, say } from './dom.ts';
import { bindField, focusField, showProblem } from './field.ts';
import { declaredFor, presetOf, presetValues, type Settings } from './settings.ts';

/** Something to put right. `key` is an option's, or `parts`. */
export interface Fault {
  key: string;
  message: string;
}

export interface Edit {
  /** The option that the user set by hand, or `parts`. None where many were set at once. */
  key?: string;
  gesture?: boolean;
  /** When it happened, on the page's clock. */
  at: number;
}

export interface Form {
  read(): { settings: Settings; faults: Fault[] };
  /** Sets the options that `values` has, and leaves the rest. */
  write(values: Values, parts?: readonly string[]): void;
  /** Brings the presets and the folds' summaries into line with good settings. */
  describe(settings: Settings): void;
  showFaults(faults: readonly Fault[]): void;
  focus(key: string): void;
}

export function bindForm(game: Game, edited: (edit: Edit) => void): Form {
  const declared = declaredFor(game);
  const rootOf = (key: string): HTMLElement => find(`[data-key="${key}"]`);
  const fields = optionsOf(declared).map(([key, option]) => {
    const field = bindField(rootOf(key), option, ({ timeStamp }, gesture) => edited({ key, gesture, at: timeStamp }));
    return { key, ...field };
  });
  const partBoxes = [...rootOf('parts').querySelectorAll('input')];
  const presetRadios = [...find('#presets').querySelectorAll('input')];
  const wholeKit = find('#whole-kit');

  function write(values: Values, parts?: readonly string[]): void {
    for (const field of fields) if (field.key in values) field.write(values[field.key]);
    if (parts) for (const box of partBoxes) box.checked = parts.includes(box.value);
  }

  rootOf('parts').addEventListener('change', ({ timeStamp }) => edited({ key: 'parts', at: timeStamp }));
  wholeKit.addEventListener('click', ({ timeStamp }) => {
    for (const box of partBoxes) box.checked = true;
    partBoxes[0]?.focus();
    edited({ key: 'parts', at: timeStamp });
  });
  for (const [index, preset] of game.presets.entries()) {
    // Not `change`: a chosen preset can be pressed again, to put right a mistyped field.
    presetRadios[index]?.addEventListener('click', ({ timeStamp }) => {
      write(presetValues(game, preset));
      edited({ at: timeStamp });
    });
  }

  return {
    write,
    read() {
      const entries = fields.map(({ key, read }): Entry => [key, read()]);
      const { values, problems } = readOptions(declared, entries);
      const faults = problems.map(({ key = '', complaint }) => ({
        key,
        message: `${declared[key]?.label} ${worded(complaint)}.`,
      }));
      const parts = partBoxes.filter(({ checked }) => checked).map(({ value }) => value);
      if (parts.length === 0) faults.push({ key: 'parts', message: 'Tick at least one part to print.' });
      return { settings: { values, parts }, faults };
    },
    describe({ values, parts }) {
      const preset = presetOf(game, values);
      for (const radio of presetRadios) radio.checked = radio.value === preset?.id;
      say(find('#preset-help'), preset?.help ?? 'Your own settings. Pick a preset to start again.');
      wholeKit.hidden = parts.length === partBoxes.length;
      for (const fold of document.querySelectorAll('.fold')) {
        const keys = fields.map(({ key }) => key).filter((key) => fold.contains(rootOf(key)));
        const defaults = defaultsOf(declared);
        say(
          find('summary .hint', fold),
          changesIn(declared, defaults, { ...defaults, ...only(values, keys) }).join(' · '),
        );
      }
    },
    showFaults(faults) {
      for (const key of [...Object.keys(declared), 'parts']) {
        showProblem(rootOf(key), faults.find((fault) => fault.key === key)?.message ?? '');
      }
    },
    focus(key) {
      if (key in declared || key === 'parts') focusField(rootOf(key));
    },
  };
}
