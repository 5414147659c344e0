/** Whether the board is balanced, and the ways to make it so. */
import type { ReadonlySignal } from '@preact/signals';
import { useId, useMemo, useRef } from 'preact/hooks';
import { type Control, integer } from '../../options/declare.ts';
import { defaultsOf } from '../../options/read.ts';
import { tuningOptions } from '../../playtest/tune.ts';
import { worded } from '../../text/message.ts';
import { listed } from '../../text/wording.ts';
import { Field } from '../form/Field.tsx';
import { Fold } from '../form/Fields.tsx';
import { createForm, type OptionForm } from '../form/form.ts';
import { TickBox } from '../form/TickBox.tsx';
import type { BalanceVerdict } from '../workers/playtest-tasks.ts';
import type { Balancer } from './balancer.ts';
import './Balance.css';

const { label, control } = tuningOptions.minutes;
const { min, max } = control as Extract<Control, { kind: 'integer' }>;
/** As on the command line, but never left to be worked out. */
const TIME = {
  minutes: integer({ label, min, max, default: 15, help: 'Finds a balanced board that lasts about this long.' }),
};

function FitTime({ onFind }: { onFind(minutes: number): void }) {
  const form = useMemo(() => createForm(TIME, defaultsOf(TIME)), []);

  function submit(event: Event): void {
    event.preventDefault();
    if (form.check()) onFind(form.values.value.minutes as number);
  }

  return (
    <Fold title="Fit the time you have">
      <form class="fit-time" noValidate onSubmit={submit}>
        <Field form={form} name="minutes" />
        <button type="submit" class="button">
          Find a board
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
      {shown && <p>{shown.balanced ? 'Balanced.' : 'Not balanced.'}</p>}
      {shown?.misses.map((miss, index) => (
        <p key={index}>{worded(miss, form.naming)}</p>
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
  if (verdict.value?.obstacle) return worded(verdict.value.obstacle, form.naming);
  if (note.value || search.value || !stale.value) return note.value;
  return verdict.value?.balanced
    ? 'This board has changed, but still meets every aim.'
    : 'This board has changed since it was balanced.';
}

export function Balance(props: BalanceProps) {
  const { balancer, verdict, form, keeps } = props;
  const main = useRef<HTMLButtonElement>(null);
  const help = useId();
  const done = balancer.search.value?.done;
  const kept = listed(keeps.map((key) => `the ${form.say.unmoved(form.declared[key]?.label ?? key).toLowerCase()}`));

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
          {done !== undefined ? 'Stop' : balancer.stale.value ? 'Balance it again' : 'Balance this board'}
        </button>
        {balancer.before.value && (
          <button type="button" class="button" onClick={undo}>
            Undo
          </button>
        )}
      </div>
      {done !== undefined && <progress aria-label="Search" value={done} />}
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
        <strong>Keep it balanced</strong>
      </TickBox>
      <p id={help} class="hint">
        If you change {kept} of a balanced board, it is balanced again. What you have set stays.
      </p>
      <FitTime onFind={balance} />
    </div>
  );
}
