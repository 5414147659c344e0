/** An effect as the fields that choose it, and changes to a cell of several. */
import { type Home, isAllowed } from '../../../games/race/engine/allowed.ts';
import { spaceOf } from '../../../games/race/engine/declaration.ts';
import { type Does, EFFECTS, type Effect, type EffectKind, FINISH } from '../../../games/race/engine/effects.ts';
import { signHeading } from '../../../games/race/words.ts';
import { about, choice, integer, labelled, type Option, type ValuesOf } from '../../../options/declare.ts';
import { type Message, message } from '../../../text/message.ts';
import type { PageText } from './page-text.ts';

/** The buttons under "What happens". Several effects share the last two, and are told apart by further fields. */
export const ACTIONS = [
  'none',
  'go',
  'forward',
  'back',
  'start',
  'roll',
  'miss',
  'card',
  'again',
  'wait',
  'stop',
  'rival',
  'chaser',
] as const;

export type Action = (typeof ACTIONS)[number];

/** Where an effect stands in its cell. */
export interface EffectPlace {
  choice: number;
  step: number;
}

/** As much of a race as its effects' words need. */
export function asRace({ options, chaser }: PageText) {
  return { length: options.length, chaser: chaser && { name: chaser.name, called: chaser.name } };
}

/** A card cannot draw another, a throw has no move to repeat, and a wrong answer earns no reward. */
const POINTLESS: Partial<Record<Home, readonly Action[]>> = {
  cards: ['card'],
  throws: ['again'],
  wrong: ['forward', 'roll', 'again'],
};

/** Those that mean something in a place. "Nothing" is for a cell of one effect, and "Stay there" for one of several. */
export function actionsFor({ chaser }: PageText, home: Home, isJoined: boolean): Action[] {
  return ACTIONS.filter((action) => {
    if (action === 'none') return !isJoined && home !== 'wrong';
    if (action === 'chaser' || action === 'rival') return action === 'rival' || !!chaser;
    if (action === 'stop') return home !== 'then' && (isJoined || home === 'throws');
    if (POINTLESS[home]?.includes(action)) return false;
    return isAllowed(action === 'start' ? 'go' : action, home) && !(action === 'wait' && isJoined);
  });
}

/** An effect's button has the name that the board's key gives its sign. */
function labelOf(action: Action, home: Home, { options }: PageText): Message {
  if (action === 'go') return message('design.does.go', { link: home === 'spaces' && options.links });
  return action === 'none' || action === 'start' || action === 'card'
    ? message(`design.does.${action}`, { home })
    : signHeading(action);
}

export function effectFields(page: PageText, home: Home, actions: readonly Action[]) {
  const trackLength = page.options.length;
  const choices = Object.fromEntries(actions.map((action) => [action, labelOf(action, home, page)]));
  const label = message('design.does.action.label', { home });
  return {
    does: choice({ ...about('design.does.action'), label, choices, default: 'none' }) as Option<Action | ''>,
    whom: choice({
      ...about('design.does.whom'),
      choices: labelled('design.does.whom', ['rival', 'leader']),
      default: 'rival',
    }),
    fate: choice({
      ...about('design.does.fate'),
      choices: labelled(
        'design.does.fate',
        home === 'then' ? ['back', 'forward', 'start'] : ['back', 'forward', 'start', 'swap'],
      ),
      default: 'back',
    }),
    way: choice({
      ...about('design.does.way'),
      choices: labelled('design.does.way', ['forward', 'back']),
      default: 'forward',
    }),
    space: integer({ ...about('design.does.space', { last: trackLength }), min: 1, max: trackLength, default: 1 }),
    steps: integer({ ...about('design.does.steps'), min: 1, max: Math.min(trackLength, 30), default: 2 }),
    turns: integer({ ...about('design.does.turns'), min: 1, max: 5, default: 1 }),
  };
}

export type EffectValues = ValuesOf<ReturnType<typeof effectFields>>;

/** Those that the effect has. */
export function valuesOf({ kind, amount }: Effect, trackLength: number): Partial<EffectValues> {
  if (kind === 'go' && amount === 0) return { does: 'start' };
  const { takes, moves } = EFFECTS[kind];
  const given = takes && { [takes]: spaceOf(amount, trackLength) };
  const [, deed] = kind.split('-');
  if (moves === 'chaser') return { does: 'chaser', way: deed as EffectValues['way'], ...given };
  if (moves === 'rival' || moves === 'leader')
    return { does: 'rival', whom: moves, fate: deed as EffectValues['fate'], ...given };
  return { does: kind as Action, ...given };
}

export function effectOf(values: EffectValues, trackLength: number): Effect | undefined {
  const { does, whom, fate, way } = values;
  if (!does || does === 'none') return undefined;
  if (does === 'start') return { kind: 'go', amount: 0 };
  const kind: EffectKind = does === 'rival' ? `${whom}-${fate}` : does === 'chaser' ? `chaser-${way}` : does;
  const { takes } = EFFECTS[kind];
  const amount = takes ? values[takes] : 0;
  return { kind, amount: takes === 'space' && amount === trackLength ? FINISH : amount };
}

/** A position past the end adds to the cell. With no effect, the one that is there goes. */
export function withEffect(does: Does, { choice, step }: EffectPlace, effect: Effect | undefined): Does {
  const effects = (does[choice] ?? []).toSpliced(step, 1, ...(effect ? [effect] : []));
  return does.toSpliced(choice, 1, ...(effects.length > 0 ? [effects] : []));
}
