/** Where lines and columns break, and how marks stand, in what the built program prints. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';
import { placedTexts } from './support/pdf.ts';

async function print(markdown, ...args) {
  const file = join(scratchFolder(), 'page.md');
  writeFileSync(file, markdown);
  const { bytes, stderr } = kitpress(['print', file, ...args, '--paper', 'a4', '-o', '-']);
  const texts = await placedTexts(bytes);
  return { texts, stderr, find: (words) => texts.find(({ text }) => text.includes(words)) };
}

const columnOf = ({ sheet, x }) => `${sheet} ${x > 290 ? 'right' : 'left'}`;
const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('');

test('a label stays in the column of the list that it opens, wherever it falls', async () => {
  const labels = ['**Jetons N**', '*Jetons N*', 'Jetons N'];
  const part = (index) =>
    `${'Un mot.\n\n'.repeat(1 + (index % 4))}${labels[index % 3].replace('N', `${index}a`)}\n\n- Pièce ${index}a\\\n${'et\\\n'.repeat(9)}fin\n\n`;
  const { find } = await print(`# Boîte\n\n${numbered(40, part)}`);
  for (let index = 0; index < 40; index++)
    expect(columnOf(find(`Jetons ${index}a`))).toBe(columnOf(find(`Pièce ${index}a`)));
});

test('no column holds only a rule', async () => {
  const wide = `|A|B|C|D|\n|-|-|-|-|\n|${'Chacun passe deux cartes à gauche|'.repeat(4)}\n\n`;
  const { find } = await print(
    `# Compte\n\n## Jeu\n\n${wide}---\n\n## Écus\n\n|Écu|Vaut|\n|-|-|\n${'|or|3|\n'.repeat(11)}\n## Fin\n\n${wide}`,
  );
  expect(columnOf(find('Écus'))).toBe('1 left');
});

test('a list’s marker shares a line with a heading or a list that opens its item', async () => {
  const { find } = await print('# Moulin\n\n## Début\n\n7. ### Blé\n   Trois.\n8. 41. Épeautre\n');
  expect(find('7.').y).toBeCloseTo(find('Blé').y, -0.5);
  expect(find('8.').y).toBeCloseTo(find('Épeautre').y);
});

test('a mark that is set apart never opens a line, nor a quotation mark ends one', async () => {
  const line = (count) => `Il faut ${'y '.repeat(count)}lancer « sa » bille : dans le rond ! Qui ? Toi ; vite\n\n`;
  const { texts } = await print(`# Billes\n\n${numbered(30, line)}`);
  expect(texts.filter(({ text }) => text.includes('Il faut'))).toHaveLength(30);
  expect(texts.filter(({ text }) => /^[!?:;»]|«$/.test(text))).toEqual([]);
});

test('brackets from other keyboards print as their look-alikes', async () => {
  const { texts, stderr } = await print(
    '# Noms\n\nÉcris \u2329un\u232a \u3008deux\u3009 《trois》 【quatre】、 fin。\n',
  );
  expect(texts.map(({ text }) => text.replaceAll(' ', '')).join('')).toContain('⟨un⟩⟨deux⟩⟪trois⟫[quatre],fin.');
  expect(stderr).not.toContain('lack');
});

test('a dot over a digit stands clear of it, and one over a short letter lower', async () => {
  const folder = scratchFolder();
  const [file, svg] = [join(folder, 'page.md'), join(folder, 'page.svg')];
  writeFileSync(file, '# Tiers\n\n0,3\u0307 et q\u0307\n');
  kitpress(['print', file, '-o', svg]);
  const baselineOf = (words) =>
    [
      ...readFileSync(svg, 'utf8').matchAll(
        new RegExp(`<text[^>]* y="([\\d.]+)"[^>]*>(?:<tspan[^>]*>)?${words}<`, 'g'),
      ),
    ].map(([, y]) => +y);
  const [high, low] = baselineOf('\u0307');
  // A fifth of the type's size, which takes it from a short letter's height to a digit's.
  expect(low - high).toBeCloseTo(0.8, 1);
});
