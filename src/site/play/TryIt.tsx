/** Play on a screen, for any game. */

import { effect, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Pictures } from '../../drawing/pictures.ts';
import { seatLook } from '../../drawing/seats.ts';
import { botNames } from '../../engine/bots.ts';
import { DRAW } from '../../engine/engine.ts';
import type { Game } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { retellingFor } from '../../options/retelling.ts';
import type { Say } from '../../text/say.ts';
import { Presets } from '../form/Fields.tsx';
import { useSay } from '../use-say.ts';
import { Badge } from './Art.tsx';
import { Board } from './Board.tsx';
import { sentenceOn } from './commentary.ts';
import { Folds } from './Folds.tsx';
import {
  namesOf,
  newMatch,
  PERSON,
  type Position,
  playablePresets,
  presetInPlay,
  rulesOf,
  USUAL_BOT,
} from './match.ts';
import { savedMatches, savedText } from './saved.ts';
import { PlaySession } from './session.ts';
import { store, stored } from './storage.ts';
import { Button, Turn } from './Turn.tsx';
import './TryIt.css';

/** A pasted record may be far longer than anyone would scroll. */
const TURNS_TOLD = 200;

/** What the reader asked for. `resume` is their stored game, and `reload` is the same, leaving the page where it is. */
export type PlayOpening = 'computer' | 'people' | 'referee' | 'resume' | 'reload';

/** They are read once: give Try it another `key` to open it afresh. */
interface Props {
  game: Game;
  /** The game's options, whole, for a new game. */
  options: Values;
  opening: PlayOpening;
  storageKey: string;
  pictures?: Pictures | undefined;
}

/** Names the rules in play, and offers the others. */
function Rules({ session }: { session: PlaySession }): VNode | null {
  const match = session.match.value;
  const presets = playablePresets(match.game);
  const chosen = presetInPlay(match);
  if (presets.length === 0) return null;
  return (
    <Presets
      presets={presets}
      chosen={chosen}
      retelling={retellingFor(match.game, match.options)}
      onChoose={(preset) => preset !== chosen && session.restart(rulesOf(match.game, preset))}
    />
  );
}

/** In a game of rounds: the seat's move face down once it is in, and face up when the round is over. */
function MoveCard({
  position: { match, turns, pending, say },
  seat,
}: {
  position: Position;
  seat: number;
}): VNode | null {
  const { notation } = match.game;
  if (!notation.byRound) return null;
  if (seat < pending.length) {
    return (
      <span class="move down" role="img" aria-label={say('play.hidden')}>
        ?
      </span>
    );
  }
  const move = turns.at(-1)?.moves[seat];
  if (pending.length > 0 || move === undefined || move === DRAW) return null;
  return (
    <span class="move">
      <span class="visually-hidden">{say('play.last-played')} </span>
      {notation.write([move])}
    </span>
  );
}

function Seats({ session }: { session: PlaySession }): VNode {
  const { position } = session.prompt.value;
  const { match, shown, outcome, name, say } = position;
  const marked = outcome ? outcome.result === 'win' && outcome.winner : position.seat;
  return (
    <ul class="seats" aria-label={say('play.players')}>
      {match.players.map((_, seat) => (
        <li aria-current={seat === marked || undefined} style={{ '--seat': seatLook(seat).colour }}>
          <strong>
            <Badge seat={seat} />
            {namesOf(match, say)[seat] || say(name(seat))}
          </strong>
          <span class="standing">{match.game.view && say(match.game.view.standing(match.options, shown, seat))}</span>
          <MoveCard position={position} seat={seat} />
        </li>
      ))}
    </ul>
  );
}

function Story({ session }: { session: PlaySession }): VNode {
  const { position } = session.prompt.value;
  const { match, engine, turns } = position;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [turns.length]);
  const lines = useMemo(
    () =>
      turns
        .slice(-TURNS_TOLD)
        .reverse()
        .map((turn, age) => (
          <li key={turns.length - age}>
            {!match.game.notation.byRound && !turn.moves.includes(DRAW) && <Badge seat={engine.turn(turn.before)} />}
            {sentenceOn(turn, position)}
          </li>
        )),
    [position],
  );
  return (
    <ol
      ref={list}
      class="story"
      reversed
      aria-label={session.say('play.story')}
      data-empty={session.say('play.story-empty')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
      tabIndex={0}
    >
      {lines}
    </ol>
  );
}

/** Sets every computer player at once. */
function Level({ session }: { session: PlaySession }): VNode | null {
  const { game, players } = session.match.value;
  const bots = players.filter((player) => player !== PERSON);
  if (bots.length === 0 || game.bots.length === 0) return null;
  return (
    <fieldset class="form-field level">
      <legend>{session.say('play.level.name')}</legend>
      <div class="chips">
        {botNames(game).map((bot) => (
          <label>
            <input
              type="radio"
              name="level"
              checked={bots.every((each) => each === bot)}
              onChange={() => session.seat(players.map((player) => (player === PERSON ? player : bot)))}
            />
            <span>{session.say('play.level', { bot })}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Tools({ session, onOffer }: { session: PlaySession; onOffer(): void }): VNode {
  const { engine, state } = session.showing.value.now;
  const noDraw = engine.judge(state, DRAW) !== null;
  return (
    <div class="tools">
      {/* Not `disabled`, which would drop the focus. */}
      <button type="button" class="button" aria-disabled={!session.canUndo.value} onClick={() => session.undo()}>
        {session.say('site.undo')}
      </button>
      {engine.judge(engine.start(), DRAW) === null && (
        <button type="button" class="button" aria-disabled={noDraw} onClick={() => noDraw || onOffer()}>
          {session.say('play.draw.offer')}
        </button>
      )}
      <Button onClick={() => session.restart()}>{session.say('play.new-game')}</Button>
    </div>
  );
}

function Announcer({ session }: { session: PlaySession }): VNode {
  return (
    <div class="visually-hidden" role="log">
      {session.announcements.value.map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}

function Playing({ session, opening }: { session: PlaySession; opening: PlayOpening }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLDivElement>(null);
  const { drawn } = session.board.value;
  const toPlay = opening !== 'referee' && opening !== 'reload';

  /** As much as there is room for, from the turn's card upwards. */
  const bringIntoView = (): void => {
    root.current?.scrollIntoView({ block: 'start' });
    card.current?.scrollIntoView({ block: 'nearest' });
  };
  const takeFocus = (): void => card.current?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (toPlay) bringIntoView();
  }, []);
  // Another board may be another height.
  useLayoutEffect(() => {
    if (root.current?.querySelector('.form-presets :focus, .turn:focus-within'))
      card.current?.scrollIntoView({ block: 'nearest' });
  }, [drawn]);

  return (
    <div ref={root} class="tabletop">
      <Rules session={session} />
      <div class="play" onPointerUp={() => session.tapped()}>
        <Seats session={session} />
        <Board session={session} />
        <Turn session={session} card={card} focused={toPlay} />
        <Story session={session} />
        <Tools
          session={session}
          onOffer={() => {
            takeFocus();
            session.offerDraw();
          }}
        />
      </div>
      <Level session={session} />
      <Folds
        session={session}
        refereeing={opening === 'referee'}
        onLegalRecord={() => {
          takeFocus();
          bringIntoView();
        }}
      />
      <Announcer session={session} />
    </div>
  );
}

/** A stored game that is not resumed is left for Undo to bring back. */
function openSession({ game, options, opening, storageKey, pictures }: Props, say: Say): PlaySession {
  const saved = savedMatches(game, stored('tab', storageKey) ?? stored('browser', storageKey) ?? '');
  const resumed = opening === 'resume' || opening === 'reload' ? saved.pop() : undefined;
  const players = opening === 'people' || opening === 'referee' ? [PERSON] : [PERSON, USUAL_BOT];
  return new PlaySession(resumed ?? newMatch(game, options, players), saved, say, pictures);
}

/**
 * Saves each change. Another tab may have saved a newer game: merely opening this one leaves that alone, and playing
 * on keeps it for Undo to bring back.
 */
function keepSaved(session: PlaySession, { game, opening, storageKey }: Props): () => void {
  const opened = opening === 'reload' ? session.match.peek() : undefined;
  let known = stored('tab', storageKey) ?? stored('browser', storageKey);
  return effect(() => {
    const match = session.match.value;
    if (match === opened) return;
    const shared = stored('browser', storageKey);
    if (shared && shared !== known) untracked(() => session.keep(savedMatches(game, shared)));
    known = savedText([...session.replaced.value, match]);
    store('tab', storageKey, known);
    store('browser', storageKey, known);
  });
}

export function TryIt(props: Props): VNode {
  const say = useSay();
  const session = useMemo(() => openSession(props, say), []);
  useLayoutEffect(() => {
    const stopSaving = keepSaved(session, props);
    return () => {
      stopSaving();
      session.close();
    };
  }, []);
  // The first board is waited for, since it would move the controls as it came.
  const settled = useRef(false);
  settled.current ||= !session.board.value.waiting;
  if (settled.current) return <Playing session={session} opening={props.opening} />;
  return (
    <p class="invitation card" role="status">
      {say('site.play.setting-out')}
    </p>
  );
}
