import type { Option } from '../../options/declare.ts';

/** Few enough values to show them all as buttons. */
export const FEW_STOPS = 8;

/** Every value up to 100 and then ever rounder ones, so that most of a slider serves the values that people want. */
function strideAt(value: number): number {
  if (value < 100) return 1;
  const power = 10 ** Math.floor(Math.log10(value));
  return power * (value < 2 * power ? 0.1 : value < 5 * power ? 0.25 : 0.5);
}

/** The values that a whole-number option's slider stops at. Other options have none. */
export function stopsOf({ control, parse }: Option<unknown>): number[] {
  if (control.kind !== 'integer') return [];
  const stops: number[] = [];
  for (let value = control.min; value < control.max; value += strideAt(value)) stops.push(value);
  return [...stops, control.max].filter((value) => 'value' in parse(String(value)));
}

/** The next allowed value up (1) or down (-1), if there is one. */
export function neighbourOf({ control, parse }: Option<unknown>, value: number, direction: number): number | undefined {
  if (control.kind !== 'integer') return undefined;
  if (!(value >= control.min && value <= control.max)) return value > control.max ? control.max : control.min;
  const from = direction > 0 ? Math.floor(value) : Math.ceil(value);
  return [from + direction, from + 2 * direction].find((next) => 'value' in parse(String(next)));
}
