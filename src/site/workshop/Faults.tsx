/** What the validator has found, each fault with its fix, and the way to it. */
import { tally } from '../../rulebook/check/index.ts';
import type { Fault } from '../../rulebook/fault.ts';
import { worded } from '../../text/message.ts';
import { faultCounts } from '../../text/messages/pages.ts';
import { listed } from '../../text/wording.ts';
import { Icon } from '../shell/Icon.tsx';
import { SetbackNotice } from '../studio/Notice.tsx';
import { type Mend, mendFor } from './board/mends.ts';
import { detailAt, pageTextOf, rowOf } from './board/page-text.ts';
import type { DraftEditor } from './state.ts';
import './Faults.css';

const MOST_LISTED = 20;

interface Listed {
  fault: Fault;
  mend: Mend | undefined;
  /** How many others its mend sees to. */
  others: number;
}

/** Errors first. Those that one press mends are listed as one. */
function listedFaults({ watch, pane }: DraftEditor): Listed[] {
  const faults = (watch.reading.value?.faults ?? []).toSorted((a, b) => a.severity.localeCompare(b.severity));
  // The Text pane offers no mends, since finding them would mean reading the text at every keystroke.
  const now = pane.value === 'text' || !watch.reading.value ? undefined : pageTextOf(watch.reading.value.draft.text);
  const list: Listed[] = [];
  for (const fault of faults.slice(0, 10 * MOST_LISTED)) {
    const mend = now && mendFor(now, fault);
    const same = mend && !mend.isOwn && list.find((each) => each.mend?.label === mend.label);
    if (same) same.others++;
    else list.push({ fault, mend, others: 0 });
  }
  return list.slice(0, MOST_LISTED);
}

function FaultNotice({ editor, fault, mend, others }: Listed & { editor: DraftEditor }) {
  const { pane, page, source, watch } = editor;

  function show(): void {
    const detail = pane.value !== 'text' && page.value && detailAt(page.value, fault.line);
    if (detail) editor.open(detail);
    else {
      pane.value = 'text';
      // The Text pane is in the page by then.
      setTimeout(() => source.goTo(fault));
    }
  }

  const button = { type: 'button', class: 'button' } as const;
  function way() {
    if (mend) {
      return (
        <button {...button} onClick={() => watch.behind.value || editor.change(mend.text)}>
          {mend.label}
        </button>
      );
    }
    // The form writes front matter for those who have never heard of it.
    if (fault.severity === 'warning' && ['front-missing', 'front-key-missing'].includes(fault.code)) {
      return (
        <button {...button} onClick={() => editor.open()}>
          Fill in the form
        </button>
      );
    }
    return (
      <button {...button} aria-label={`Show me line ${fault.line}`} onClick={show}>
        Show me
      </button>
    );
  }

  return (
    <div class={`notice fault ${fault.severity === 'error' ? 'bad' : 'warn'}`}>
      <p>
        <span class="visually-hidden">{fault.severity}: </span>
        <strong>{worded(fault.message)}</strong>{' '}
        {others > 0 ? `There ${others > 1 ? 'are' : 'is'} ${others} more like it.` : !mend && worded(fault.fix)}
      </p>
      {way()}
    </div>
  );
}

function verdictOf({ watch: { reading, refusal } }: DraftEditor): string {
  if (!reading.value) return refusal.value ? 'Not checked' : 'Checking…';
  return listed(faultCounts(tally(reading.value.faults)), 'and') || 'No faults';
}

function Verdict({ editor }: { editor: DraftEditor }) {
  const { reading, refusal } = editor.watch;
  const { errors, warnings } = tally(reading.value?.faults ?? []);
  const tone = errors > 0 || refusal.value ? 'bad' : warnings > 0 ? 'warn' : 'good';
  return (
    <strong class={`verdict ${tone}`}>
      {reading.value && <Icon name={tone === 'good' ? 'tick' : 'warning'} />}
      {verdictOf(editor)}
    </strong>
  );
}

export function Faults({ editor }: { editor: DraftEditor }) {
  const { behind, setback, reading, refusal } = editor.watch;
  const list = listedFaults(editor);
  const more = (reading.value?.faults.length ?? 0) - list.reduce((total, { others }) => total + others + 1, 0);
  return (
    <section class="faults" aria-label="Check">
      <h2>Check</h2>
      <p role="status" aria-busy={behind.value}>
        <Verdict editor={editor} />
      </p>
      <SetbackNotice what="The game could not be checked." setback={setback.value} />
      {!reading.value && !setback.value && refusal.value && <p class="notice bad">{worded(refusal.value.reason)}</p>}
      {list.map((each, index) => (
        <FaultNotice key={index} editor={editor} {...each} />
      ))}
      {more > 0 && <p class="hint">{more} more will be listed as these are mended.</p>}
    </section>
  );
}

/** Where there is no room for the whole check: what stops the printing, a fault of the open row, or else the gist. */
export function Gist({ editor }: { editor: DraftEditor }) {
  const { watch, playtest, printing, pane, page, detail } = editor;
  const open = pane.value === 'design' && detail.value && page.value && rowOf(page.value, detail.value);
  const list = pane.value === 'check' ? [] : listedFaults(editor);
  const first = watch.reading.value?.held ? list[0] : list.find(({ fault }) => open && fault.line === open.at.line);
  const time = printing.game.value && playtest.figures.value?.report.lead[0];
  return (
    <div class="gist" role="status" aria-busy={watch.behind.value}>
      {first ? (
        <FaultNotice editor={editor} {...first} />
      ) : (
        <button type="button" onClick={() => (pane.value = 'check')}>
          <span>{time}</span>
          <Verdict editor={editor} />
        </button>
      )}
    </div>
  );
}
