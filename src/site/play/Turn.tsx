/** The card that says what just happened and whose turn it is, with the controls for that turn. */

import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DRAW, type Move } from '../../engine/engine.ts';
import { integer } from '../../options/declare.ts';
import { notationUnder } from '../../records/notation.ts';
import { listOf, type Message, message } from '../../text/message.ts';
import { Runs } from '../rules/Runs.tsx';
import { Art, Badge } from './Art.tsx';
import { adviceFor, headline, inSentences, sentenceOn } from './commentary.ts';
import { isComputersTurn } from './match.ts';
import type { PlayNotice, PlaySession } from './session.ts';
import { useSteadyCard } from './steady-card.ts';
import './Turn.css';

interface Props {
  session: PlaySession;
}

/** The session's notice, if it belongs here. */
export function Notice({ session, beside }: Props & Pick<PlayNotice, 'beside'>): VNode | null {
  const node = useRef<HTMLParagraphElement>(null);
  const notice = session.notice.value;
  useLayoutEffect(() => node.current?.scrollIntoView({ block: 'nearest' }), [notice]);
  return notice?.beside === beside ? (
    <p ref={node} id={`notice-${beside}`} class={`notice ${notice.tone}`}>
      {notice.fault?.text && <code>{notice.fault.text}</code>}
      {notice.words}
    </p>
  ) : null;
}

export function Button({
  look = '',
  ...button
}: {
  look?: string;
  onClick(): void;
  children: ComponentChildren;
}): VNode {
  return <button type="button" class={`button ${look}`} {...button} />;
}

function NumberEntry({ session, verb, moves }: Props & { verb: Message; moves: readonly Move[] }): VNode {
  const { say } = session;
  const [least = 0, most = 0] = [moves[0], moves.at(-1)];
  const [typed, setTyped] = useState('');
  const within = (number: number): number => Math.min(most, Math.max(least, number));
  const slid = within(/^\d+$/.test(typed) ? Number(typed) : least);
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => setTyped(currentTarget.value);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    // Any whole number goes to the referee, whose reasons are better than a form's.
    const parsed = integer({ label: verb, help: verb, min: 0, max: Number.MAX_SAFE_INTEGER, default: 0 }).parse(typed);
    if (typed.trim()) session.attempt(['value' in parsed ? parsed.value : Number.NaN]);
    else session.notify({ words: say('play.number.missing', { least, most }), tone: 'bad', beside: 'turn' });
  };
  const nudge = (sign: string, label: string, by: number): VNode => (
    <button type="button" class="button" aria-label={label} onClick={() => setTyped(String(within(slid + by)))}>
      {sign}
    </button>
  );
  return (
    <form class="number" noValidate onSubmit={onSubmit}>
      <div class="dial">
        {nudge('−', say('play.number.less'), -1)}
        <input
          name="slider"
          type="range"
          min={least}
          max={most}
          value={slid}
          aria-label={say('options.form.slider', { label: verb })}
          onInput={onInput}
        />
        {nudge('+', say('play.number.more'), 1)}
      </div>
      <input
        name="number"
        inputMode="numeric"
        autocomplete="off"
        aria-label={say('play.number.range', { verb, least, most })}
        placeholder={`${least}–${most}`}
        value={typed}
        onInput={onInput}
      />
      <button type="submit" class="button primary">
        {say(verb)}
      </button>
    </form>
  );
}

function Controls({ session }: Props): ComponentChildren {
  const { position, phase } = session.prompt.value;
  const { match, engine, state, turns, name, say } = position;
  const playOn = (look?: string): VNode => (
    <Button look={look} onClick={() => session.resume()}>
      {say('play.play-on')}
    </Button>
  );
  if (phase === 'busy') return null;
  if (phase === 'over')
    return <p class="hint">{say('play.lasted', { count: turns.length, byRound: match.game.notation.byRound })}</p>;
  if (phase === 'held') return playOn('primary');
  if (phase === 'draw')
    return [<Button onClick={() => session.attempt([DRAW])}>{say('play.draw.agree')}</Button>, playOn()];
  const marking = session.questions.value.length < 2 && match.game.view?.marking?.(state);
  if (phase === 'question' || (phase === 'answer' && !marking)) {
    return (
      <Button look="primary" onClick={() => session.goOn()}>
        {say(phase === 'question' ? 'play.question.show' : 'play.play-on')}
      </Button>
    );
  }
  if (marking) {
    return (['right', 'wrong'] as const).map((mark) => (
      <Button onClick={() => session.attempt([marking[mark]])}>{say(`play.question.${mark}`)}</Button>
    ));
  }
  if (engine.isChance(state)) {
    return (
      <Button look="primary" onClick={() => session.roll()}>
        {match.game.view?.chance ? say(match.game.view.chance(match.options, state)) : say('play.roll')}
      </Button>
    );
  }
  const entry = match.game.view?.entry ?? 'buttons';
  if (entry === 'spots') return <p class="hint">{say('play.spots.how')}</p>;
  const moves = engine.moves(state);
  if (entry !== 'buttons' && moves.length > 1)
    return <NumberEntry session={session} verb={entry.number} moves={moves} />;
  const { label } = match.game.describe(match.options);
  return moves.map((move) => <Button onClick={() => session.attempt([move])}>{say(label(move, name))}</Button>);
}

/** The dice stand beside the sentence that says whose roll it was. */
function Latest({ session }: Props): VNode {
  const { position } = session.prompt.value;
  const { match, turns, pending, name, say } = position;
  const { game, options } = match;
  const dice = session.dice.value;
  const [first] = dice;
  const last = turns.at(-1);
  const written = (move: Move): string => notationUnder(game, options).write([move]);
  const underWay = pending.length > 0 || match.moves !== session.match.value.moves;
  let news = last ? sentenceOn(last, position) : say('site.game-begins');
  if (first && underWay) {
    const rolls = listOf(
      dice.map(({ move }) => written(move)),
      'and',
    );
    news = inSentences(say, [message('play.rolled', { name: name(first.seat), rolls })]);
  }
  return (
    <div class="latest">
      {dice.map((die) => (
        <div class="die" key={die}>
          {game.view?.die ? <Art shapes={game.view.die(die.move, options)} /> : <span>{written(die.move)}</span>}
          <Badge seat={die.seat} />
        </div>
      ))}
      <p class="news">
        {news}
        {session.undoRestores.value && !last && ` ${say('play.undo-restores')}`}
      </p>
    </div>
  );
}

interface TurnProps extends Props {
  card: RefObject<HTMLDivElement>;
  focused: boolean;
}

export function Turn({ session, card, focused }: TurnProps): VNode {
  const { position, phase, step } = session.prompt.value;
  useSteadyCard(session, card, focused);
  const { say } = position;
  const over = phase === 'over';
  const [question] = session.questions.value;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls.
    <div
      ref={card}
      class={`turn ${over ? 'over' : ''} ${isComputersTurn(position) ? 'waiting' : ''}`}
      role="group"
      aria-label={say('play.this-turn')}
      aria-busy={phase === 'busy'}
      tabIndex={-1}
    >
      <Latest session={session} />
      <div class="title-row">
        <p class="title">{headline(position)}</p>
        {over ? (
          <Button look="primary" onClick={() => session.restart()}>
            {say('play.again')}
          </Button>
        ) : (
          !question && <p class="advice">{adviceFor(position)}</p>
        )}
      </div>
      {question && (
        <div class="question">
          <p>
            <Runs runs={question.asks} />
          </p>
          <p class="answer">{phase === 'answer' && <Runs runs={question.answer} />}</p>
        </div>
      )}
      {/* Made afresh for each move, so that neither a field's value nor its undo history tells the next player anything. */}
      <div class="controls" key={step}>
        <Controls session={session} />
      </div>
      <Notice session={session} beside="turn" />
    </div>
  );
}
