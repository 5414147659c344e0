/** One option's controls, as Field.astro lays them out. */
import type { Option } from '../../options/declare.ts';
import { neighbourOf, stopsOf } from '../form/stops.ts';
import { find, say } from './dom.ts';

export interface Field {
  /** What the field holds, as it would be typed. */
  read(): string;
  write(value: unknown): void;
}

/** Says that the field has changed. `gesture` is true of dragging and typing, which change it many times over. */
export type Changed = (event: Event, gesture: boolean) => void;

function chips(root: Element, option: Option<unknown>, changed: Changed): Field {
  const radios = [...root.querySelectorAll('input')];
  root.addEventListener('change', (event) => changed(event, false));
  return {
    read: () => radios.find(({ checked }) => checked)?.value ?? '',
    write(value) {
      for (const radio of radios) radio.checked = radio.value === option.format(value);
    },
  };
}

function tickBox(root: Element, option: Option<unknown>, changed: Changed): Field {
  const box = find<HTMLInputElement>('input', root);
  box.addEventListener('change', (event) => changed(event, false));
  return {
    read: () => option.format(box.checked),
    write(value) {
      box.checked = value === true;
    },
  };
}

/** An empty box leaves an automatic option to be worked out. */
function textBox(root: Element, option: Option<unknown>, changed: Changed): Field {
  const box = find<HTMLInputElement>('[type="text"]', root);
  box.addEventListener('input', (event) => changed(event, true));
  return {
    read: () => (option.default === null && !box.value.trim() ? option.format(null) : box.value),
    write(value) {
      box.value = value === null ? '' : option.format(value);
    },
  };
}

function menu(root: Element, option: Option<unknown>, changed: Changed): Field {
  const select = find<HTMLSelectElement>('select', root);
  const other = find('.other', root);
  const text = textBox(root, option, changed);
  select.addEventListener('change', (event) => {
    other.hidden = select.value !== '';
    const parsed = option.parse(select.value);
    if (select.value === '' || !('value' in parsed)) return;
    text.write(parsed.value);
    changed(event, false);
  });
  return {
    read: text.read,
    write(value) {
      text.write(value);
      const listed = [...select.options].some((each) => each.value === option.format(value));
      select.value = listed ? option.format(value) : '';
      other.hidden = listed;
    },
  };
}

function slider(root: Element, option: Option<unknown>, changed: Changed): Field {
  const range = find<HTMLInputElement>('[type="range"]', root);
  const stops = stopsOf(option);
  const first = Number(range.min);
  const text = textBox(root, option, (event) => {
    const parsed = option.parse(text.read());
    if ('value' in parsed) slideTo(parsed.value);
    changed(event, true);
  });

  function slideTo(value: unknown): void {
    const stop = stops.findIndex((each) => each >= Number(value));
    range.valueAsNumber = first + stop;
    range.setAttribute('aria-valuetext', option.format(value));
  }

  function write(value: unknown): void {
    text.write(value);
    slideTo(value);
  }

  function step(event: Event, direction: number): void {
    const next = neighbourOf(option, Number(text.read().replace(',', '.')), direction);
    if (next === undefined) return;
    write(next);
    changed(event, true);
  }

  range.addEventListener('input', (event) => {
    write(stops[range.valueAsNumber - first]);
    changed(event, true);
  });
  for (const button of root.querySelectorAll('button')) {
    button.addEventListener('click', (event) => step(event, Number(button.value)));
  }
  find('[type="text"]', root).addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event, event.key === 'ArrowUp' ? 1 : -1);
  });
  return { read: text.read, write };
}

const KINDS = { chips, tickBox, textBox, menu, slider };

export type FieldKind = keyof typeof KINDS;

export function bindField(root: HTMLElement, option: Option<unknown>, changed: Changed): Field {
  return KINDS[root.dataset.kind as FieldKind](root, option, changed);
}

/** Stands a message beside a field, unfolding the field if need be. An empty one clears it. */
export function showProblem(root: Element, message: string): void {
  const problem = find('.problem', root);
  const isNew = message !== '' && message !== problem.textContent;
  say(problem, message);
  if (isNew) root.closest('details')?.setAttribute('open', '');
  if (isNew && root.contains(document.activeElement)) problem.scrollIntoView({ block: 'nearest' });
  for (const control of root.querySelectorAll('[type="text"], select')) {
    control.setAttribute('aria-invalid', String(message !== ''));
  }
}

export function focusField(root: Element): void {
  root.closest('details')?.setAttribute('open', '');
  const controls = [...root.querySelectorAll<HTMLElement>('select, [type="text"], input:checked')];
  (controls.findLast(({ offsetParent }) => offsetParent) ?? find('input', root)).focus();
}
