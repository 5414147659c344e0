import { PHONE, visit } from '../support/browser.ts';

export const EGYPTIAN = 'walk-like-an-egyptian';
export const [COMPUTER, PEOPLE, REFEREE] = ['Play the computer', 'Pass the device', 'Referee a record'];

export const press = (page, name) => page.locator('.try-it').getByRole('button', { name, exact: true }).click();
export const choose = (page, name) => page.locator('.try-it').getByRole('radio', { name, exact: true }).click();
export const unfold = (page, name) => page.locator('.tabletop summary', { hasText: name }).click();
export const textOf = (page, selector) => page.locator(`.tabletop ${selector}`).textContent();
export const storyOf = (page) => page.locator('.tabletop .story li').allTextContents();
export const recordOf = (page) => page.getByLabel('This game’s record').inputValue();
export const touch = (page, spot) => page.locator(`.tabletop [data-spot="${spot}"]`).click();
export const firstControl = (page) => page.locator('.tabletop .controls button').first();

/** Waits until the board is drawn and the computer has had its turns. */
export const settled = (page) => page.waitForSelector('.tabletop:has(.board svg):not(:has([aria-busy="true"]))');

/** Every throw is a 1 from now on. */
export const loadDice = (page) => page.evaluate(() => Object.assign(Math, { random: () => 0 }) && null);

export async function isOver(page) {
  await settled(page);
  return (await page.locator('.turn.over').count()) > 0;
}

export async function sitDown(id, way, options = {}) {
  const page = await visit(`games/${id}/`, { viewport: PHONE, reducedMotion: 'reduce', ...options });
  // The same dice and the same computer players on every run.
  await page.evaluate(() => {
    let seed = 7;
    Math.random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
  });
  await press(page, way);
  await settled(page);
  return page;
}

/** Waits until the bid has been shown, and the computer has replied. */
export async function bid(page, amount) {
  await page.getByRole('textbox', { name: /^Bid, from/ }).fill(String(amount));
  await page.keyboard.press('Enter');
  await page.waitForSelector('.turn[aria-busy="false"]');
}

/** Waits for the verdict, which comes after a pause. Typing has taken away any earlier one. */
export async function paste(page, record) {
  await page.getByLabel('A record to referee').fill(record);
  await press(page, 'Referee it');
  await page.waitForSelector('#notice-record, #notice-turn');
  await settled(page);
}
