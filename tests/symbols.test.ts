import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pageTexts } from './support/pdf.ts';

const fontsOf = (bytes) => String(bytes).match(/(?<=\/FontName \/[A-Z]{6}\+)[A-Za-z]+/g);

test.each([
  ['colour', []],
  ['saver', ['NotoEmoji']],
])(
  'in %s ink, a title and names keep their symbols and emoji, whose fonts are embedded only then',
  async (ink, emojiFonts) => {
    const order = ['print', 'axe-man', 'pieces', 'rules', '--ink', ink, '-o', '-'];
    const { status, bytes } = kitpress([...order, '--title', 'Night ★ 🎲', '--names', 'Ada ♞,🧙‍♀️ Bo,🇵🇱']);
    expect(status).toBe(0);
    const text = (await pageTexts(bytes))
      .flat()
      .join('')
      .replace(/\s|\u200d|\ufe0f/g, '');
    for (const words of ['Night★🎲', 'Ada♞', '🧙♀Bo', '🇵🇱']) expect(text).toContain(words);
    expect(new Set(fontsOf(bytes))).toEqual(new Set(['FiraSans', 'Alegreya', 'DejaVuSans', ...emojiFonts]));
    expect(new Set(fontsOf(kitpress(order).bytes))).toEqual(new Set(['FiraSans', 'Alegreya']));
  },
);

test('an SVG file has the outline of each symbol', () => {
  const cwd = scratchFolder();
  const outlines = (names) => {
    kitpress(['print', 'axe-man', 'pieces', '--names', names, '--ink', 'saver', '-o', 'a.svg'], { cwd });
    return new Set(readFileSync(join(cwd, 'a.svg'), 'utf8').match(/(?<=<path id="\w+" d=")[^"]+/g)).size;
  };
  expect(outlines('A♞🎲') - outlines('A')).toBe(2);
});
