/** Whether the board is balanced, and the ways to make it so. */
import type { ReadonlySignal } from '@preact/signals';
import { useId, useMemo, useRef } from 'preact/hooks';
import { type Control, integer } from '../../options/declare.ts';
import { defaultsOf } from '../../options/read.ts';
import { tuningOptions } from '../../playtest/tune.ts';
import { listOf, message, optionNamed } from '../../text/message.ts';
import { Field } from '../form/Field.tsx';
import { Fold } from '../form/Fields.tsx';
import { createForm, type OptionForm } from '../form/form.ts';
import { TickBox } from '../form/TickBox.tsx';
import { useSay } from '../use-say.ts';
import type { BalanceVerdict } from '../workers/playtest-tasks.ts';
import type { Balancer } from './balancer.ts';
import './Balance.css';

const { label, control } = tuningOptions.minutes;
const { min, max } = control as Extract<Control, { kind: 'integer' }>;
/** As on the command line, but never left to be worked out. */
const TIME = {
  minutes: integer({ label, min, max, default: 15, help: message('studio.fit-time.help') }),
};

function FitTime({ onFind }: { onFind(minutes: number): void }) {
  const say = useSay();
  const form = useMemo(() => createForm(TIME, defaultsOf(TIME), { say }), []);

  function submit(event: Event): void {
    event.preventDefault();
    if (form.check()) onFind(form.values.value.minutes as number);
  }

  return (
    <Fold title={say('studio.fit-time.name')}>
      <form class="fit-time" noValidate onSubmit={submit}>
        <Field form={form} name="minutes" />
        <button type="submit" class="button">
          {say('studio.fit-time.find')}
        </button>
      </form>
    </Fold>
  );
}

/** The last verdict stays, dimmed, until the next is in. */
function Verdict({ verdict, form }: Pick<BalanceProps, 'verdict' | 'form'>) {
  const last = useRef(verdict.value);
  last.current = verdict.value ?? last.current;
  const shown = last.current?.obstacle ? undefined : last.current;
  return (
    <div
      id="verdict"
      class={shown && `notice ${shown.balanced ? 'good' : 'warn'}`}
      role="status"
      aria-busy={!verdict.value}
    >
      {shown && <p>{form.say(shown.balanced ? 'studio.balance.yes' : 'studio.balance.no')}</p>}
      {shown?.misses.map((miss, index) => (
        <p key={index}>{form.say(miss)}</p>
      ))}
    </div>
  );
}

interface BalanceProps {
  balancer: Balancer;
  verdict: ReadonlySignal<BalanceVerdict | undefined>;
  form: OptionForm;
  /** The options that balancing leaves alone. */
  keeps: readonly string[];
}

function noteOf({ balancer: { note, stale, search }, verdict, form }: BalanceProps): string {
  if (verdict.value?.obstacle) return form.say(verdict.value.obstacle);
  if (note.value || search.value || !stale.value) return note.value;
  return form.say(verdict.value?.balanced ? 'studio.balance.still-good' : 'studio.balance.stale');
}

export function Balance(props: BalanceProps) {
  const { balancer, verdict, form, keeps } = props;
  const main = useRef<HTMLButtonElement>(null);
  const help = useId();
  const done = balancer.search.value?.done;
  const { say } = form;

  // A board that cannot be printed can still be balanced, but one with a mistyped field is not the board shown.
  function balance(minutes: number | null): void {
    if (form.mistyped.value.length > 0) form.check();
    else balancer.balance(minutes);
  }

  function undo(): void {
    balancer.undo();
    main.current?.focus();
  }

  return (
    <div class="balancing">
      <Verdict verdict={verdict} form={form} />
      <div class="buttons">
        <button
          ref={main}
          type="button"
          class="button"
          aria-describedby="balance-note"
          aria-disabled={done === undefined && Boolean(verdict.value?.obstacle)}
          onClick={done === undefined ? () => balance(null) : balancer.stop}
        >
          {say(
            done !== undefined
              ? 'studio.balance.stop'
              : balancer.stale.value
                ? 'studio.balance.again'
                : 'studio.balance.start',
          )}
        </button>
        {balancer.before.value && (
          <button type="button" class="button" onClick={undo}>
            {say('site.undo')}
          </button>
        )}
      </div>
      {done !== undefined && <progress aria-label={say('studio.balance.search')} value={done} />}
      <p id="balance-note" class="hint" role="status">
        {noteOf(props)}
      </p>
      <TickBox
        role="switch"
        checked={balancer.keeping.value}
        aria-checked={balancer.keeping.value}
        aria-describedby={help}
        onTick={balancer.keep}
      >
        <strong>{say('studio.balance.keep')}</strong>
      </TickBox>
      <p id={help} class="hint">
        {say('studio.balance.keep-help', { options: listOf(keeps.map(optionNamed), 'or') })}
      </p>
      <FitTime onFind={balance} />
    </div>
  );
}
