import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';
import { OWN_PAGE } from './support/pages.ts';
import { openPdf, pagePixels, pageTexts } from './support/pdf.ts';

/** Prints the first of the files. */
function print(files, ...flags) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const [file] = Object.keys(files);
  return {
    ...kitpress(['print', file, ...flags, '-o', '-'], { cwd }),
    check: () => kitpress(['check', file], { cwd }),
  };
}

const textOf = async ({ bytes }) => (await pageTexts(bytes)).flat().join('\n');

test('a file with neither front matter nor a heading prints under its own name, with its code in whole words', async () => {
  const printed = print({ 'Żabi staw.md': 'Hop, and the first across wins. ⚀ 🐸\n\n    score = constructor + flies' });
  expect(printed.stderr).toBe('Żabi staw: 1 sheet of A4.\n');
  expect(await textOf(printed)).toMatch(/^Żabi staw\n.*⚀.*🐸.*score\s=\sconstructor\s\+\sflies/s);
  expect(await textOf(printed)).not.toMatch(/undefined|Game by/);
});

test('a script that cannot be set is refused by name and line, and fails the check', () => {
  const { status, stderr, check } = print({ 'a.md': OWN_PAGE.replace('Reach', 'Fine,\nbut 雪 is not.') });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^"a.md", line 16: "雪" \(U\+96EA\) is in the Chinese or Japanese script/),
  ]);
  expect(check()).toMatchObject({ status: 1, stdout: expect.stringContaining('a.md:16:5: error character-missing') });
});

test('links are live and in ASCII, and each heading is a bookmark that opens its sheet', async () => {
  const text =
    '# Frogs\n\n[Win](#żółw), [errata](<https://żaba.example/a b?é>)\n\n## Goal\n\n### Aim\n\nGo.\n\n\\newpage\n\n## Żółw\n\nWin.';
  const pdf = await openPdf(print({ 'a.md': text }).bytes);
  const sheetOf = async (dest) =>
    pdf.getPageIndex((typeof dest === 'string' ? await pdf.getDestination(dest) : dest)[0]);
  const [inner, outer] = await (await pdf.getPage(1)).getAnnotations();
  expect([await sheetOf(inner.dest), outer.unsafeUrl]).toEqual([1, 'https://xn--aba-22a.example/a%20b?%C3%A9']);
  const [{ items }] = await pdf.getOutline();
  expect(items.map(({ title, items: below }) => [title, below.length])).toEqual([
    ['Goal', 1],
    ['Żółw', 0],
  ]);
  expect(await sheetOf(items[1].dest)).toBe(1);
});

test('a language sets that of the PDF, and of all the words that we add', async () => {
  const printed = print({
    'a.md':
      '---\ntitle: Teich\nlanguage: de\ndesigner: Ana\nplayers: 2\nage: 6\n---\n> [!TIP]\n> Hüpf.\n\n![Teich](weg.png)',
  });
  expect((await (await openPdf(printed.bytes)).getMetadata()).info.Language).toBe('de');
  const text = await textOf(printed);
  for (const words of [
    'Personen',
    'Alter',
    'Tipp',
    '[Bild: Teich]',
    'Spielregeln · Blatt 1 von 1',
    'Ein Spiel von Ana',
  ])
    expect(text).toContain(words);
});

test('pictures of every format reach the paper, from where their editors keep them', async () => {
  const patch = (background) => sharp({ create: { width: 96, height: 96, channels: 3, background } });
  const embedded = (await patch('#00ffff').png().toBuffer()).toString('base64');
  const { bytes, stderr } = print(
    {
      'site/content/a.md': `![a](a.png)\n\n![[b.gif]]\n\n![c](/c.webp)\n\n<img src="d.svg">\n\n![][e]\n\nWin.\n\n[e]: <data:image/png;base64,${embedded}>`,
      'site/content/a.png': await patch('#ff0000').png({ colours: 2, progressive: true }).toBuffer(),
      'site/content/attachments/b.gif': await patch('#00ff00').gif().toBuffer(),
      'site/static/c.webp': await patch('#0000ff').webp({ lossless: true }).toBuffer(),
      'site/content/d.svg':
        '<svg xmlns="http://www.w3.org/2000/svg" width="1in" height="1in"><path d="M0 0h96v96H0z" fill="#f0f"/></svg>',
    },
    '--root',
    'site',
  );
  expect(stderr).toBe('a: 1 sheet of A4.\n');
  const [{ data }] = await pagePixels(bytes, 1);
  const colours = Buffer.from(data).toString('hex').match(/.{8}/g);
  // Each is an inch square, and a pixel is a millimetre.
  for (const colour of ['ff0000', '00ff00', '0000ff', 'ff00ff', '00ffff']) {
    expect(Math.sqrt(colours.filter((each) => each === `${colour}ff`).length) / 25.4).toBeCloseTo(1, 0.8);
  }
});
