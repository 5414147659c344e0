import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { english } from '../../../tests/support/words.ts';
import { defaultsOf } from '../../options/read.ts';
import { printOptions } from '../../print/options.ts';
import { optionNamed, refusal } from '../../text/message.ts';
import { createForm } from './form.ts';

const formWith = (setup) => createForm(printOptions, defaultsOf(printOptions), { say: english, ...setup });

test('a mistyped field keeps its last good value, and is complained of once typing pauses', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const onEdit = vi.fn();
  const form = formWith({ onEdit });
  form.type('copies', '20');
  form.type('copies', '200');
  expect(form.values.value.copies).toBe(20);
  expect(onEdit).toHaveBeenCalledExactlyOnceWith({ key: 'copies', gesture: true, before: defaultsOf(printOptions) });
  expect([form.mistyped.value, form.problems.value]).toEqual([['copies'], []]);
  vi.runAllTimers();
  expect(form.problems.value).toEqual([
    { key: 'copies', words: 'Copies must be a whole number from 1 to 100, not "200".' },
  ]);
  form.set({ copies: 3 });
  expect([form.typed.value, form.mistyped.value, form.problems.value]).toEqual([{}, [], []]);
});

test('an empty box leaves an automatic option to be worked out', () => {
  const form = formWith();
  form.type('margin', '1 cm');
  expect(form.values.value.margin).toBe(10);
  form.type('margin', ' ');
  expect(form.values.value.margin).toBe(null);
});

test("a refusal is a problem at its option, in the form's words", () => {
  const refused = signal(refusal('print.shop-page-too-large', { option: optionNamed('shop') }, 'shop'));
  const form = formWith({ refusal: refused });
  expect(form.check()).toBe(false);
  expect(form.problems.value).toEqual([
    { key: 'shop', words: expect.stringContaining('leave out “For a print shop”') },
  ]);
  refused.value = undefined;
  expect(form.check()).toBe(true);
});
