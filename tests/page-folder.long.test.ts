import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { checkPage, makePdf } from '../lib/library.js';
import { loadPage } from '../src/node/pages.ts';
import { attachmentsOf } from '../src/site/content/attachments.ts';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pagePixels } from './support/pdf.ts';

const hasPicture = (bytes) => Buffer.from(bytes).includes('/Subtype /Image');

/** A page's folder, beside one whose name begins the same way and which holds a red scan. */
async function folders(markdown) {
  const top = scratchFolder();
  const [cwd, other] = [join(top, 'gra'), join(top, 'gra-prywatna')];
  for (const folder of [cwd, other]) mkdirSync(folder);
  const scan = join(other, 'skan-ż.png');
  await sharp({ create: { width: 40, height: 40, channels: 3, background: 'red' } }).toFile(scan);
  writeFileSync(join(other, 'notes.txt'), 'Private');
  symlinkSync(scan, join(cwd, 'link.png'));
  symlinkSync(other, join(cwd, 'art'));
  const file = join(cwd, 'rules.md');
  writeFileSync(file, markdown(scan));
  return { top, cwd, file, scan };
}

const showing = (src) => (scan) => `# G\n\nThe first wins. <img src="${src ?? scan}" width="1" alt="dot">\n`;

test.each([
  ['a path upwards', '../gra-prywatna/skan-ż.png'],
  ['an encoded path', '%2e%2e/gra-prywatna/skan-ż.png'],
  ['an absolute path', undefined],
  ['a path from a site’s top', '/gra-prywatna/skan-ż.png'],
  ['a linked file', 'link.png'],
  ['a linked folder', 'art/skan-ż.png'],
  ['a bare name', 'skan-ż.png'],
])('a picture is not read by %s, unless --root allows it', async (_way, src) => {
  const { cwd } = await folders(showing(src));
  const refused = kitpress(['print', 'rules.md', '-o', '-'], { cwd });
  expect([refused.status, hasPicture(refused.bytes)]).toEqual([0, false]);
  expect(refused.stderr).toMatch(/outside the page's folder.*--root/);
  const allowed = kitpress(['print', 'rules.md', '--root', '..', '-o', '-'], { cwd });
  expect([hasPicture(allowed.bytes), /outside/.test(allowed.stderr)]).toEqual([true, false]);
});

test('a board’s own picture is held to the folder too', async () => {
  const { cwd } = await folders(() => '---\ntitle: G\nrace:\n  picture: link.png\n---\n');
  const { bytes, stderr } = kitpress(['print', 'rules.md', 'board', '-o', '-'], { cwd });
  expect([hasPicture(bytes), stderr]).toEqual([false, expect.stringMatching(/Line 4 .*--root/)]);
});

test('check and the library warn of it, and take a root', async () => {
  const { top, cwd, file } = await folders(showing('link.png'));
  const broken = ({ faults }) => faults.filter(({ code }) => code === 'image-broken');
  expect(kitpress(['check', 'rules.md'], { cwd }).stdout).toMatch(/warning image-broken.*--root/);
  expect(kitpress(['check', 'rules.md', '--root', top], { cwd }).stdout).not.toContain('image-broken');
  expect(kitpress(['check', 'rules.md', '--root', 'nowhere'], { cwd })).toMatchObject({ status: 2 });
  expect(broken(await checkPage(file))).toHaveLength(1);
  expect(broken(await checkPage(file, undefined, { root: top }))).toEqual([]);
  expect(hasPicture((await makePdf(file)).bytes)).toBe(false);
  expect(hasPicture((await makePdf(file, { root: top })).bytes)).toBe(true);
});

test('the site publishes nothing from outside the folder', async () => {
  const { top, file } = await folders(() => '# G\n\n![A](link.png) [B](art/skan-ż.png) [C](art/notes.txt)\n');
  expect((await attachmentsOf(await loadPage(file))).files).toEqual({});
  expect(Object.keys((await attachmentsOf(await loadPage(file, top))).files)).toHaveLength(3);
});

test('an SVG draws no file that it names', async () => {
  const { cwd, scan } = await folders(() => '# G\n\n![A](a.svg)\n');
  const images = [scan, `file://${scan}`, 'link.png'].map((href) => `<image href="${href}" width="99" height="99"/>`);
  writeFileSync(
    join(cwd, 'a.svg'),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">${images.join('')}</svg>`,
  );
  const { bytes, stderr } = kitpress(['print', 'rules.md', '-o', '-'], { cwd });
  const [{ data }] = await pagePixels(bytes);
  expect(data.some((red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 20)).toBe(false);
  expect(stderr).toContain('another file');
});
