import { expect, test } from 'vitest';
import { diagramsIn } from '../../../../tests/support/diagrams.ts';
import { textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { english } from '../../../../tests/support/words.ts';
import { boundsOfAll } from '../../../drawing/bounds.ts';
import { engine } from '../engine/rules.ts';

const diagrams = diagramsIn(english, 'footsteps');

const rules = { marks: 7, points: 50, minBid: 0 };
const wordsOn = (drawing) => textsOf(drawing).map(({ text }) => text);

function after(...bids) {
  const game = engine(rules);
  const state = game.start();
  for (const bid of bids) game.play(state, bid);
  return state;
}

test('a settled round shows both bids and both purses, from before either bid or between them', () => {
  for (const before of [after(), after(20)]) {
    const drawing = diagrams.position(rules, after(20, 18), before);
    expect(wordsOn(drawing)).toEqual(['Player 1', '30 points', 'Player 2', '32 points', 'bid', '20', 'bid', '18']);
    expect(drawing.alt).toContain('1 mark towards Player 1,');
  }
});

test('a secret bid leaves no trace in the drawing', () => {
  expect(diagrams.position(rules, after(37), after())).toEqual(diagrams.position(rules, after(0), after()));
  expect(wordsOn(diagrams.position(rules, after(37), after()))).toContain('?');
});

test('an agreed draw is not shown as a round of two zeros', () => {
  expect(wordsOn(diagrams.position(rules, { ...after(), agreedDraw: true }, after()))).not.toContain('bid');
});

test('the diagrams are legible and whole under any rules', () => {
  for (let marks = 3; marks <= 21; marks += 2) {
    for (const points of [1, 2, 999]) {
      for (const { draw } of Object.values(diagrams.named)) {
        const drawing = draw({ marks, points, minBid: 0 }, ['W'.repeat(24), 'Αλέξανδρος Παπαδόπουλος']);
        const { x, y, width, height } = boundsOfAll(drawing.shapes);
        expect(textFaults(drawing)).toEqual([]);
        expect(Math.min(x, drawing.width - x - width, drawing.height - y - height)).toBeGreaterThanOrEqual(0);
        expect(drawing.width).toBeLessThanOrEqual(88);
      }
    }
  }
});

test('the diagrams use the kit’s names and numbers', () => {
  const options = { marks: 9, points: 30, minBid: 1 };
  expect(wordsOn(diagrams.named.setup.draw(options, ['', 'Zoë']))).toEqual([
    'Player 1',
    '30 points',
    'Zoë',
    '30 points',
    'The coin starts here',
  ]);
  expect(diagrams.named.round.draw(options, ['Ann', 'Zoë']).alt).toBe(
    'Ann bid 6 and Zoë bid 4. The coin is 1 mark towards Ann, on a track of 9. Points left: Ann 24, Zoë 26.',
  );
});

test('the sample round moves the coin wherever a legal round can', () => {
  for (const points of [2, 3, 50]) {
    expect(diagrams.named.round.draw({ marks: 7, points, minBid: 1 }, []).alt).toContain('towards Player 1,');
  }
});
