import { expect } from 'vitest';
import { axeMan } from '../../src/games/axe-man/index.ts';
import { presetOptions } from '../../src/games/game.ts';
import { rulesPath } from '../../src/kit/order.ts';
import { WOODS_WORDS, withoutCredit } from '../support/axe-man.ts';
import { browserTest, download, PHONE, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import * as play from './play-page.ts';
import { button, moreWays, radio, settingsOf, settled, studio } from './studio-page.ts';

/** All that a page says, folded away or not, to the eye or to a screen reader. Addresses and the other theme's name apart. */
async function wordsOn(page) {
  const words = await page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const each of copy.querySelectorAll('script, style, noscript')) each.remove();
    const said = [...main.querySelectorAll('*')].flatMap((each) => [
      ...['aria-label', 'alt', 'title'].map((name) => each.getAttribute(name)),
      each.matches('textarea') ? each.value : '',
    ]);
    return [document.title, copy.textContent, ...said].join(' ');
  });
  return withoutCredit(words).replace(/http\S+|Night woods|in the woods by night/g, '');
}

browserTest('the studio changes its words with the theme, and back', async () => {
  const page = await studio('axe-man', '?preset=quick', { viewport: PHONE });
  await radio(page, 'Sunny meadow').check();
  await expect.poll(() => page.locator('.art text').allTextContents()).toContain('HOME');
  await settled(page);
  const words = await wordsOn(page);
  expect(words).toMatch(/Print Here Comes the Fox.*one paw-print space.*The Fox starts/s);
  expect(words).not.toMatch(WOODS_WORDS);
  expect((await download(button(page, 'Download PDF'))).name).toBe('here-comes-the-fox-kit-a4.pdf');
  await radio(page, 'Night woods').check();
  await expect.poll(() => wordsOn(page)).toMatch(/Print The Axe-Man Cometh.*Axe space every/s);
});

browserTest('the address on the meadow’s printed rules leads to them, and on to their kit', async () => {
  const path = rulesPath(axeMan, { ...presetOptions(axeMan), axeEvery: 7, theme: 'meadow' });
  expect(path).not.toMatch(WOODS_WORDS);
  const page = await visit(path);
  await page.getByText('These come every 7 spaces').waitFor();
  expect(await wordsOn(page)).not.toMatch(WOODS_WORDS);
  await page.getByRole('link', { name: 'Print this kit' }).click();
  await settled(page);
  expect(await settingsOf(page)).toMatchObject({ 'paw-every': '7' });
  expect(`${page.url()} ${await wordsOn(page)}`).not.toMatch(WOODS_WORDS);
});

browserTest('the meadow’s rules, examples and Try it have its words, and the players’ names', async () => {
  const page = await visit('games/axe-man/rules/?preset=quick&theme=meadow&names=Zoë', { reducedMotion: 'reduce' });
  await page.getByRole('heading', { name: 'Here Comes the Fox' }).waitFor();
  expect(await page.locator('.example text').allTextContents()).toContain('Zoë');
  expect(await page.locator('.example .sentence').nth(1).textContent()).toMatch(/^Zoë rolled 3/);
  const links = await page.locator('.variant a, .preset-switch a').evaluateAll((all) => all.map(({ href }) => href));
  expect(links.filter((href) => !href.includes('/here-comes-the-fox/'))).toEqual([]);

  await play.press(page, play.COMPUTER);
  await play.settled(page);
  expect(await wordsOn(page)).toContain('You: on Start.');
  await play.unfold(page, 'Record and referee');
  await play.paste(page, '# kitpress referee here-comes-the-fox game.txt --players 2 --paw-every 4\n5\n4\n6 axe');
  expect(await play.recordOf(page)).toMatch(/^# kitpress referee here-comes-the-fox .*--paw-every 4\n5\n4\n6 fox\n/);
  await page.getByLabel('A record to referee').fill('');
  const words = await wordsOn(page);
  expect(words).toContain('the paw-print space sent the Fox');
  expect(words).not.toMatch(WOODS_WORDS);
});

browserTest('with no script, the Fox has its own card, rules and kits, with no glimpse of the woods', async () => {
  const page = await visit('', { viewport: PHONE, javaScriptEnabled: false });
  await page.getByRole('link', { name: 'Here Comes the Fox', exact: true }).click();
  await page.waitForURL('**/games/here-comes-the-fox/');
  await page.getByText('These come every 13 spaces').waitFor();
  await (await moreWays(page, 'Quick')).click();
  await page.getByText('These come every 10 spaces').waitFor();
  expect(await wordsOn(page)).not.toMatch(WOODS_WORDS);
  const { name, bytes } = await download(page.locator('.opening').getByRole('link', { name: 'Print Letter' }));
  expect(name).toBe('here-comes-the-fox-quick-one-sheet-letter.pdf');
  expect(withoutCredit((await pageTexts(bytes)).flat().join(' '))).not.toMatch(WOODS_WORDS);
});

browserTest.each(['', 'rules/', 'print/'])(
  'a key that is no setting changes nothing at the Fox’s /%s',
  async (path) => {
    const page = await visit(`games/here-comes-the-fox/${path}?fbclid=IwAR0&ref=caf%C3%A9`, { locale: 'en-GB' });
    if (path === 'print/')
      expect(await settingsOf(await settled(page))).toMatchObject({ 'paw-every': '13', leap: '9' });
    else await page.getByText('These come every 13 spaces').waitFor();
  },
);

browserTest('balancing the meadow tells of its changes in the meadow’s words', async () => {
  const page = await studio('here-comes-the-fox', '?length=40&paper=a4');
  await button(page, 'Balance this board').click();
  await button(page, 'Undo').waitFor();
  expect(await page.locator('#balance-note').textContent()).toMatch(/paw-print/i);
  expect(await wordsOn(page)).not.toMatch(WOODS_WORDS);
});
