import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { accessibilityFaults, browserTest, sidewaysScroll } from '../support/browser.ts';
import { kitpress } from '../support/cli.ts';
import { serve } from '../support/site.ts';
import { drive, OTHER_BROWSERS } from '../support/webdriver.ts';
import {
  bid,
  COMPUTER,
  EGYPTIAN,
  firstControl,
  isOver,
  PEOPLE,
  paste,
  press,
  settled,
  sitDown,
  storyOf,
  textOf,
  touch,
} from './play-page.ts';

/** A whole race round the edge and down the long diagonal, for player 1. */
const RACE = 'a4 a7 b8 e8 h8 h6 h4 h2 h1 f1 d1 b1 a1 b2 c3 d4 e5 f6 g7 h8'.split(' ');
const DAWDLE = ['e5', ...RACE.map((_, turn) => (turn % 2 ? 'c4' : 'c5'))];

/** How people take their `turn`th turn, counted from 0. */
const TURNS = {
  'axe-man': (page) => firstControl(page).click(),
  async footsteps(page, turn) {
    if ((await page.locator('.tabletop .dial').count()) === 0) return TURNS['axe-man'](page);
    const most = Number(await page.getByRole('slider', { name: 'Bid slider' }).getAttribute('max'));
    await bid(page, Math.min(most, turn % 2 ? 4 : 9));
  },
  // Against the computer, player 1 dawdles and loses. Between people, player 2 does.
  async [EGYPTIAN](page, turn, way) {
    const legal = page.locator('.tabletop button.legal');
    // It wanders, since a pyramid that keeps to one corner may hold a careful rival off for ever.
    if (way === COMPUTER) await legal.nth((turn * 7 + 3) % (await legal.count())).click();
    else await touch(page, turn % 2 ? DAWDLE[(turn - 1) / 2] : RACE[turn / 2]);
  },
};

describe.each(games)('$id', ({ id }) => {
  browserTest.each([
    [COMPUTER, 'light'],
    [PEOPLE, 'dark'],
  ])('%s: a game is played to a result that the command line confirms (%s)', async (way, colorScheme) => {
    const page = await sitDown(id, way, { colorScheme, permissions: ['clipboard-read', 'clipboard-write'] });
    for (const summary of await page.locator('.tabletop summary').all()) await summary.click();
    for (let turn = 0; turn < 200 && !(await isOver(page)); turn++) {
      await TURNS[id](page, turn, way);
      if (turn !== 2) continue;
      await settled(page);
      // Opening the folds may have scrolled a control under the page's bar of contents.
      await page.locator('.try-it').evaluate((node) => node.scrollIntoView());
      expect([await accessibilityFaults(page), await sidewaysScroll(page)]).toEqual([[], 0]);
    }
    const result = await textOf(page, '.turn.over .title');
    expect(await textOf(page, '[role="log"] p:last-child')).toBe(result);

    await press(page, 'Copy the record');
    await page.getByText('Copied.', { exact: true }).waitFor();
    const record = await page.evaluate(() => navigator.clipboard.readText());
    const command = record.split('\n')[0].replace('game.txt', '-').split(' ').slice(2);
    expect(kitpress(command, { input: record }).stdout).toContain(`legal. ${result.replace('You', 'Player 1')}`);

    await press(page, 'Play again');
    expect(await storyOf(page)).toEqual([]);
    await paste(page, record);
    expect(await textOf(page, '.turn.over .title')).toBe(result);
  });
});

test.for(Object.keys(OTHER_BROWSERS))(
  'in %s, a link’s rules are played, and the game outlasts the page',
  async (name, { skip }) => {
    const host = await serve(inject('site'));
    onTestFinished(host.close);
    const browser = await drive(name, skip);
    const address = `${host.url}games/axe-man/rules/?length=47&players=2`;
    const record = () => browser.evaluate(() => document.querySelector('textarea[readonly]')?.value);
    await browser.goto(address);
    await browser.click(`//button[normalize-space() = '${PEOPLE}']`);
    await browser.find("//*[@class = 'band']//*[local-name() = 'text'][. = '46']");
    await browser.click("//button[. = 'Roll the die']");
    const choices = "//*[@class = 'controls'][count(button) > 1]/button";
    // A six takes a second press to end its turn.
    await browser.find(`//*[@class = 'story']/li | ${choices}`);
    if (!/\n\d/.test(await record())) await browser.click(choices);
    await expect.poll(record).toMatch(/--length 47 --players 2\n\d/);
    const played = await record();
    await browser.goto(address);
    await expect.poll(record).toContain(played);
  },
);
