/** A kit is made on a phone with no syntax, from a spreadsheet and pictures, and is kept whole. */
import { expect } from 'vitest';
import { accessibilityFaults, browserTest, sidewaysScroll } from '../support/browser.ts';
import { excelFile } from '../support/excel.ts';
import { faultsIn, isFocused, markdownOf, menu, tick } from './design-page.ts';
import { box, button, drawnTexts, radio, settled } from './studio-page.ts';
import {
  choose,
  file,
  fileOf,
  linkOf,
  PHONE_390,
  POND,
  pane,
  printedText,
  saved,
  starter,
  workshop,
} from './workshop-page.ts';

const isSound = async (page) => expect([await accessibilityFaults(page), await sidewaysScroll(page)]).toEqual([[], 0]);
const openSheet = (page, sheet) => page.getByLabel('Open a spreadsheet').setInputFiles(sheet);

browserTest('a deck comes from Excel and pictures, is changed by a press, and lasts in a draft and a zip', async () => {
  const page = await starter('yacht', PHONE_390);
  await button(page, 'Add cards').click();
  const rows = [
    ['Qty', 'Title', 'Cost'],
    [2, 'Möwe', 1],
    [1, 'Żółw', 4],
  ];
  await openSheet(page, file('deck.xlsx', excelFile({ Ideas: [['later']], Animals: rows })));
  await button(page, 'Use 2 rows').waitFor();
  await isSound(page);
  await button(page, 'Use 2 rows').click();
  await page.getByLabel('Add pictures').setInputFiles([file('mowe.png', POND), file('cat.png', POND)]);
  await page.getByText('1 picture is in its place. Left over: cat.png.').waitFor();
  await openSheet(page, file('deck.csv', 'Qty;Title;Cost\r\n3;Möwe;1\r\n1;Żółw;4\r\n'));
  await button(page, 'Use 2 rows').click();
  await page.getByText('4 cards. Press one').waitFor();
  await isSound(page);

  await expect.poll(() => drawnTexts(page)).toContain('Żółw');
  await page.locator('[data-space="1"]').click();
  await box(page, 'Words').fill('Plod on. '.repeat(200));
  await page.getByText('In row 2 of “Deck”: These words do not fit').waitFor();
  await isSound(page);
  await button(page, 'Done').click();
  await button(page, 'Show me').click();
  await expect.poll(() => isFocused(box(page, 'Words'))).toBe(true);
  await box(page, 'Words').fill('Plod on.');
  await expect.poll(() => drawnTexts(page)).toContain('Plod on.');
  expect(await drawnTexts(page)).not.toContain('Möwe');
  await button(page, 'Done').click();
  await box(page, 'Words on the back').fill('Zoo');
  await pane(page, 'Print');
  await radio(await settled(page), 'No backs').check();
  const printed = await printedText(await settled(page));
  expect([printed.match(/Möwe/g).length, printed.includes('Zoo')]).toEqual([3, false]);

  await radio(page, 'Double-sided').check();
  expect(await printedText(await settled(page))).toContain('Zoo');
  await page.getByText('on both sides, turning on the long edge').first().waitFor();

  await saved(page);
  await page.reload();
  const zip = await fileOf(await settled(page));
  const again = await workshop('', PHONE_390);
  await choose(again, file(zip.name, zip.bytes));
  await radio(await settled(again), 'Deck').check();
  await again.locator('.art image').first().waitFor({ state: 'attached' });
});

browserTest('a race takes tokens, a die, a pad and a grid, and its link prints them', async () => {
  const page = await starter('blank', PHONE_390);
  await button(page, 'Add tokens').click();
  await button(page, 'Paste rows').click();
  await box(page, 'Rows for “Tokens”').fill('Copies\tText\n4\tZłoty');
  await tick(page, 'Replace the row that is there').check();
  await button(page, 'Use 1 row').click();
  await button(page, 'Done').click();
  await button(page, 'Add dice').click();
  await box(page, 'Words, row 6').fill('Stop');
  await button(page, 'Done').click();
  await button(page, 'Add a score pad').click();
  await box(page, 'Score, row 1').fill('Pearls');
  await button(page, 'Done').click();
  await button(page, 'Add a grid').click();
  await box(page, 'Columns').fill('3');
  await page.locator('[data-space="d1"]').waitFor({ state: 'detached' });
  await page.locator('[data-space="c2"]').click();
  await box(page, 'Words').fill('Dock');
  await button(page, 'Done').click();
  await isSound(page);
  await pane(page, 'Check');
  expect(await faultsIn(page)).toEqual([]);

  const shared = await workshop((await linkOf(page)).hash);
  const printed = await printedText(await settled(shared));
  for (const words of ['Finish', 'Złoty', 'Stop', 'Pearls', 'Dock']) expect(printed).toContain(words);
});

browserTest('a shelf page with a kit opens in Design, where a point of its board can be pressed', async () => {
  const page = await starter('nine-mens-morris');
  await page.locator('[data-space="d2"]').click();
  expect(await box(page, 'Cells').inputValue()).toBe('d2');
  expect(await faultsIn(page)).toEqual([]);
});

browserTest('pasted rows keep their corrections while a cell is mended, and stay with their own item', async () => {
  const page = await starter('picnic');
  await button(page, 'Picnic cards 36 cards').click();
  await button(page, 'Paste rows').click();
  await box(page, 'Rows for “Picnic cards”').fill('Très sucré.\tPech');
  await menu(page, 'Column 2').selectOption('Name');
  await box(page, 'Rows for “Picnic cards”').fill('Très sucré.\tPêche');
  expect(await menu(page, 'Column 2').inputValue()).toBe('name');

  await page.locator('[data-space="0"]').first().click();
  for (const name of ['Done', 'Done', 'Add dice', 'Paste rows']) await button(page, name).click();
  expect(await box(page, 'Rows for “Die”').inputValue()).toBe('');
  for (const name of ['Cancel', 'Done', 'Picnic cards 36 cards', 'Paste rows', 'Use 1 row'])
    await button(page, name).click();
  expect(await markdownOf(page)).toContain('| Pêche | | | Très sucré. |');
});

browserTest('a game begins with an empty deck, whose cards are written and then put in another order', async () => {
  const page = await workshop('', PHONE_390);
  await page.getByRole('link', { name: 'My Card Game' }).click();
  await page.getByText('No cards yet.').waitFor();
  await page.getByText('Add a card, and it will show here').waitFor();
  expect(await page.locator('.fault').count()).toBe(0);
  for (const name of ['Möwe', 'Żółw', 'Émeu']) {
    await button(page, 'Add a card').click();
    await box(page, 'Name').fill(name);
  }
  await menu(page, 'Move to position').selectOption('1');
  await expect.poll(() => isFocused(menu(page, 'Move to position'))).toBe(true);
  await page.keyboard.press('ArrowDown');
  expect([await menu(page, 'Which card').inputValue(), await box(page, 'Name').innerText()]).toEqual(['1', 'Émeu']);
  await isSound(await settled(page));
  expect((await printedText(page)).match(/Möwe|Żółw|Émeu/g)).toEqual(['Möwe', 'Émeu', 'Żółw']);
  expect(await faultsIn(page)).toEqual([]);
});
