import { expect, test } from 'vitest';
import { contextFor, textFaults, textsOf } from '../../tests/support/drawings.ts';
import { counterStrips, seatCounters } from './counters.ts';

test.each(['Mohammed', 'Christabella', 'W'.repeat(12), 'Щ'.repeat(12), 'Mary-Jane Wu'])(
  '%s is whole on a counter',
  (name) => {
    const context = contextFor({ names: [name] });
    const [strip] = counterStrips(seatCounters(1, context), 100, context);
    const printed = textsOf(strip).map(({ text }) => text);
    expect(printed.join('').replaceAll(' ', '')).toBe(name.replaceAll(' ', ''));
    expect([context.warnings, textFaults(strip, { smallest: 7 })]).toEqual([[], []]);
  },
);
