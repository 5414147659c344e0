import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect } from 'vitest';
import { botNames } from '../../src/engine/bots.ts';
import { requireGame } from '../../src/games/index.ts';
import { topicFile } from '../../src/node/words.ts';
import { browserTest, sidewaysScroll, visit } from '../support/browser.ts';
import { english } from '../support/words.ts';
import {
  bid,
  COMPUTER,
  choose,
  EGYPTIAN,
  firstControl,
  isOver,
  PEOPLE,
  paste,
  press,
  REFEREE,
  recordOf,
  settled,
  sitDown,
  storyOf,
  textOf,
  touch,
  unfold,
} from './play-page.ts';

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
  await settled(page);
  expect(await storyOf(page)).toEqual(['Player 1 moved the large pyramid from a1 to c3.']);
  expect(await page.getByRole('group', { name: 'Board' }).ariaSnapshot()).toMatch(/pyramid is on c3/);
});

browserTest('the keyboard makes a move and keeps the focus, and undo takes back the reply too', async () => {
  const page = await sitDown(EGYPTIAN, COMPUTER);
  for (const key of ['Tab', 'ArrowRight', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => storyOf(page)).toHaveLength(2);
  await settled(page);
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
  await settled(page);
  expect(await textOf(page, '.title')).toBe('The game is a draw.');
});

browserTest('a pasted record sets its own rules, stops at its faulty line, and can be played on', async () => {
  const page = await sitDown('axe-man', REFEREE);
  await paste(page, '# kitpress referee axe-man game.txt --length 12 --players 2\n3\n4\n6 push 1\n2');
  expect(await textOf(page, '.notice')).toMatch(/Line 4 is illegal: .*nobody pushes their own token.*after 2 turns/);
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
  expect(await textOf(page, '.records .notice')).toMatch(/Line 1 is illegal.*Marks: 7 · Points: 50/);
  expect(await storyOf(page)).toHaveLength(1);
  expect([await textOf(page, '.controls'), await textOf(page, '.advice')]).toEqual([
    'Bid 0',
    'You have no points left, so you can only bid 0.',
  ]);
});

browserTest('on a small phone, the board, the latest sentence and the buttons are in sight together', async () => {
  const page = await sitDown('axe-man', COMPUTER, { viewport: { width: 360, height: 660 } });
  for (let turn = 0; turn < 8 && !(await isOver(page)); turn++) {
    const [bar, board, controls] = await Promise.all(
      ['.contents', '.tabletop .board', '.tabletop .controls'].map((part) => page.locator(part).boundingBox()),
    );
    expect(board.y).toBeGreaterThanOrEqual(bar.y + bar.height);
    expect(controls.y + controls.height).toBeLessThanOrEqual(660);
    await firstControl(page).click();
    await settled(page);
    expect([(await storyOf(page))[0], 'You rolled 6.']).toContain(await textOf(page, '.news'));
  }
});

browserTest.each([
  [320, 568],
  [375, 553],
  [844, 390],
])('at %i by %i, the turn’s buttons and Escape are on screen', async (width, height) => {
  const page = await sitDown('axe-man', COMPUTER, { viewport: { width, height } });
  for (let turn = 0; turn < 6 && !(await isOver(page)); turn++) {
    const parts = ['.contents', '.tabletop .board', '.tabletop .controls', '.tabletop .band text:text-is("ESCAPE")'];
    const [bar, board, controls, finish] = await Promise.all(parts.map((part) => page.locator(part).boundingBox()));
    for (const { y, height: depth } of [controls, finish]) {
      expect(y).toBeGreaterThanOrEqual(bar.y + bar.height);
      expect(y + depth).toBeLessThanOrEqual(height);
    }
    expect(finish.y + finish.height).toBeLessThanOrEqual(board.y + board.height);
    await firstControl(page).click();
  }
  expect(await sidewaysScroll(page)).toBe(0);
});

browserTest('on a small phone, the page makes room for a choice, and then goes back', async () => {
  const page = await sitDown('axe-man', PEOPLE, { viewport: { width: 320, height: 568 } });
  const scroll = () => page.evaluate(() => scrollY);
  const before = await scroll();
  await page.evaluate('Math.random = () => 0.99');
  await press(page, 'Roll the die');
  await expect.poll(scroll).toBeGreaterThan(before);
  const choosing = await scroll();
  await press(page, 'Move the Axe-Man 1 space');
  await expect.poll(scroll).toBeLessThan(choosing);
});

browserTest('every bot is a level, and thinks in a worker', async () => {
  const page = await sitDown(EGYPTIAN, COMPUTER);
  const bots = botNames(requireGame(EGYPTIAN));
  const levels = await page.getByRole('group', { name: 'Computer’s level' }).locator('label').allInnerTexts();
  expect(levels.map((level) => level.toLowerCase())).toEqual(bots);
  await choose(page, levels.at(-1));
  const [worker] = page.workers();
  const asked = await worker.evaluateHandle(() => {
    const heard = [];
    addEventListener('message', ({ data }) => heard.push(data.input?.bot));
    return heard;
  });
  await touch(page, 'b2');
  await expect.poll(() => storyOf(page)).toHaveLength(2);
  expect(await asked.jsonValue()).toEqual([bots.at(-1)]);
});

browserTest('the computer refuses a draw that it is sure to win, and accepts another', async () => {
  const page = await sitDown('footsteps', COMPUTER);
  await unfold(page, 'Record and referee');
  await paste(page, '50 1');
  await press(page, 'Offer a draw');
  await expect.poll(() => textOf(page, '.notice')).toBe('No draw: Player 2 would rather play on.');
  await paste(page, '1 1');
  await press(page, 'Offer a draw');
  await expect.poll(() => textOf(page, '.title')).toBe('The game is a draw.');
});

browserTest('of a board of 1000 spaces, only what is near the view is drawn', async () => {
  const page = await sitDown('axe-man', REFEREE);
  await paste(page, '# kitpress referee axe-man game.txt --length 1000\n3');
  const drawn = (text) => page.locator(`.tabletop .band text:text-is("${text}")`).count();
  await expect.poll(async () => [await drawn('START'), await drawn('ESCAPE')]).toEqual([1, 0]);
  await page.locator('.tabletop .board').evaluate((board) => board.scrollTo(0, board.scrollHeight));
  await expect.poll(async () => [await drawn('START'), await drawn('ESCAPE')]).toEqual([0, 1]);
});

browserTest('if the worker cannot be fetched, play waits and can be asked to go on', async () => {
  const page = await visit('games/footsteps/', { reducedMotion: 'reduce', expectedErrors: /ERR_FAILED/ });
  await page.route('**/game-worker*', (route) => route.abort());
  await press(page, COMPUTER);
  await bid(page, 3);
  await page.getByText('The computer player could not be fetched').first().waitFor();
  await page.unrouteAll();
  await press(page, 'Play on');
  await settled(page);
  expect(await storyOf(page)).toHaveLength(1);
});

browserTest('a preset, the number of players and each seat can be chosen', async () => {
  const page = await sitDown('axe-man', COMPUTER);
  const [first, other] = requireGame('axe-man').presets;
  const chosen = () => textOf(page, '.form-presets :checked + span');
  expect([await chosen(), await textOf(page, '.form-presets .hint')]).toEqual([
    english(first.label),
    english(first.help),
  ]);
  await choose(page, english(other.label));
  expect(await chosen()).toBe(english(other.label));
  await unfold(page, 'Players and rules');
  await expect.poll(() => page.inputValue('.tabletop [name="length"]')).toBe(String(other.options.length));
  await page.fill('.tabletop [name="length"]', '61');
  await page.keyboard.press('Tab');
  expect(await textOf(page, '.form-presets .hint')).toMatch(/^Your own settings/);
  await choose(page, '8');
  await page.selectOption('.tabletop [name="seat-7"]', 'person');
  await page.fill('.tabletop [name="length"]', '5');
  await page.keyboard.press('Tab');
  expect(await textOf(page, '.setup .problem:not(:empty)')).toMatch(/from 6 to 1000/);
  while ((await textOf(page, '.title')) === 'Player 1’s turn')
    await firstControl(page)
      .click()
      .then(() => settled(page));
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
  await expect.poll(() => page.clock.runFor(5000).then(() => storyOf(page))).toHaveLength(2);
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

/** Only Vite can give a worker's address, and a game between people on a diagram starts none. */
const noWorkers = {
  name: 'no-workers',
  setup(bundler) {
    bundler.onResolve({ filter: /\?worker&url$/ }, ({ path }) => ({ path, namespace: 'worker' }));
    bundler.onLoad({ filter: /./, namespace: 'worker' }, () => ({ contents: '', loader: 'text' }));
  },
};

browserTest('a game with no view of its own is played with buttons, on its example diagram', async () => {
  const topics = readdirSync('src/text/catalogue/en').map((name) => name.replace('.json', ''));
  const files = Object.fromEntries(topics.map((topic) => [topic, topicFile('en', topic)]));
  const contents = `
    import { h, render } from 'preact';
    import { presetOptions } from './src/games/game.ts';
    import { requireGame } from './src/games/index.ts';
    import { TryIt } from './src/site/play/TryIt.tsx';
    import { SayContext } from './src/site/use-say.ts';
    import { sayIn } from './src/text/say.ts';
    const files = ${JSON.stringify(files)};
    const game = { ...requireGame('egyptian'), view: undefined };
    const tryIt = h(TryIt, { game, options: presetOptions(game), opening: 'people', storageKey: 'test' });
    render(h(SayContext.Provider, { value: sayIn('en', (topic) => files[topic]) }, tryIt), document.querySelector('.try-it'));`;
  const stdin = { contents, resolveDir: '.' };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    write: false,
    format: 'esm',
    // Only Vite can list the catalogue's files, so the words are given above.
    define: { 'import.meta.glob': 'Object' },
    loader: { '.css': 'empty' },
    plugins: [noWorkers],
  });
  const page = await visit(`games/${EGYPTIAN}/`, { reducedMotion: 'reduce' });
  await page.addScriptTag({ content: outputFiles[0].text, type: 'module' });
  await press(page, 'a1-d4');
  await settled(page);
  expect(await textOf(page, '.board svg > title')).toMatch(/large pyramid is on d4/);
});
