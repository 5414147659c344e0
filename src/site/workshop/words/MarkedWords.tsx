import type { CellRun } from './markdown.ts';
import { marksOf } from './marks.ts';
import './WordsField.css';

/** Words with their marks, outside their box. */
export function MarkedWords({ runs }: { runs: readonly CellRun[] }) {
  return (
    <span class="marked-words">
      {runs.map((run, index) => (
        <span key={index} class={marksOf(run)}>
          {run.text}
        </span>
      ))}
    </span>
  );
}
