/** The keen player, who looks one choice ahead and takes the one that leaves it likeliest to win. */
import type { Bot } from '../../../engine/engine.ts';
import { stateAfter } from '../../../engine/replay.ts';
import type { Race } from './declaration.ts';
import { type Does, type Effect, has } from './effects.ts';
import { advance, carry } from './movement.ts';
import { engine } from './rules.ts';
import { runnerOf, type State, throwsOf, totalOf } from './state.ts';

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Each total that the dice can show, with its chance. */
function chancesOf({ dice }: Race): Map<number, number> {
  const throws = throwsOf(dice);
  const chances = new Map<number, number>();
  for (const total of throws.map(totalOf)) chances.set(total, (chances.get(total) ?? 0) + 1 / throws.length);
  return chances;
}

/** Enough for the turns to settle, but on a board of many long snakes, where the order of the spaces is settled at least. */
const SWEEPS = 30;
/** What waiting is taken to cost, in turns. */
const WAITING = 4;

/** By space: the turns that a token alone on the board still needs, at rest there and as it lands there. */
function turnsToGo(race: Race, stride: number): Record<'resting' | 'landing', (space: number) => number> {
  const { first, length } = race;
  const rests = Array.from({ length: length + 1 - first }, (_, index) => (length - first - index) / stride);
  const landings = [...rests];
  const resting = (space: number): number => rests[space - first] ?? 0;
  const landing = (space: number): number => landings[space - first] ?? 0;

  function afterChoice(effects: readonly Effect[], space: number, total: number, drawn: boolean): number {
    const journey = { space, total, bounced: false };
    let [lost, moved] = [0, false];
    for (const effect of effects) {
      moved = carry(race, journey, effect) || moved;
      if (journey.space === length) return 0;
      lost +=
        effect.kind === 'miss' ? effect.amount : effect.kind === 'wait' ? WAITING : -Number(effect.kind === 'roll');
    }
    if (drawn || !has([effects], 'card'))
      return lost + (moved && effects.length === 1 ? landing : resting)(journey.space);
    return lost + mean(race.cards.map((card) => after(card, journey.space, total, true)));
  }

  function after(does: Does, space: number, total: number, drawn = false): number {
    if (does.length === 0) return resting(space);
    return Math.min(...does.map((effects) => afterChoice(effects, space, total, drawn)));
  }

  const chances = chancesOf(race);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let space = length - 1; space >= first; space--) {
      let turns = 1;
      for (const [total, chance] of chances) {
        const [instead, journey] = [race.throws[total], { space, total, bounced: false }];
        if (instead) turns += chance * after(instead, space, total);
        else turns += chance * (advance(race, journey, space + total) ? landing(journey.space) : resting(space));
      }
      rests[space - first] = turns;
      landings[space - first] = after(race.does[space] ?? [], space, Math.round(stride));
    }
  }
  return { resting, landing };
}

/** Roughly how far the chaser comes on in a round, if each choice is as likely as another. */
function chaserSpeed(race: Race): number {
  const push = (does: Does | null): number =>
    mean((does ?? []).map((effects) => effects.find(({ kind }) => kind === 'chaser-forward')?.amount ?? 0));
  const byCard = mean(race.cards.map(push));
  const bySpace = mean(race.does.map((does) => push(does) + (has(does, 'card') ? byCard : 0)));
  const byThrow = [...chancesOf(race)].reduce(
    (sum, [total, chance]) => sum + chance * push(race.throws[total] ?? null),
    0,
  );
  return (race.chaser?.pace ?? 0) + race.players * (bySpace + byThrow);
}

export function keen(race: Race): Bot<State> {
  const { chaser, players, dice, length } = race;
  const rules = engine(race);
  const stride = (dice.count * (dice.sides + 1)) / 2;
  const { resting, landing } = turnsToGo(race, stride);
  const speed = chaserSpeed(race);

  /** A guess at the chance of reaching Finish uncaught, from the lead over the chaser and how it will shrink. */
  function survival({ chaser: behind }: State, space: number, turns: number): number {
    if (!chaser) return 1;
    const ofLandingOnIt = 1 / (stride + 1);
    if (space < behind) return 1 - ofLandingOnIt;
    const lead = Math.min(space - behind, length - behind - speed * turns);
    const threat = 1 / (1 + Math.exp((lead - speed) / (1 + speed / 2)));
    return 1 - threat * (chaser.catches === 'overtaking' ? 0.95 : 2 * ofLandingOnIt);
  }

  /** A player who is out cannot win, and sides with the chaser. */
  function worth(state: State, seat: number): number {
    if (state.outcome?.result === 'win') return 2;
    const hopes = state.runners.map(({ space, misses, waiting, out }, each) => {
      const isLanding = each === state.turn && rules.midTurn(state);
      const untilItsTurn = ((each - state.turn + players) % players) / players + Number(isLanding);
      const turns = (isLanding ? landing : resting)(space) + misses + (waiting ? WAITING : 0) + untilItsTurn;
      return { turns, chance: out ? 0 : survival(state, space, turns) };
    });
    const own = hopes[seat] ?? { turns: 0, chance: 0 };
    if (runnerOf(state, seat).out) return -1 - hopes.reduce((sum, { chance }) => sum + chance, 0);
    // The longer the race has still to run, the less a lead of one turn counts for.
    const luck = 0.5 + 0.4 * Math.sqrt(Math.max(0, Math.min(...hopes.map(({ turns }) => turns))));
    const rivals = hopes.reduce(
      (sum, hope) => (hope === own ? sum : sum + hope.chance * Math.exp(Math.min(50, (own.turns - hope.turns) / luck))),
      0,
    );
    // With nobody left to beat, the quicker way is still the better.
    return own.chance / (1 + rivals) / (1 + own.turns / 1000);
  }

  return {
    choose(state) {
      const { offered, turn } = state;
      const worths = offered.length > 1 ? offered.map((move) => worth(stateAfter(rules, state, move), turn)) : [0];
      return offered[worths.indexOf(Math.max(...worths))] as number;
    },
  };
}
