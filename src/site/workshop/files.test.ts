import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { titleIn } from './drafts.ts';
import { draftFromFiles, zipOf } from './files.ts';
import { fileAt, freeName, pathIn } from './pictures.ts';

const TEXT = '# Café crème\n\nDéplacez le pion, puis relancez le dé à côté du plateau.\n';
const bytesOf = (text) => new TextEncoder().encode(text);
const file = (name, content = TEXT) => new File([content], name);
const zip = (files) =>
  file('game.zip', zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytesOf(text)]))));
const picture = (name) => ({ name, bytes: bytesOf(name) });

function refusalOf(work) {
  return Promise.resolve()
    .then(work)
    .catch((error) => error.reason.code);
}

test.each([
  ['UTF-8 with a mark', `\uFEFF${TEXT}`],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('a page saved as %s opens the same', async (_, saved) => {
  expect(await draftFromFiles([file('Café.MD', saved)])).toEqual({ name: 'Café', text: TEXT, pictures: [] });
});

test('a zipped folder opens without what a Mac leaves in it', async () => {
  const files = { 'pond/pond.md': TEXT, 'pond/img/a.PNG': 'a', '__MACOSX/pond/._pond.md': '', 'pond/.DS_Store': '' };
  expect(await draftFromFiles([zip(files)])).toEqual({
    name: 'pond',
    text: TEXT,
    pictures: [{ name: 'img/a.PNG', bytes: bytesOf('a') }],
  });
});

test.each([
  ['no-page-chosen', [file('a.png'), file('rules.docx')]],
  ['pages-chosen', [file('a.md'), zip({ 'b.txt': TEXT })]],
  ['zip-damaged', [file('game.zip', 'PK and no more')]],
  ['page-refused', [file('a.md', '%PDF-1.7')]],
  ['files-too-large', [file('a.md'), ...Array.from({ length: 1000 }, (_, index) => file(`${index}.png`))]],
])('files are refused with %s', async (code, files) => {
  expect(await refusalOf(() => draftFromFiles(files))).toBe(code);
});

test('a zip puts each picture where its text looks for it, and keeps those that it does not name', async () => {
  const draft = { name: 'a', text: TEXT, pictures: [picture('pond.png'), picture('spare.png')] };
  const blob = zipOf('café.md', draft, new Map([['img/Pond.png', draft.pictures[0]]]));
  expect(unzipSync(new Uint8Array(await blob.arrayBuffer()))).toEqual({
    'café.md': bytesOf(TEXT),
    'img/Pond.png': bytesOf('pond.png'),
    'spare.png': bytesOf('spare.png'),
  });
});

test('a picture that has lost its folder is known by its name, unless two share it', async () => {
  const files = [picture('étang 1.png')];
  const path = pathIn('../img/E%CC%81tang%201.png?raw=1');
  expect(fileAt(path, [path], files)).toBe(files[0]);
  expect(await refusalOf(() => fileAt(path, [path, 'old/étang 1.png'], files))).toBe('picture-ambiguous');
  expect(await refusalOf(() => fileAt('b.png', ['b.png'], files))).toBe('picture-not-added');
  expect(freeName('image.jpg', [picture('Image.JPG'), picture('image-2.jpg')])).toBe('image-3.jpg');
});

test.each([
  ['---\ntitle: "Ready: \\"Go\\""\n---\n# Other', 'Ready: "Go"'],
  ["---\r\nTitle: 'Zoë''s'\r\n---", "Zoë's"],
  ['# **Snap** {#top}\n', 'Snap'],
  ['No title here', 'file'],
])('%j is listed as %s', (text, title) => {
  expect(titleIn({ text, name: 'file' })).toBe(title);
});
