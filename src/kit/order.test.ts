import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyOrder, orderFor } from '../../tests/support/kits.ts';
import { runs } from '../../tests/support/seed.ts';
import { splitArguments } from '../cli/command.ts';
import { gameOptions } from '../games/game.ts';
import { games } from '../games/index.ts';
import { readOptions } from '../options/read.ts';
import { printOptions } from '../print/options.ts';
import { flagName } from '../text/wording.ts';
import { addressOf, commandOf, fileNameOf, queryOf } from './order.ts';

const declaredFor = (game) => ({ ...gameOptions(game), ...printOptions });

test('a preset is spelt out, and the paper is always named', async () => {
  const order = await orderFor('axe-man', ['board'], { preset: 'original' });
  expect(commandOf(order)).toBe('kitpress print axe-man board --length 12 --paper a4');
  expect(queryOf(order)).toBe('length=12&paper=a4&parts=board');
  expect(fileNameOf(order, 'pdf')).toBe('axe-man-board-a4.pdf');
});

test.each([
  [{ preset: 'original', names: 'Zoë', title: 'Ours', ink: 'grey' }, 'length=12'],
  [{ players: 2, space: '1in' }, 'players=2&space=25.4mm'],
  [{}, 'length=30'],
])('the printed link for %o leads to the rules with ?%s', async (settings, query) => {
  const order = { ...(await orderFor('axe-man', ['rules'], settings)), site: 'https://example.org/kits/' };
  expect(addressOf(order)).toBe(`https://example.org/kits/games/axe-man/rules/?${query}`);
});

test('a link gives back the order that made it, but for its names', () => {
  fc.assert(
    fc.property(anyOrder(), (order) => {
      const query = new URLSearchParams(queryOf(order));
      query.delete('parts');
      expect(readOptions(declaredFor(order.game), query)).toMatchObject({
        values: { ...order.options, ...order.print, names: [] },
        problems: [],
      });
    }),
  );
});

test('any query gives values and problems, never a crash', () => {
  const declared = declaredFor(games[0]);
  const key = fc.oneof(fc.constantFrom('__proto__', ...Object.keys(declared).map(flagName)), fc.string());
  const pair = fc
    .tuple(key, fc.oneof(fc.string({ unit: 'binary' }), fc.nat(99).map(String)))
    .map((each) => each.join('='));
  fc.assert(
    fc.property(fc.array(pair), (pairs) => {
      const { values } = readOptions(declared, new URLSearchParams(pairs.join('&')));
      expect(Object.keys(values)).toEqual(Object.keys(declared));
      for (const [name, option] of Object.entries(declared)) {
        expect(option.parse(option.format(values[name]))).toEqual({ value: values[name] });
      }
    }),
    runs(300),
  );
});

test
  .skipIf(process.platform === 'win32')
  .each(['Ann & <Bob>', 'It\'s "$(echo x)" `id` \\ !', '--shop', '-o', '*; ls #', '~'])(
  'the title %s comes through a shell as text',
  async (title) => {
    const command = commandOf(await orderFor('footsteps', [], { title }));
    const heard = String(execFileSync('sh', ['-c', command.replace('kitpress print', "printf '%s\\n'")]));
    expect(splitArguments(heard.trimEnd().split('\n'), [])).toEqual({
      words: ['footsteps'],
      entries: [
        ['paper', 'a4'],
        ['title', title],
      ],
    });
  },
);
