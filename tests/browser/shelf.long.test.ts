/** The home page's shelf, and the one Print button. */
import { expect } from 'vitest';
import { browserTest, download, PHONE, visit } from '../support/browser.ts';
import { openPdf, pageTexts } from '../support/pdf.ts';
import { box, moreWays, settingsOf, settled } from './studio-page.ts';

const titlesOn = (page) => page.locator('.shelf h3:visible').allTextContents();
const printIn = (part) => part.getByRole('link', { name: /^Print/ });

browserTest('every game is one tap from the home page, on one sheet of the reader’s paper', async () => {
  const page = await visit('', { viewport: PHONE, locale: 'en-US' });
  const titles = await titlesOn(page);
  expect(titles.slice(0, 4)).toEqual([
    'The Axe-Man Cometh',
    'Footsteps',
    'Walk Like an Egyptian',
    'Here Comes the Fox',
  ]);
  expect(titles).toEqual(expect.arrayContaining(['Snakes and Ladders', 'The Game of the Goose', 'Times-Table Trail']));
  for (const [index, card] of (await page.locator('.shelf article').all()).entries()) {
    expect(await card.getByRole('link').count()).toBe(2);
    const { bytes } = await download(printIn(card));
    expect((await pageTexts(bytes)).flat().join(' ')).toContain(titles[index]);
    expect((await (await openPdf(bytes)).getPage(1)).view.slice(2).sort()).toEqual([612, 792]);
  }
});

browserTest('the paper is chosen once, for every card, rules page and studio', async () => {
  const page = await visit('', { locale: 'de-DE' });
  const [first, second] = await page.locator('.shelf article').all();
  expect(await printIn(second).getAttribute('href')).toMatch(/footsteps-one-sheet-a4\.pdf$/);
  await first.getByLabel('Paper').selectOption('Letter');
  expect(await printIn(second).getAttribute('href')).toMatch(/footsteps-one-sheet-letter\.pdf$/);
  expect(await second.getByLabel('Paper').inputValue()).toBe('letter');

  await page.goto('games/axe-man/epic/');
  expect(await printIn(page.locator('.opening')).getAttribute('href')).toMatch(/axe-man-epic-kit-letter\.pdf$/);
  expect(await page.locator('.opening').innerText()).toContain('too large for one sheet');
  await (await moreWays(page, 'Customise')).click();
  expect(await settingsOf(await settled(page))).toMatchObject({ paper: 'letter', length: '60' });
});

browserTest('with no script, each paper has its button', async () => {
  const page = await visit('', { javaScriptEnabled: false, viewport: PHONE });
  expect(await printIn(page.locator('.shelf article').first()).allInnerTexts()).toEqual(['Print A4', 'Print Letter']);
  expect(await page.locator('select:visible').count()).toBe(0);
});

browserTest('the shelf is filtered by players, age and time', async () => {
  const page = await visit('', { viewport: PHONE });
  await page.getByLabel('Players', { exact: false }).first().selectOption('6');
  expect(await titlesOn(page)).toContain('The Game of the Goose');
  expect(await titlesOn(page)).not.toContain('Footsteps');
  await page.getByLabel('Players', { exact: false }).first().selectOption('2');
  await page.getByLabel('Youngest age').selectOption('5');
  expect(await titlesOn(page)).toContain('Snakes and Ladders');
  expect(await titlesOn(page)).not.toContain('Times-Table Trail');
  await page.getByLabel('Youngest age').selectOption('10');
  await page.getByLabel('Time you have').selectOption('10');
  expect(await titlesOn(page)).toContain('Times-Table Trail');
  expect(await titlesOn(page)).not.toContain('Snakes and Ladders');
  await page.getByLabel('Players', { exact: false }).first().selectOption('1');
  expect(await page.locator('#shelf-count').textContent()).toMatch(/^No game suits/);
});

browserTest('on a phone, each game’s goal is on the first screen, and Print stays within reach', async () => {
  const page = await visit('', { viewport: PHONE });
  for (const address of await page.locator('.shelf h3 a').evaluateAll((links) => links.map(({ href }) => href))) {
    await page.goto(address);
    const goal = await page.locator('section:has(#goal) p').first().boundingBox();
    expect(goal.y + goal.height, address).toBeLessThanOrEqual(PHONE.height);
    await page.locator('.checked').scrollIntoViewIfNeeded();
    const { y } = await printIn(page.locator('.contents')).boundingBox();
    expect(y >= 0 && y < 20, address).toBe(true);
  }
});

browserTest('a page says what was checked, and a race opens in the workshop', async () => {
  const page = await visit('games/footsteps/');
  expect(await page.locator('.checked').innerText()).toContain('worked examples in these rules were held against');
  await page.goto('games/snakes-and-ladders/');
  expect(await page.locator('.checked').innerText()).toContain('own words were not');
  await (await moreWays(page, 'Make it your own')).click();
  await page.waitForURL('**/make/**');
  expect(await box(await settled(page), 'Length').inputValue()).toBe('100');
});

browserTest('the Fox opens in the workshop on the board that its studio shows', async () => {
  const page = await settled(await visit('games/here-comes-the-fox/print/?length=47&paper=a4'));
  await page.getByRole('link', { name: 'Make it your own' }).click();
  await page.waitForURL('**/make/**');
  expect(await box(await settled(page), 'Length').inputValue()).toBe('47');
  expect(await page.locator('.art').textContent()).toContain('Here Comes the Fox');
});

browserTest('a pencil game is found, printed on one sheet, customised and made one’s own', async () => {
  const page = await visit('', { viewport: PHONE, locale: 'en-GB' });
  await page.getByLabel('Only a pencil').check();
  expect(await titlesOn(page)).toEqual(expect.arrayContaining(['Dots and Boxes', 'Sea Battle']));
  expect(await titlesOn(page)).not.toContain('Nine Men’s Morris');
  await page.getByRole('link', { name: 'Dots and Boxes', exact: true }).click();
  await page.waitForURL('**/games/dots-and-boxes/');
  expect(await page.locator('.checked').innerText()).toContain('No program has played this game');
  expect(await page.locator('.opening').innerText()).not.toContain('scissors');
  expect(await pageTexts((await download(printIn(page.locator('.opening')))).bytes)).toHaveLength(1);
  await (await moreWays(page, 'Customise')).click();
  const { bytes } = await download((await settled(page)).getByRole('button', { name: 'Download PDF' }));
  expect((await pageTexts(bytes)).flat()).toContain('Winning');
  await page.goto('games/dots-and-boxes/');
  await (await moreWays(page, 'Make it your own')).click();
  await page.waitForURL('**/make/**');
  expect(await (await settled(page)).locator('h1').textContent()).toBe('Dots and Boxes');
});
