/** The draft's playtest beside that of another game, or of an earlier version of itself. */
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { GameVersion } from '../../games/declared-design.ts';
import { gameOptions, plainGame } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf, only } from '../../options/read.ts';
import { type Comparison, compare } from '../../playtest/compare.ts';
import type { Report } from '../../playtest/report.ts';
import { type Message, refusal } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { outlineOf } from '../studio/outline.ts';
import { useSay } from '../use-say.ts';
import { imported, reasonOf } from '../workers/remote.ts';
import { gameWorker } from '../workers/start.ts';
import { Dialogue } from './Dialogue.tsx';
import { listDrafts, storageProblem, titleIn } from './drafts.ts';
import type { DraftEditor } from './state.ts';
import { listVersions } from './versions.ts';
import { askOnce } from './worker.ts';
import './Compare.css';

interface Rival {
  label: string;
  text: string;
}

interface Played extends GameVersion {
  report: Report;
}

interface Compared extends Comparison {
  changes: Message[];
}

/** Copies of this game come first, then its earlier versions, and then the other games. */
async function rivalsOf({ draft, saver }: DraftEditor, say: Say): Promise<Rival[]> {
  const [drafts, versions] = await Promise.all([listDrafts(), listVersions(saver.id.value)]);
  const others = drafts
    .filter(({ id, deleted }) => id !== saver.id.value && !deleted)
    .map((each) => {
      const title = titleIn(each);
      const label = each.copy ? say('workshop.compare.copy', { title, number: each.copy.number }) : title;
      return { label, text: each.text, isNamesake: title === titleIn(draft.value) };
    });
  return [
    ...others.filter(({ isNamesake }) => isNamesake),
    ...versions.map(({ changed, text }) => ({ label: say('workshop.compare.version', { when: changed }), text })),
    ...others.filter(({ isNamesake }) => !isNamesake),
  ];
}

/** `table` says who plays, which must be the same for both. */
async function played(text: string, table: Values, signal: AbortSignal): Promise<Played> {
  const { printable } = await askOnce('read', { draft: { name: '', text, pictures: [] }, tooSlow: [] });
  if (!printable?.profile) throw refusal('workshop.compare.unplayable');
  const game = outlineOf(printable.profile);
  const declared = gameOptions(game);
  const options = {
    ...defaultsOf(declared),
    ...only(
      table,
      Object.keys(declared).filter((key) => key in table),
    ),
  };
  const worker = gameWorker();
  signal.addEventListener('abort', worker.stop);
  const { tables } = await worker
    .ask('playtest', { game: plainGame(game), options, group: null }, { signal })
    .finally(worker.stop);
  return { declaration: game.declaration, options, report: tables[0]?.report as Report };
}

async function compared(before: string, after: string, table: Values, signal: AbortSignal): Promise<Compared> {
  const [first, second, { changesBetween }] = await Promise.all([
    played(before, table, signal),
    played(after, table, signal),
    imported(import('../../games/declared-design.ts')),
  ]);
  return { ...compare(first.report, second.report), changes: changesBetween(first, second) };
}

function Lines({ title, lines }: { title: string; lines: Message[] }) {
  const say = useSay();
  return (
    <>
      <h3>{title}</h3>
      <ul class="differences">
        {lines.map((line, index) => (
          <li key={index}>{say(line)}</li>
        ))}
      </ul>
    </>
  );
}

function Figures({ comparison: { changes, findings, rows } }: { comparison: Compared }) {
  const say = useSay();
  return (
    <>
      {changes.length > 0 && <Lines title={say('playtest.compare.changes')} lines={changes} />}
      <Lines title={say('workshop.compare.findings')} lines={findings} />
      <table class="compared">
        <thead>
          <tr>
            <td />
            <th scope="col">{say('workshop.compare.that')}</th>
            <th scope="col">{say('workshop.compare.this')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, label, figures, differs }) => (
            <tr key={key} class={differs ? 'differs' : undefined}>
              <th scope="row">
                {say(label)}
                {differs && ' *'}
              </th>
              {figures.map((figure, index) => (
                <td key={index}>{figure ? say(figure) : '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{say('workshop.compare.method')}</p>
    </>
  );
}

function CompareDialogue({ editor, onClose }: { editor: DraftEditor; onClose(): void }) {
  const say = useSay();
  const rivals = useSignal<Rival[]>();
  const chosen = useSignal(0);
  const outcome = useSignal<{ comparison?: Compared; problem?: Message }>({});
  useEffect(() => {
    rivalsOf(editor, say).then(
      (found) => (rivals.value = found),
      (error) => (outcome.value = { problem: storageProblem(error) }),
    );
  }, []);

  const rival = rivals.value?.[chosen.value];
  useEffect(() => {
    if (!rival) return;
    const run = new AbortController();
    const table = only(editor.printing.form.values.value, ['players']);
    outcome.value = {};
    compared(rival.text, editor.draft.value.text, table, run.signal)
      .then(
        (comparison) => ({ comparison }),
        (error) => ({ problem: reasonOf(error) }),
      )
      .then((result) => {
        if (!run.signal.aborted) outcome.value = result;
      });
    return () => run.abort();
  }, [rival]);

  const { comparison, problem } = outcome.value;
  const isBusy = !!rival && !comparison && !problem;
  return (
    <Dialogue title={say('workshop.compare')} onClose={onClose}>
      {rivals.value?.length === 0 && <p>{say('workshop.compare.none')}</p>}
      {rival && (
        <label class="rival">
          <strong>{say('workshop.compare.with')}</strong>
          <select onChange={({ currentTarget }) => (chosen.value = currentTarget.selectedIndex)}>
            {rivals.value?.map(({ label }, index) => (
              <option key={index}>{label}</option>
            ))}
          </select>
        </label>
      )}
      <div class="comparison" role="status" aria-busy={isBusy}>
        {isBusy && <p class="hint">{say('workshop.compare.playing')}</p>}
        {problem && <p class="notice bad">{say(problem)}</p>}
        {comparison && <Figures comparison={comparison} />}
      </div>
    </Dialogue>
  );
}

export function Compare({ editor }: { editor: DraftEditor }) {
  const say = useSay();
  const isOpen = useSignal(false);
  return (
    <div class="buttons compare">
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        {say('workshop.compare')}
      </button>
      {isOpen.value && <CompareDialogue editor={editor} onClose={() => (isOpen.value = false)} />}
    </div>
  );
}
