/** The workshop never loses work, and never claims what did not happen. */
import { unzipSync, zipSync } from 'fflate';
import { expect } from 'vitest';
import { accessibilityFaults, browserTest, download, sidewaysScroll } from '../support/browser.ts';
import { VERSION_1 } from '../support/workshop.ts';
import { box, button, radio, settled } from './studio-page.ts';
import {
  choose,
  file,
  fileOf,
  linkOf,
  myGames,
  opened,
  PHONE_390,
  POND,
  pane,
  pictureShows,
  printedText,
  saved,
  starter,
  verdictOf,
  workshop,
} from './workshop-page.ts';

const dialogue = (page) => page.getByRole('dialog');
const toMyGames = (page) => page.getByRole('link', { name: 'My games' }).click();

/** My games, holding a page of rules under each of these titles. */
async function holding(titles, options = {}) {
  const page = await workshop('', options);
  await choose(page, ...titles.map((title, index) => file(`${index}.md`, `# ${title}\n\nRègle ${index}.\n`)));
  await page.getByRole('button', { name: /^Add (all|both)/ }).click();
  await page
    .locator('.drafts li')
    .nth(titles.length - 1)
    .waitFor();
  return page;
}

browserTest('a game that is wiped and reloaded at once comes back from its earlier versions', async () => {
  const page = await opened(VERSION_1.text, PHONE_390);
  await saved(page);
  await pane(page, 'Text');
  await page.locator('.cm-content').press('Control+a');
  await page.keyboard.press('Delete');
  await page.reload();
  await button(page, 'Bring back an earlier version').click();
  expect(await dialogue(page).getByRole('listitem').innerText()).toMatch(/\d:\d\d:\d\d.*Zoë’s Duck Race/s);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('button', { name: /^Restore the version/ }).click();
  await dialogue(page).waitFor({ state: 'detached' });
  expect(String((await fileOf(page)).bytes)).toBe(VERSION_1.text);
  expect(await sidewaysScroll(page)).toBe(0);
});

browserTest(
  'the browser is asked to keep games only by a button that explains it, and its answer is told',
  async () => {
    const page = await workshop();
    await page.addInitScript(() => {
      const answers = [false, true];
      window.asked = 0;
      navigator.storage.persist = async () => answers[window.asked++];
    });
    await page.goto('make/?start=blank');
    await box(page, 'Title').fill('Précieux');
    await saved(page);
    await page.getByText('Browsers can erase games.').waitFor();
    expect(await page.evaluate('window.asked')).toBe(0);
    await button(page, 'Keep them safe').click();
    await button(page, 'Ask it to keep my games').click();
    await page.getByText('The browser would not promise.').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Ask it to keep my games').click();
    await page.getByText('The browser has promised').waitFor();
    expect(await page.getByText('Browsers can erase games.').count()).toBe(0);
  },
);

browserTest('all my games are saved as one zip, which opens again in another browser', async () => {
  const page = await holding(['Étang', 'Étang']);
  await choose(page, file('pont.md', '# Pont\n\n![Le pont](img/pont.png)\n'), file('pont.png', POND));
  await saved(page);
  await toMyGames(page);
  const { name, bytes } = await download(button(page, 'Save all my games'));
  expect(Object.keys(unzipSync(bytes)).sort()).toEqual([
    'pont/img/pont.png',
    'pont/pont.md',
    'étang-2/étang.md',
    'étang/étang.md',
  ]);

  const other = await workshop();
  await choose(other, file(name, bytes));
  await button(other, 'Add all 3 to My games').click();
  await other.getByText('3 games were added.').waitFor();
  await button(other, 'Add all 3 to My games').click();
  await other.getByText('No game was added. 3 were in My games already.').waitFor();
  expect(await myGames(other)).toEqual(['Pont', 'Étang', 'Étang']);
  await other.getByRole('link', { name: /^Pont/ }).click();
  await pictureShows(await settled(other));
});

browserTest('a zip with several texts asks which, and a link to a file beside it is no error', async () => {
  const page = await workshop();
  const texts = {
    'LICENSE.txt': 'Free to all.',
    'README.md': '<h1>Käse</h1>\n\n## Playing\n\nThrow.\n\n## Winning\n\nThe first home wins. [MIT](LICENSE)\n',
  };
  const zip = zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)])));
  await choose(page, file('game.zip', zip));
  await button(page, 'Open README.md').click();
  await page.getByRole('heading', { level: 1, name: 'Käse' }).waitFor();
  expect(await verdictOf(page)).not.toContain('error');
});

browserTest.each([
  ['a Mac', Buffer.from('Règles'.normalize('NFD')).toString('latin1')],
  ['Windows', 'R\x8Agles'],
])('a zip from %s, which does not say how its names are spelt, opens whole', async (_, name) => {
  const standIn = '@'.repeat(name.length);
  const zip = zipSync({ [`${standIn}.md`]: Buffer.from('![Étang](Règles.png)\n'), [`${standIn}.png`]: POND });
  const page = await workshop();
  await choose(
    page,
    file('a.zip', Buffer.from(Buffer.from(zip).toString('latin1').replaceAll(standIn, name), 'latin1')),
  );
  await page.getByRole('heading', { level: 1, name: 'Règles' }).waitFor();
  await pictureShows(page);
});

browserTest('a double click on a bin deletes one game', async () => {
  const page = await holding(['Un', 'Deux', 'Trois'], PHONE_390);
  await button(page, 'Delete Un').dblclick({ delay: 120 });
  await button(page, 'Undo: Un').waitFor();
  // A finger's second tap may not count as part of a double click.
  const { x, y } = await button(page, 'Delete Deux').boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await button(page, 'Undo: Deux').waitFor();
  await page.touchscreen.tap(x + 20, y + 20);
  expect(await myGames(page)).toEqual(['Trois']);
});

browserTest('print choices survive a reload, of a starter and of the draft that it becomes', async () => {
  const page = await starter('blank');
  const forClass = page.getByRole('checkbox', { name: 'For a class or club' });
  await pane(page, 'Print');
  await radio(page, 'One sheet').first().check();
  await forClass.check();
  for (const title of ['', 'Été']) {
    if (title) {
      await pane(page, 'Design');
      await box(page, 'Title').fill(title);
      await saved(page);
    }
    await page.reload();
    await pane(await settled(page), 'Print');
    expect([await radio(page, 'One sheet').first().isChecked(), await forClass.isChecked()]).toEqual([true, true]);
  }
});

browserTest('the ink that another game left behind is named beside Download', async () => {
  const page = await starter('blank');
  const contents = async () => (await settled(page)).locator('.total .hint').textContent();
  expect(await contents()).toBe('The whole kit');
  await pane(page, 'Print');
  await radio(page, 'Ink saver').check();
  await page.goto('make/?start=goose');
  expect(await contents()).toBe('The whole kit, in ink saver');
});

browserTest('the two drafts that a clash leaves are told apart', async () => {
  const first = await opened(VERSION_1.text);
  await saved(first);
  const asleep = await first.context().newPage();
  await asleep.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
  await asleep.goto(first.url());
  await box(asleep, 'Made by').waitFor();
  await box(first, 'Made by').fill('Zoë');
  await saved(first);
  await box(asleep, 'Made by').fill('Noé');
  await asleep.getByText('this tab’s is now Copy 2').waitFor();
  await toMyGames(first);
  await first.waitForSelector('.drafts');
  expect(await first.locator('.drafts a').allInnerTexts()).toEqual([
    expect.stringMatching(/Copy 2.*two tabs.*Noé/s),
    expect.stringMatching(/^(?!.*Copy).*has “designer: Zoë”/s),
  ]);
});

browserTest('a game that is erased in another tab is no longer called saved, and can be kept', async () => {
  const page = await opened(VERSION_1.text);
  await saved(page);
  const list = await page.context().newPage();
  list.on('dialog', (question) => question.accept());
  await list.goto('make/');
  await button(list, 'Delete Zoë’s Duck Race').click();
  await page.getByText('This game has been deleted').waitFor();
  await list.getByText('1 deleted game').click();
  await button(list, 'Erase Zoë’s Duck Race').click();
  await list.locator('.my-games').waitFor({ state: 'detached' });
  expect(await page.locator('#saving').textContent()).toBe('Deleted');
  await button(page, 'Keep it').click();
  await saved(page);
  await list.getByRole('link', { name: /^Zoë’s Duck Race/ }).waitFor();
});

browserTest.each([
  ['SecurityError', 'not letting Kitpress store'],
  ['UnknownError', 'storage has failed (UnknownError)'],
  ['VersionError', 'A newer Kitpress'],
])('a draft that storage fails to give with %s is not called missing', async (error, words) => {
  const page = await workshop();
  await page.addInitScript(`IDBFactory.prototype.open = () => { throw new DOMException('', '${error}'); }`);
  await page.goto('make/?game=k3v9x0');
  expect(await page.getByText('it may still be here').textContent()).toContain(words);
});

browserTest('Back leaves Try it and not the editor, and closing Try it leaves no step behind', async () => {
  const page = await opened(VERSION_1.text);
  await box(page, 'Title').fill('Encore');
  const step = await page.evaluate('navigation.currentEntry.index');
  for (const leave of [() => page.goBack(), () => button(page, 'Back to the workshop').click()]) {
    await button(page, 'Try it').click();
    await dialogue(page).waitFor();
    await leave();
    await dialogue(page).waitFor({ state: 'detached' });
    await expect.poll(() => page.evaluate('navigation.currentEntry.index')).toBe(step);
  }
  // The page has not been loaded again, or there would be nothing to undo.
  await button(page, 'Undo').click();
  expect(await box(page, 'Title').inputValue()).toBe('Zoë’s Duck Race');
  await page.goBack();
  await page.waitForSelector('#start');
});

browserTest('a starter opens without loading the page again, at an address that Back leaves', async () => {
  const page = await workshop();
  await page.locator('.other-ways:not([inert])').waitFor();
  const loadedAt = await page.evaluate('performance.timeOrigin');
  await page.locator('[href$="?start=blank"]').click();
  await page.waitForSelector('.art svg text');
  expect(await page.evaluate('[location.search, performance.timeOrigin]')).toEqual(['?start=blank', loadedAt]);
  await page.goBack();
  await page.waitForSelector('#start');
});

browserTest('a link has the answers and conditions, and none of the private comments', async () => {
  const page = await opened(`${VERSION_1.text}\n<!-- Noé triche -->\n\n## Tips <!-- if web -->\n\nGo. %%Secret%%\n`);
  const { hash } = await linkOf(page);
  await page.getByText('Its answers go with it').waitFor();
  const visitor = await workshop(hash);
  await button(visitor, 'Make a copy').click();
  expect(String((await fileOf(visitor)).bytes)).toBe(`${VERSION_1.text}\n\n\n## Tips <!-- if web -->\n\nGo. \n`);
});

browserTest('a game made from the Goose has none of its prose or credit', async () => {
  const page = await starter('goose');
  await box(page, 'Title').fill('Zoë’s Dash');
  await page.getByText('When you throw from Start, 3+6 goes to space 26').waitFor();
  await button(page, 'Remove the special first throws').click();
  expect(await printedText(page)).not.toMatch(/traditional|Dutch|rescue|keep out of|3\+6/i);
});

browserTest.each([
  [true, 'false'],
  [false, 'true'],
])('where iOS is %s, the editor’s spellcheck is %s', async (isIos, spellcheck) => {
  const page = await workshop();
  if (isIos) await page.addInitScript(() => (CSS.supports = (name) => name === '-webkit-touch-callout'));
  await page.goto('make/?start=blank-rules');
  expect(await page.locator('.cm-content').getAttribute('spellcheck')).toBe(spellcheck);
});

browserTest('a game is duplicated, and the copy’s playtest is set beside the original’s', async () => {
  const page = await opened(VERSION_1.text, PHONE_390);
  await saved(page);
  await toMyGames(page);
  await button(page, 'Duplicate Zoë’s Duck Race').click();
  await page.getByRole('link', { name: /Copy 2/ }).click();
  await pane(page, 'Check');
  await button(page, 'Compare versions').click();
  await dialogue(page).getByText('Nothing differs beyond chance').waitFor();
  await button(page, 'Close').click();
  await pane(page, 'Design');
  await box(page, 'Length').fill('40');
  await pane(page, 'Check');
  await button(page, 'Compare versions').click();
  await dialogue(page)
    .getByText(/^A game takes .* up from/)
    .waitFor();
  const minutes = dialogue(page)
    .getByRole('row', { name: /^Minutes, on average \*/ })
    .getByRole('cell');
  const [other, own] = (await minutes.allTextContents()).map(Number);
  expect(own / other).toBeGreaterThan(3);
  expect(await accessibilityFaults(page)).toEqual([]);
});

browserTest('a rule that is only prose is said not to be followed', async () => {
  const page = await opened(`${VERSION_1.text}\n## Winning\n\nMost pearls wins.\n`);
  expect(await page.locator('.scope').textContent()).toMatch(/Not followed.*Winning/);
});
