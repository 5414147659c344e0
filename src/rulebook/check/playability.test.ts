import { expect, test } from 'vitest';
import { brief, inWords, pageText, spoiled } from '../../../tests/support/pages.ts';
import { english } from '../../../tests/support/words.ts';
import { DISTANCES, engine } from '../../games/walk-like-an-egyptian/engine/rules.ts';
import { pageFrom } from '../../node/pages.ts';
import { checkParsed } from './index.ts';
import { checkPlayability } from './playability.ts';

const EGYPTIAN = 'walk-like-an-egyptian';
const check = (page) => checkParsed(page, page.game, async () => null, english);

/** A real page's defaults, played on an altered engine. */
function playedOn(id, alter) {
  const { page, game } = pageFrom(pageText(id), `${id}.md`);
  const found = checkPlayability(page, { ...game, engine: (options) => alter(game.engine(options), options) }, [], []);
  return { ...found, faults: inWords(found.faults) };
}

test('a medium pyramid that moves exactly 2 squares is found, by search, to spoil the game', () => {
  const { faults, trials } = playedOn(EGYPTIAN, (_, options) => engine(options, { ...DISTANCES, medium: [2] }));
  expect(trials).toMatchObject([{ method: 'searched' }]);
  expect(faults).toMatchObject([{ code: 'play-unwinnable', severity: 'error' }]);
  // Each pyramid is kept to the 16 squares an even number of files and ranks from where its leg began.
  expect(faults[0].message).toMatch(
    /cannot be won.* Play sticks after a1-.* 256 positions \(Player 1: medium on b2, .* or h8; Player 2: medium on a1, /,
  );
});

test('a page that says so is played as written', async () => {
  const page = spoiled(EGYPTIAN, 'moves 1 or 2 squares along', 'moves exactly ¦2 squares along');
  expect(brief((await check(page)).faults)).toEqual([
    { code: 'number-mismatch', ...page.at },
    { code: 'play-unwinnable', ...page.at },
  ]);
});

test.each([
  ['play-unwinnable', 'No waiting: --min-bid 1', '¦Too poor: --marks 21 --points 3'],
  ['play-unwinnable', '- **No waiting.**', '- Try `¦--points 2`.'],
  ['option-invalid', 'No waiting: --min-bid 1', '¦No waiting: --min-bid 2'],
  ['option-invalid', 'No waiting: --min-bid 1', '¦No waiting: --minimum 1'],
])('%s is reported at the variant: %s as %s', async (code, from, to) => {
  const page = spoiled('footsteps', from, to);
  expect(brief((await check(page)).faults)).toEqual([{ code, ...page.at }]);
});

test('a seat that cannot win is named', () => {
  const { faults } = playedOn(EGYPTIAN, (real) => ({
    ...real,
    outcome: (state) => (state.winner === 1 ? { result: 'draw' } : real.outcome(state)),
  }));
  expect(faults).toMatchObject([{ code: 'play-unwinnable', message: expect.stringContaining('player 2 can never') }]);
});

test('a search finds a player with no move, and the shortest way there', () => {
  const stranded = ({ pyramids, turn }) => turn === 1 && pyramids[0].square === 27;
  const { faults } = playedOn(EGYPTIAN, (real) => ({
    ...real,
    moves: (state) => (stranded(state) ? [] : real.moves(state)),
  }));
  expect(faults).toMatchObject([
    { code: 'play-no-move', message: expect.stringContaining('no legal move after a1-d4.') },
  ]);
});

test('a sample finds a player with no move', () => {
  const { faults, trials } = playedOn('axe-man', (real) => ({
    ...real,
    moves: (state) => (state.axe === 5 ? [] : real.moves(state)),
  }));
  expect(trials).toMatchObject([{ method: 'sampled' }]);
  expect(faults).toMatchObject([{ code: 'play-no-move' }]);
});

test('a sample in which a seat never wins proves nothing, and says so', () => {
  const { faults } = playedOn('axe-man', (real) => ({
    ...real,
    outcome: (state) => (state.winner === 3 ? { result: 'draw' } : real.outcome(state)),
  }));
  expect(faults).toMatchObject([
    { code: 'play-unproven', severity: 'warning', message: expect.stringContaining('player 4') },
  ]);
});
