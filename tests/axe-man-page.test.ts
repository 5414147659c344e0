/** "Make it your own": the Axe-Man as a race page, held to its own engine. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axeMan } from '../src/games/axe-man/index.ts';
import { presetOptions } from '../src/games/game.ts';
import { defaultsOf } from '../src/options/read.ts';
import { toldUnder } from '../src/options/retelling.ts';
import { raceFaults, racePage } from './support/race.ts';
import { runs } from './support/seed.ts';
import { english } from './support/words.ts';

const pageUnder = (options) => axeMan.asPage(options, toldUnder(english, axeMan, options));

const anyOptions = fc.record({
  length: fc.integer({ min: 6, max: 60 }),
  players: fc.integer({ min: 1, max: 8 }),
  axeStart: fc.constantFrom('behind', 'middle'),
  headStart: fc.integer({ min: 1, max: 12 }),
  stride: fc.integer({ min: 1, max: 6 }),
  axeEvery: fc.constantFrom(0, 2, 5, 13, 50),
  leap: fc.integer({ min: 1, max: 12 }),
  theme: fc.constantFrom('woods', 'meadow'),
  layout: fc.constantFrom('snake', 'spiral'),
});

const placesIn = (tokens, chaser, { turn }, outcome) =>
  JSON.stringify([tokens.map(({ space, caught, out }) => (caught || out ? 'out' : space)), chaser, outcome ?? turn]);

/** Each state that one move leads to, under where its pieces stand. */
function nextFrom(engine, state) {
  return engine.moves(state).map((move) => {
    const next = engine.copy(state);
    engine.play(next, move);
    return [placesIn(next.tokens ?? next.runners, next.axe ?? next.chaser, next, engine.outcome(next)), next];
  });
}

/**
 * The two differ only where a run ends on a rival. A race knocks nobody off Start, and its space acts before the knock
 * and not after, which matters if the chaser leaps from the space behind, or onto this one.
 */
function isKnownToDiffer({ length, axeEvery, leap }, { tokens, turn, axe }, roll) {
  const to = tokens[turn].space + roll;
  if (!tokens.some(({ space, caught }) => space === to && !caught)) return false;
  return to === 0 || (to % axeEvery === 0 && (axe === to - 1 || Math.min(axe + leap, length - 1) === to));
}

test('under any options, the page offers the same moves as the game, with the same results', () => {
  let compared = 0;
  fc.assert(
    fc.property(anyOptions, fc.infiniteStream(fc.nat()), (options, picks) => {
      const { game } = racePage(pageUnder(options));
      const [coded, paged] = [axeMan.engine(options), game.engine(defaultsOf(game.ruleOptions))];
      let [ours, theirs] = [coded.start(), paged.start()];
      while (!coded.outcome(ours)) {
        const skipped = (_, index) => !(coded.isChance(ours) && index < 5 && isKnownToDiffer(options, ours, index + 1));
        const [here, there] = [nextFrom(coded, ours).filter(skipped), nextFrom(paged, theirs).filter(skipped)];
        const pick = picks.next().value % here.length;
        let [places, next] = here[pick];
        // A race passes over a six that offers nothing, where the game has a move for that.
        const six = here.length - 1;
        if (coded.isChance(ours) && !paged.midTurn(there[six][1])) {
          [here[six]] = nextFrom(coded, here[six][1]);
          [places, next] = here[pick];
        }
        expect(new Set(there.map(([each]) => each))).toEqual(new Set(here.map(([each]) => each)));
        [ours, theirs] = [next, coded.isChance(ours) ? there[pick][1] : new Map(there).get(places)];
        compared++;
      }
    }),
    runs(60),
  );
  expect(compared).toBeGreaterThan(1000);
});

test.each([
  ['woods', /title: The Axe-Man Cometh.*name: Axe-Man.*Escape.*The Axe-Man Cometh, which Nathan Russell/s],
  ['meadow', /title: Here Comes the Fox.*name: Fox.*Home.*The Axe-Man Cometh, which Nathan Russell/s],
])('the Family board in the %s is plain Markdown, credited, and has no fault', async (theme, words) => {
  const page = pageUnder({ ...presetOptions(axeMan), theme });
  expect(page).toMatch(words);
  expect(page).not.toMatch(/[{}]|<!--/);
  expect(await raceFaults(page)).toEqual([]);
});
