import { build } from 'esbuild';
import { describe, expect } from 'vitest';
import { games, requireGame } from '../../src/games/index.ts';
import { accessibilityFaults, browserTest, PHONE, sidewaysScroll, visit } from '../support/browser.ts';
import { kitpress } from '../support/cli.ts';

const EGYPTIAN = 'walk-like-an-egyptian';
const [COMPUTER, PEOPLE, REFEREE] = ['Play the computer', 'Pass the device', 'Referee a record'];

const press = (page, name) => page.locator('.try-it').getByRole('button', { name, exact: true }).click();
const unfold = (page, name) => page.locator('.tabletop summary', { hasText: name }).click();
const textOf = (page, selector) => page.locator(`.tabletop ${selector}`).textContent();
const storyOf = (page) => page.locator('.tabletop .story li').allTextContents();
const recordOf = (page) => page.getByLabel('This game’s record').inputValue();
const touch = (page, spot) => page.locator(`.tabletop [data-spot="${spot}"]`).click();

async function sitDown(id, way, options = {}) {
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
  await page.waitForSelector('.tabletop .board svg');
  return page;
}

async function bid(page, amount) {
  await page.getByRole('textbox', { name: /^Bid, from/ }).fill(String(amount));
  await page.keyboard.press('Enter');
}

async function paste(page, record) {
  await page.getByLabel('A record to referee').fill(record);
  await press(page, 'Referee it');
}

/** A whole race round the edge and down the long diagonal, for player 1. */
const RACE = 'a4 a7 b8 e8 h8 h6 h4 h2 h1 f1 d1 b1 a1 b2 c3 d4 e5 f6 g7 h8'.split(' ');
const DAWDLE = ['e5', ...RACE.map((_, turn) => (turn % 2 ? 'c4' : 'c5'))];

/** How people take their `turn`th turn, counted from 0. */
const TURNS = {
  'axe-man': (page) => page.locator('.tabletop .controls button').first().click(),
  async footsteps(page, turn) {
    if ((await page.locator('.tabletop .dial').count()) === 0) return TURNS['axe-man'](page);
    const most = Number(await page.getByRole('slider', { name: 'Bid slider' }).getAttribute('max'));
    await bid(page, Math.min(most, turn % 2 ? 4 : 9));
  },
  // Against the computer, player 1 dawdles and loses. Between people, player 2 does.
  async [EGYPTIAN](page, turn, way) {
    if (way === COMPUTER) await page.locator('.tabletop button.legal').first().click();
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
    for (let turn = 0; turn < 200 && !(await page.locator('.turn.over').count()); turn++) {
      await TURNS[id](page, turn, way);
      if (turn !== 2) continue;
      // Opening the folds may have scrolled a control under the page's bar of contents.
      await page.locator('.try-it').evaluate((table) => table.scrollIntoView());
      expect([await accessibilityFaults(page), await sidewaysScroll(page)]).toEqual([[], 0]);
    }
    const result = await textOf(page, '.turn.over .title');
    expect(await textOf(page, '[role="log"] p:last-child')).toBe(result);

    await press(page, 'Copy the record');
    const record = await page.evaluate(() => navigator.clipboard.readText());
    const command = record.split('\n')[0].replace('game.txt', '-').split(' ').slice(2);
    expect(kitpress(command, { input: record }).stdout).toContain(`legal. ${result.replace('You', 'Player 1')}`);

    await press(page, 'Play again');
    expect(await storyOf(page)).toEqual([]);
    await paste(page, record);
    expect(await textOf(page, '.turn.over .title')).toBe(result);
  });
});

browserTest('a wrong square and a wrong typed move get the referee’s reason', async () => {
  const page = await sitDown(EGYPTIAN, PEOPLE);
  const targets = await page.locator('.tabletop button.legal').all();
  expect(targets).toHaveLength(9);
  expect((await targets[0].boundingBox())?.width).toBeGreaterThanOrEqual(24);
  expect(await textOf(page, '.controls')).toMatch(/Tap a ringed square.*arrow keys/);
  await touch(page, 'a1');
  expect(await textOf(page, '.notice')).toMatch(/^That is your piece/);
  await touch(page, 'e5');
  expect(await textOf(page, '.notice')).toBe('Not allowed: the large pyramid moves 1, 2 or 3 squares, not 4.');
  await unfold(page, 'Type a move');
  await page.getByLabel('Write one move').fill('A1 to B3');
  await press(page, 'Play it');
  expect(await textOf(page, '[role="log"] p:last-child')).toMatch(/a move is one straight line/);
  await page.getByLabel('Write one move').fill('a1-c3');
  await press(page, 'Play it');
  expect(await storyOf(page)).toEqual(['Player 1 moved the large pyramid from a1 to c3.']);
  expect(await page.getByRole('group', { name: 'Board' }).ariaSnapshot()).toMatch(/pyramid is on c3/);
});

browserTest('the keyboard makes a move and keeps the focus, and undo takes back the reply too', async () => {
  const page = await sitDown(EGYPTIAN, COMPUTER);
  for (const key of ['Tab', 'ArrowRight', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => storyOf(page)).toHaveLength(2);
  expect((await storyOf(page))[1]).toBe('You moved the large pyramid from a1 to c3.');
  expect(await page.locator(':focus').getAttribute('aria-label')).toMatch(/^c3-/);
  await press(page, 'Undo');
  expect([await storyOf(page), await textOf(page, '.title')]).toEqual([[], 'Your turn']);
});

browserTest('a bid leaves no trace until both are in, and a bad one is refused', async () => {
  const page = await sitDown('footsteps', PEOPLE);
  await bid(page, 51);
  expect(await textOf(page, '.notice')).toMatch(/player 1 has only 50 left/);
  await bid(page, -1);
  expect(await textOf(page, '.notice')).toMatch(/a bid is a whole number/);
  await bid(page, 37);
  expect(await textOf(page, '.advice')).toMatch(/pass the device/);
  await page.keyboard.press('ControlOrMeta+z');
  expect(`${await page.locator('.tabletop').ariaSnapshot()} ${await recordOf(page)}`).not.toMatch(/37|13/);
  await bid(page, 5);
  expect(await storyOf(page)).toEqual([
    'Player 1 bid 37 and Player 2 bid 5, so Player 1 drew the coin one mark closer.',
  ]);
  await press(page, 'Offer a draw');
  await press(page, 'Agree a draw');
  expect(await textOf(page, '.title')).toBe('The game is a draw.');
});

browserTest('a pasted record sets its own rules, stops at its faulty line, and can be played on', async () => {
  const page = await sitDown('axe-man', REFEREE);
  await paste(page, '# kitpress referee axe-man game.txt --length 12 --players 2\n3\n4\n6 push 1\n2');
  expect(await textOf(page, '.notice')).toMatch(/^Line 4 is illegal: .*nobody pushes their own token.*after 2 turns/);
  expect(await page.locator('.tabletop .standing').allTextContents()).toEqual(['space 3', 'space 4']);
  await press(page, 'Roll the die');
  expect(await page.locator('.tabletop .die > svg').isVisible()).toBe(true);
  await paste(page, '3\n4\n2');
  await unfold(page, 'Type a move');
  await page.getByLabel('Write a roll').fill('6');
  await press(page, 'Play it');
  await press(page, 'Push Player 1 back');
  expect(await recordOf(page)).toMatch(/--length 12 --players 2\n3\n4\n2\n6 push 1\n$/);
});

browserTest('a record with no legal move leaves the game alone, and no points leave one bid', async () => {
  const page = await sitDown('footsteps', REFEREE);
  await paste(page, '50 1');
  await paste(page, 'hello');
  expect(await textOf(page, '.records .complaint')).toMatch(/^Line 1 is illegal.*Marks: 7 · Points: 50/);
  expect(await storyOf(page)).toHaveLength(1);
  expect([await textOf(page, '.controls'), await textOf(page, '.advice')]).toEqual([
    'Bid 0',
    'You have no points left, so you can only bid 0.',
  ]);
});

browserTest('on a small phone, the board, the latest sentence and the buttons are in sight together', async () => {
  const page = await sitDown('axe-man', COMPUTER, { viewport: { width: 360, height: 660 } });
  for (let turn = 0; turn < 8 && !(await page.locator('.turn.over').count()); turn++) {
    const [bar, board, controls] = await Promise.all(
      ['.contents', '.tabletop .board', '.tabletop .controls'].map((part) => page.locator(part).boundingBox()),
    );
    expect(board.y).toBeGreaterThanOrEqual(bar.y + bar.height);
    expect(controls.y + controls.height).toBeLessThanOrEqual(660);
    await TURNS['axe-man'](page);
    expect([(await storyOf(page))[0], 'You rolled 6.']).toContain(await textOf(page, '.news'));
  }
});

browserTest('a preset, the number of players and each seat can be chosen', async () => {
  const page = await sitDown('axe-man', COMPUTER);
  const [first, other] = requireGame('axe-man').presets;
  expect(await textOf(page, '.presets .hint')).toBe(`Playing ${first.label}. ${first.help}`);
  await press(page, other.label);
  expect(await textOf(page, '.presets [aria-pressed="true"]')).toBe(other.label);
  await unfold(page, 'Players and rules');
  await expect.poll(() => page.inputValue('.tabletop [name="length"]')).toBe(String(other.options.length));
  await page.fill('.tabletop [name="length"]', '61');
  await page.keyboard.press('Tab');
  expect(await textOf(page, '.presets .hint')).toMatch(/^Playing your own rules/);
  await page.selectOption('.tabletop [name="players"]', '8');
  await page.selectOption('.tabletop [name="seat-7"]', 'person');
  await page.fill('.tabletop [name="length"]', '5');
  await page.keyboard.press('Tab');
  expect(await textOf(page, '.setup .complaint:not(:empty)')).toMatch(/from 6 to 1000/);
  while ((await textOf(page, '.title')) === 'Player 1’s turn') await TURNS['axe-man'](page);
  expect([await textOf(page, '.title'), (await storyOf(page)).length]).toEqual(['Player 8’s turn', 7]);
  expect(await sidewaysScroll(page)).toBe(0);
});

browserTest('the computer waits to be followed, and an undo while it waits calls it off', async () => {
  const page = await sitDown(EGYPTIAN, COMPUTER, { reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await touch(page, 'b2');
  await page.clock.runFor(500);
  expect([await textOf(page, '.title'), (await storyOf(page)).length]).toEqual(['Player 2’s turn', 1]);
  await press(page, 'Undo');
  await page.clock.runFor(5000);
  expect(await storyOf(page)).toEqual([]);
  await touch(page, 'b2');
  await page.clock.runFor(5000);
  expect(await storyOf(page)).toHaveLength(2);
});

browserTest('play is fetched only when asked for, and again if that fails', async () => {
  const page = await visit('games/footsteps/', { expectedErrors: /ERR_FAILED/ });
  await page.route('**/*.js', (route) => route.abort());
  await press(page, COMPUTER);
  await page.getByText('The game could not be fetched').waitFor();
  await page.unrouteAll();
  await press(page, COMPUTER);
  expect(await textOf(page, '.title')).toBe('Your turn');
});

browserTest('without script, the page says so and offers no button', async () => {
  const page = await visit('games/footsteps/', { javaScriptEnabled: false });
  expect(await page.locator('.try-it').innerText()).toMatch(/needs JavaScript/);
  expect(await page.locator('.try-it button:visible').count()).toBe(0);
});

browserTest('a game with no table of its own is played with buttons, on its example picture', async () => {
  const contents = `
    import { requireGame } from './src/games/index.ts';
    import { openTable } from './src/site/table/shell.ts';
    openTable(document.querySelector('.try-it'), { ...requireGame('egyptian'), table: undefined }, 'people');`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
  const page = await visit(`games/${EGYPTIAN}/`);
  await page.addScriptTag({ content: outputFiles[0].text });
  await press(page, 'a1-d4');
  expect(await textOf(page, '.board svg > title')).toMatch(/large pyramid is on d4/);
});
