/** What the built site must hold for any host and for older phones. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { browserTest, visit } from '../support/browser.ts';

browserTest('GitHub Pages is told to serve _astro/', () => {
  expect(existsSync(join(inject('site'), '.nojekyll'))).toBe(true);
});

const OTHER_PRESETS = {
  'axe-man': ['original', 'quick', 'epic'],
  footsteps: ['quick', 'long'],
  'walk-like-an-egyptian': ['four', 'own-board'],
};

browserTest('every address that the manual gives is there', () => {
  const kits = (stem) =>
    (stem.includes('epic') ? ['kit'] : ['kit', 'one-sheet']).flatMap((kit) => [
      `${stem}-${kit}-a4.pdf`,
      `${stem}-${kit}-letter.pdf`,
    ]);
  const pictures = ['picture.webp', 'picture-720.webp', 'picture-360.webp', 'preview.png'];
  const ofGames = Object.entries(OTHER_PRESETS).flatMap(([id, presets]) =>
    [
      ...['', 'rules/', 'print/', 'print/a4.json', 'print/letter.json', ...pictures, ...kits(id)],
      ...presets.flatMap((preset) => [`${preset}/`, ...kits(`${preset}/${id}-${preset}`)]),
      ...[1, 2, 3, 4, 5].map((number) => `examples/${number}.svg`),
    ].map((path) => `games/${id}/${path}`),
  );
  const all = [
    '/',
    'make/',
    '404.html',
    'sw.js',
    'licences.txt',
    ...pictures,
    'games/here-comes-the-fox/rules/',
    ...ofGames,
  ];
  expect(all.filter((path) => !existsSync(join(inject('site'), path.replace(/\/$/, '/index.html'))))).toEqual([]);
});

browserTest('the footer leads to the licences of what is bundled, and of nothing else', async () => {
  const page = await visit('');
  const address = await page.getByRole('link', { name: 'their own licences' }).getAttribute('href');
  const text = await (await page.request.get(address)).text();
  for (const name of ['pdfkit', 'fontkit', '@svgdotjs/svg.js']) expect(text).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(text).toMatch(/Permission is hereby granted.*SIL OPEN FONT LICENSE/s);
  const noticeOf = (name) => text.split(/^-{80}$/m).find((notice) => notice.trim().startsWith(`${name} `));
  expect(text).toMatch(/Twemoji.*CC BY 4\.0/s);
  expect(noticeOf('@resvg/resvg-wasm')).toContain('its source is at https://github.com/');
  expect(text).not.toMatch(/^sharp \d/m);
});

browserTest('no style needs a colour function that iOS 16 lacks', () => {
  const files = readdirSync(inject('site'), { recursive: true }).filter((name) => /\.(css|html)$/.test(name));
  const styles = files.map((name) => readFileSync(join(inject('site'), name), 'utf8')).join();
  expect(styles).toContain('--page:');
  expect(styles.match(/light-dark\(|\w+\(from /g)).toBeNull();
});

browserTest('no script calls a function that iOS 16 lacks', () => {
  const files = readdirSync(inject('site'), { recursive: true }).filter((name) => name.endsWith('.js'));
  const scripts = files.map((name) => readFileSync(join(inject('site'), name), 'utf8')).join();
  expect(scripts).toContain('new URL(');
  const newer = /\b(URL\.(canP|p)arse|(Object|Map)\.groupBy|Promise\.withResolvers|AbortSignal\.any)\(/g;
  expect(scripts.match(newer)).toBeNull();
});
