/** What is folded away under the game: its rules and players, a typed move, and its record. */

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { botNames } from '../../engine/bots.ts';
import { namer } from '../../engine/replay.ts';
import { agree, only } from '../../options/read.ts';
import { notationUnder } from '../../records/notation.ts';
import { Refusal } from '../../text/message.ts';
import { Fields, Fold } from '../form/Fields.tsx';
import { createForm, type OptionForm, unfold } from '../form/form.ts';
import { PERSON, soleSeat, USUAL_BOT } from './match.ts';
import { recordOf } from './record.ts';
import type { PlaySession } from './session.ts';
import { Button, Notice } from './Turn.tsx';
import './Folds.css';

interface Props {
  session: PlaySession;
}

/** A change of rules starts a new game; a change of player does not. */
function Setup({ session }: Props): VNode {
  const { say } = session;
  const match = session.match.value;
  const { game, players } = match;
  const levelled = game.bots.length > 0;
  const refusal = useSignal<Refusal | undefined>(undefined);
  const form: OptionForm = useMemo(
    () =>
      createForm(game.ruleOptions, match.options, {
        retellings: game.retellings,
        say,
        refusal,
        onEdit({ key, before }) {
          if (form.values.value[key] === before[key]) return;
          try {
            session.restart(only(form.values.value, Object.keys(game.ruleOptions)));
            refusal.value = undefined;
          } catch (error) {
            // A declared game may not work under these rules, and then the game in play goes on.
            if (!(error instanceof Refusal)) throw error;
            refusal.value = new Refusal(error.reason, key);
          }
        },
      }),
    [],
  );
  // A preset, a record or Undo may change the rules too.
  useLayoutEffect(() => {
    refusal.value = undefined;
    if (!agree(match.options, form.values.peek(), Object.keys(game.ruleOptions))) form.set(match.options);
  }, [match.options]);
  return (
    <div class="columns setup">
      <fieldset>
        <legend class="eyebrow">{say('play.setup.rules')}</legend>
        <Fields form={form} more={say('play.setup.more')} />
      </fieldset>
      <fieldset class="who">
        <legend class="eyebrow">{say('play.setup.who')}</legend>
        {players.map((player, seat) => (
          <label class="labelled">
            <span>{say(namer()(seat))}</span>
            <select
              name={`seat-${seat}`}
              value={player}
              onChange={({ currentTarget }) => session.seat(players.with(seat, currentTarget.value))}
            >
              <option value={PERSON}>{say('play.setup.person')}</option>
              {(levelled ? botNames(game) : [USUAL_BOT]).map((bot) => (
                // Somebody has to stay in the game.
                <option value={bot} disabled={seat === soleSeat(match)}>
                  {say('play.setup.computer', { bot: levelled ? bot : 'other' })}
                </option>
              ))}
            </select>
          </label>
        ))}
      </fieldset>
    </div>
  );
}

function TypedMove({ session }: Props): VNode {
  const { say } = session;
  const { game, options } = session.match.value;
  const [typed, setTyped] = useState('');
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (session.attemptTyped(typed)) setTyped('');
  };
  return (
    <form class="typed" onSubmit={onSubmit}>
      <label class="labelled">
        <span>{say('play.typed.label', { hint: notationUnder(game, options).hint })}</span>
        <input
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={100}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">
        {say('play.typed.play')}
      </button>
      <Notice session={session} beside="typing" />
    </form>
  );
}

function OwnRecord({ session }: Props): VNode {
  const { say } = session;
  const match = session.match.value;
  const record = useMemo(() => recordOf(match), [match]);
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState({ record: '', words: '' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(record);
      setCopied({ record, words: say('play.record.copied') });
    } catch {
      box.current?.focus();
      box.current?.select();
      setCopied({ record, words: say('play.record.selected') });
    }
  };
  return (
    <div class="stack">
      <label class="labelled">
        <span>{say('play.record.own')}</span>
        <textarea ref={box} readOnly rows={6} value={record} />
      </label>
      <div class="row">
        <Button onClick={copy}>{say('play.record.copy')}</Button>
        <span class="hint" role="status">
          {copied.record === record && copied.words}
        </span>
      </div>
    </div>
  );
}

interface RefereeProps extends Props {
  /** Whether the reader came to referee a record. */
  refereeing: boolean;
  onLegalRecord(): void;
}

function Referee({ session, refereeing, onLegalRecord }: RefereeProps): VNode {
  const { say } = session;
  const box = useRef<HTMLTextAreaElement>(null);
  const notice = session.notice.value?.beside === 'record' ? session.notice.value : undefined;
  const fault = notice?.fault;
  const { game, options } = session.match.value;

  useLayoutEffect(() => {
    if (!refereeing) return;
    unfold(box.current);
    box.current?.focus();
  }, []);
  // The line at fault is marked, scrolled to, and left selected, ready to be mended. No line wraps, so all are one height.
  useLayoutEffect(() => {
    const node = box.current;
    if (!node || !fault) return;
    const lines = node.value.split('\n', fault.line);
    const end = lines.join('\n').length;
    node.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    node.scrollTo(0, (fault.line - 0.5) * Number.parseFloat(getComputedStyle(node).lineHeight) - node.clientHeight / 2);
  }, [fault]);

  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    await session.referee(box.current?.value ?? '');
    if (session.notice.value?.beside === 'turn') onLegalRecord();
  };
  // A verdict is on the text that was judged, and no other.
  const onInput = (): void => {
    session.notice.value = undefined;
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <label class="labelled">
        <span>{say('play.record.label')}</span>
        <textarea
          ref={box}
          class={fault && 'faulty'}
          style={{ '--faulty-line': fault?.line }}
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={notice?.tone === 'bad'}
          aria-describedby={notice ? 'notice-record' : 'record-help'}
          onInput={onInput}
        />
      </label>
      <button type="submit" class="button">
        {say('play.record.referee')}
      </button>
      <Notice session={session} beside="record" />
      <p id="record-help" class="hint">
        {say('play.record.help', { hint: notationUnder(game, options).hint })}
      </p>
    </form>
  );
}

export function Folds(props: RefereeProps): VNode {
  const { session } = props;
  return (
    <div class="folds">
      <Fold title={session.say('play.setup.name')}>
        <Setup session={session} />
      </Fold>
      {!session.match.peek().game.notation.byRound && (
        <Fold title={session.say('play.typed.name')}>
          <TypedMove session={session} />
        </Fold>
      )}
      <Fold title={session.say('play.record.name')}>
        <div class="columns records">
          <OwnRecord session={session} />
          <Referee {...props} />
        </div>
      </Fold>
    </div>
  );
}
