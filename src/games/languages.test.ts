import { describe, expect, test } from 'vitest';
import { diagramsIn } from '../../tests/support/diagrams.ts';
import { textFaults, textsOf } from '../../tests/support/drawings.ts';
import { randomGame } from '../../tests/support/play.ts';
import { english, englishIn, pseudo } from '../../tests/support/words.ts';
import { topicFile } from '../node/words.ts';
import { toldUnder } from '../options/retelling.ts';
import { complete } from '../playtest/job.ts';
import { playtest } from '../playtest/playtest.ts';
import { presetOptions } from './game.ts';
import { requireGame } from './index.ts';

describe.each([
  ['axe-man', {}],
  ['axe-man', { players: 1, axeStart: 'middle', theme: 'meadow' }],
  ['footsteps', {}],
  ['egyptian', { players: 4 }],
])('%s with %j, in the pseudo-language', (id, changes) => {
  const game = requireGame(id);
  const options = { ...presetOptions(game), ...changes };
  const say = toldUnder(pseudo, game, options);
  const engine = game.engine(options);
  const states = [];
  randomGame(engine, 1, 60, (state) => engine.outcome(state) || states.push(engine.copy(state)));

  test('has diagrams with no English, whose words stay within them and apart', () => {
    const { named, position } = diagramsIn(pseudo, id);
    const drawings = [
      ...Object.values(named).map(({ draw }) => draw(options)),
      position(options, states.at(-1), states.at(-2)),
    ];
    for (const drawing of drawings) {
      expect(englishIn([drawing.alt, ...textsOf(drawing).map(({ text }) => text)].join(' '))).toEqual([]);
      expect(textFaults(drawing)).toEqual([]);
    }
  });

  test('has no English in Try it or in its playtest', () => {
    const { lead, measures, drawLabel } = complete(playtest(game, options, { games: 20 }));
    const said = [
      ...states.flatMap((state) => [...game.view.advice(options, state), game.view.standing(options, state, 0)]),
      ...lead,
      ...measures.map(({ label }) => label),
      drawLabel,
    ];
    expect(englishIn(said.map((each) => say(each)).join(' '))).toEqual([]);
  });
});

test('the Fox has a message of his own for each that speaks of the Axe-Man or his woods, but for the credit', () => {
  const fox = toldUnder(english, requireGame('axe-man'), { theme: 'meadow' });
  const [woods, meadow] = ['axe-man', 'here-comes-the-fox'].map((topic) => topicFile('en', topic));
  const untold = Object.entries({ ...woods, ...meadow }).filter(
    ([key, words]) => /axe|escape|woods|cabin/i.test(words) && !/^(option\.theme\.|number\.|page\.credits$)/.test(key),
  );
  expect(untold).toEqual([]);
  expect(Object.keys(meadow).filter((key) => !(key in woods))).toEqual(['audience']);
  expect(fox('axe-man.illegal.enters-goal')).toBe('the Fox never enters Home');
});
