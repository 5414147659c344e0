/** What the validator has found, each fault with its fix, and the way to it. */
import { type Fault, tally } from '../../rulebook/fault.ts';
import type { Message } from '../../text/message.ts';
import { Icon } from '../shell/Icon.tsx';
import { SetbackNotice } from '../studio/Notice.tsx';
import { useSay } from '../use-say.ts';
import { inDesignWords } from './board/fault-words.ts';
import { type Mend, mendFor } from './board/mends.ts';
import { lineOf, pageTextOf } from './board/page-text.ts';
import { type Whereabouts, whereaboutsOf } from './board/whereabouts.ts';
import type { DraftEditor } from './state.ts';
import './Faults.css';

const MOST_LISTED = 20;

interface Listed {
  fault: Fault;
  mend: Mend | undefined;
  /** How many others its mend sees to. */
  others: number;
  /** In the Design pane. */
  whereabouts: Whereabouts | undefined;
}

/** Errors first. Those that one press mends are listed as one. */
function listedFaults({ watch, pane }: DraftEditor): Listed[] {
  const faults = (watch.reading.value?.faults ?? []).toSorted((a, b) => a.severity.localeCompare(b.severity));
  // The Text pane offers no mends, since finding them would mean reading the text at every keystroke.
  const now = pane.value === 'text' || !watch.reading.value ? undefined : pageTextOf(watch.reading.value.draft.text);
  const list: Omit<Listed, 'whereabouts'>[] = [];
  for (const fault of faults.slice(0, 10 * MOST_LISTED)) {
    const mend = now && mendFor(now, fault);
    const same = mend && !mend.isOwn && list.find((each) => each.mend?.label.code === mend.label.code);
    if (same) same.others++;
    else list.push({ fault, mend, others: 0 });
  }
  return list.slice(0, MOST_LISTED).map((each) => ({ ...each, whereabouts: now && whereaboutsOf(now, each.fault) }));
}

function FaultNotice({ editor, fault, mend, others, whereabouts }: Listed & { editor: DraftEditor }) {
  const { source, watch } = editor;
  const say = useSay();
  const page = (whereabouts || mend) && editor.page.value;
  const told = (words: Message): string => (page ? inDesignWords(say, page, words, fault.line) : say(words));

  function show(): void {
    if (whereabouts) editor.open(whereabouts.detail, whereabouts.field);
    else if (editor.show('text')) source.sought.value = fault;
  }

  const button = { type: 'button', class: 'button' } as const;
  function way() {
    // The form writes front matter for those who have never heard of it.
    if (fault.severity === 'warning' && ['front-missing', 'front-key-missing'].includes(fault.code)) {
      return (
        <button {...button} onClick={() => editor.open()}>
          {say('design.check.fill-in')}
        </button>
      );
    }
    const label = whereabouts ? undefined : say('design.check.show-line', { line: fault.line });
    return (
      <button {...button} aria-label={label} onClick={show}>
        {say('design.check.show')}
      </button>
    );
  }

  return (
    <div class={`notice fault ${fault.severity === 'error' ? 'bad' : 'warn'}`}>
      <p>
        <span class="visually-hidden">{say(`design.check.${fault.severity}`)} </span>
        <strong>{told(fault.message)}</strong>{' '}
        {others > 0 ? say('design.check.others', { count: others }) : !mend && told(fault.fix)}
      </p>
      {mend && (
        <button {...button} onClick={() => watch.behind.value || editor.change(mend.text)}>
          {told(mend.label)}
        </button>
      )}{' '}
      {(!mend || whereabouts) && way()}
    </div>
  );
}

function Verdict({ editor }: { editor: DraftEditor }) {
  const say = useSay();
  const { reading, refusal } = editor.watch;
  const { errors, warnings } = tally(reading.value?.faults ?? []);
  const tone = errors > 0 || refusal.value ? 'bad' : warnings > 0 ? 'warn' : 'good';
  const unread = refusal.value ? 'design.check.not-checked' : 'design.check.checking';
  return (
    <strong class={`verdict ${tone}`}>
      {reading.value && <Icon name={tone === 'good' ? 'tick' : 'warning'} />}
      {reading.value ? say('design.check.verdict', { errors, warnings }) : say(unread)}
    </strong>
  );
}

export function Faults({ editor }: { editor: DraftEditor }) {
  const say = useSay();
  const { behind, setback, reading, refusal } = editor.watch;
  const list = listedFaults(editor);
  const more = (reading.value?.faults.length ?? 0) - list.reduce((total, { others }) => total + others + 1, 0);
  return (
    <section class="faults" aria-label={say('design.check.title')}>
      <h2>{say('design.check.title')}</h2>
      <p role="status" aria-busy={behind.value}>
        <Verdict editor={editor} />
      </p>
      <SetbackNotice what={say('design.check.failed')} setback={setback.value} />
      {!reading.value && !setback.value && refusal.value && <p class="notice bad">{say(refusal.value.reason)}</p>}
      {list.map((each, index) => (
        <FaultNotice key={index} editor={editor} {...each} />
      ))}
      {more > 0 && <p class="hint">{say('design.check.more', { count: more })}</p>}
    </section>
  );
}

/** Where there is no room for the whole check: what stops the printing, a fault of the open row, or else the gist. */
export function Gist({ editor }: { editor: DraftEditor }) {
  const say = useSay();
  const { watch, playtest, printing, pane, page, detail, guard } = editor;
  const open = pane.value === 'design' && detail.value && page.value && lineOf(page.value, detail.value);
  // A field in error says so itself.
  const list = pane.value === 'check' || guard.isHolding.value ? [] : listedFaults(editor);
  const first = watch.reading.value?.held ? list[0] : list.find(({ fault }) => fault.line === open);
  const time = printing.playedOrder.value && playtest.figures.value?.tables[0]?.report.lead[0];
  return (
    <div class="gist" role="status" aria-busy={watch.behind.value}>
      {first ? (
        <FaultNotice editor={editor} {...first} />
      ) : (
        <button type="button" onClick={() => editor.show('check')}>
          <span>{time && say(time)}</span>
          <Verdict editor={editor} />
        </button>
      )}
    </div>
  );
}
