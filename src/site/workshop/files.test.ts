import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { titleIn } from './drafts.ts';
import { filesOf, gamesInFiles, zipOf, zipsOf } from './files.ts';
import { fileAt, freeName, pathIn } from './pictures.ts';

const TEXT = '# Café crème\n\nDéplacez le pion, puis relancez le dé à côté du plateau.\n';
const bytesOf = (text) => new TextEncoder().encode(text);
const file = (name, content = TEXT) => new File([content], name);
const zip = (files) =>
  file('game.zip', zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytesOf(text)]))));
const picture = (name) => ({ name, bytes: bytesOf(name) });
const draftFromFiles = async (files) => (await gamesInFiles(files))[0].draft;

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
  expect(await draftFromFiles([file('Café.MD', saved)])).toMatchObject({ name: 'Café', text: TEXT, pictures: [] });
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
  ['workshop.open.no-text', [file('a.png'), file('rules.docx')]],
  ['workshop.open.zip-damaged', [file('game.zip', 'PK and no more')]],
  ['workshop.open.not-text', [file('a.md', '%PDF-1.7')]],
  ['workshop.files-too-large', [file('a.md'), ...Array.from({ length: 1001 }, (_, index) => file(`${index}.png`))]],
])('files are refused with %s', async (code, files) => {
  expect(await refusalOf(() => draftFromFiles(files))).toBe(code);
});

/** As a system writes it that does not mark its names as UTF-8. Each name is given as its bytes, in Latin-1. */
function unmarkedZip(names) {
  const standIns = names.map((name, index) => String(index).repeat(name.length));
  let bytes = Buffer.from(zipSync(Object.fromEntries(standIns.map((name) => [name, bytesOf(TEXT)])))).toString(
    'latin1',
  );
  for (const [index, name] of names.entries()) bytes = bytes.replaceAll(standIns[index], name);
  return file('game.zip', Buffer.from(bytes, 'latin1'));
}

test.each([
  ['a Mac', ['jeu/Caf\xc3\xa9.md', 'jeu/Bru\xcc\x88cke.png']],
  ['Windows', ['jeu/Caf\x82.md', 'jeu/Br\x81cke.png']],
  ['PowerShell', ['jeu\\Caf\x82.md', 'jeu\\Br\x81cke.png']],
])('a zip made by %s keeps the accents in its names', async (_, names) => {
  const { name, pictures } = await draftFromFiles([unmarkedZip(names)]);
  expect([name, pictures[0].name]).toEqual(['Café', 'Brücke.png']);
});

test('a file that is not Unicode says what it was taken for', async () => {
  expect((await draftFromFiles([file('a.md', Buffer.from(TEXT, 'latin1'))])).guessedEncoding).toMatch(/1252|8859/);
  expect((await draftFromFiles([file('a.md', Buffer.from(TEXT, 'utf16le'))])).guessedEncoding).toBeUndefined();
});

test('of several texts, each has the pictures that are in no other’s folder, and a bad one spoils no other', async () => {
  const files = {
    'a/a.md': TEXT,
    'a/a.jfif': 'a',
    'b/b.md': TEXT,
    'b/b.png': 'b',
    'art/c.png': 'c',
    'b/x.txt': '%PDF-',
  };
  const found = await gamesInFiles([zip(files)]);
  expect(
    found.map(({ path, draft, problem }) => [path, draft?.pictures.map(({ name }) => name) ?? problem.code]),
  ).toEqual([
    ['a/a.md', ['a.jfif', 'art/c.png']],
    ['b/b.md', ['b.png', 'art/c.png']],
    ['b/x.txt', 'workshop.open.not-text'],
  ]);
});

test('games of one name are saved together, and open again each with its own pictures', async () => {
  const drafts = ['un', 'deux', 'trois'].map((text) => ({ name: 'café', text, pictures: [picture(`${text}.png`)] }));
  const zips = zipsOf(drafts.map((draft) => ({ name: 'café', files: filesOf('café.md', draft, new Map()) })));
  expect(zips).toHaveLength(1);
  expect((await gamesInFiles([file('all.zip', zips[0])])).map(({ draft }) => draft)).toEqual(drafts);
});

test('a zip puts each picture where its text looks for it, and keeps those that it does not name', async () => {
  const draft = { name: 'a', text: TEXT, pictures: [picture('pond.png'), picture('spare.png')] };
  const blob = zipOf(filesOf('café.md', draft, new Map([['img/Pond.png', draft.pictures[0]]])));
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
  expect(await refusalOf(() => fileAt(path, [path, 'old/étang 1.png'], files))).toBe('workshop.picture.ambiguous');
  expect(await refusalOf(() => fileAt('b.png', ['b.png'], files))).toBe('workshop.picture.not-added');
  expect(freeName('image.jpg', [picture('Image.JPG'), picture('image-2.jpg')])).toBe('image-3.jpg');
});

test.each([
  ['---\ntitle: "Ready: \\"Go\\""\n---\n# Other', 'Ready: "Go"'],
  ["---\r\nTitle: 'Zoë''s'\r\n---", "Zoë's"],
  ['# **Snap** {#top}\n', 'Snap'],
  ['<h1 align="center">\n  <img src="a.png"> Acorn Toss\n</h1>', 'Acorn Toss'],
  ['Snap à deux\n====\n', 'Snap à deux'],
  ['No title here', 'file'],
])('%j is listed as %s', (text, title) => {
  expect(titleIn({ text, name: 'file' })).toBe(title);
});
