/** Every game and preset against every paper, and against every change of one option. */
import { describe, expect, test } from 'vitest';
import { gameOptions } from '../src/games/game.ts';
import { games } from '../src/games/index.ts';
import { partsOf } from '../src/kit/order.ts';
import { printOptions } from '../src/print/options.ts';
import { OWN_WORDS, sheetsFor } from './support/kits.ts';

const LENGTHS = [0, 5, 10, 15, 20, 30, 45, 57.15, 60, 65, 80].map(String);

/** An option's ends and a few values between. */
function textsFor(key, { control, parse }) {
  if (control.kind === 'switch') return ['yes'];
  if (control.kind === 'choice') return control.choices.map(({ value }) => value);
  const { min, max } = control;
  const texts = control.kind === 'integer' ? [min, min + 2, (min + max) >> 1, max].map(String) : LENGTHS;
  // A wider margin leaves less than the 80 mm that any sheet needs, and nothing could give way for it.
  return texts.filter((text) => 'value' in parse(text) && !(key === 'margin' && text > 65));
}

describe.each(games)('$id', (game) => {
  const starts = [{}, ...game.presets.map(({ id }) => ({ preset: id }))];

  test.each(starts)('from %o, no change of one option is refused on A4 or Letter', async (start) => {
    // A tournament is never one change, since it needs its players too.
    const { paper: _paper, title: _title, names: _names, tournament: _tournament, ...printing } = printOptions;
    const others = { ...gameOptions(game), ...printing };
    const refused = [];
    for (const paper of ['a4', 'letter']) {
      for (const [key, option] of Object.entries(others)) {
        for (const text of textsFor(key, option)) {
          const sheets = await sheetsFor(game.id, [], { ...start, paper, [key]: text });
          if (typeof sheets === 'string') refused.push(`${key} ${text} on ${paper}: ${sheets}`);
        }
      }
    }
    // Epic is too long for one sheet, and a game's rules never give way.
    const tooLong = ['a4', 'letter'].map((paper) => `kit one-sheet on ${paper}: kit.one-sheet-too-small`);
    expect(refused).toEqual(start.preset === 'epic' ? tooLong : []);
  });

  test.each(['a4', 'letter', 'a5', 'a3', 'legal', 'tabloid', '120x150mm'])(
    'on %s, titles and names change no part’s sheet count',
    async (paper) => {
      for (const start of [...starts.slice(1), { largePrint: true }]) {
        for (const { id } of partsOf(game)) {
          const plain = await sheetsFor(game.id, [id], { ...start, paper });
          for (const words of OWN_WORDS) {
            expect(
              await sheetsFor(game.id, [id], { ...start, paper, ...words }),
              `${id} ${JSON.stringify(start)}`,
            ).toBe(plain);
          }
        }
      }
    },
  );
});
