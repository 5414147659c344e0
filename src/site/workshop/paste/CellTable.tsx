/** Shows cells as they will be taken, and lets the user say what each row and column is. */
import { TickBox } from '../../form/TickBox.tsx';
import { useSay } from '../../use-say.ts';
import { type PastedRow, rowsTaken, type TableReading } from './cells.ts';
import './paste.css';

export interface CellTableProps<Use extends string> {
  rows: readonly PastedRow[];
  reading: TableReading<Use>;
  /** What a column can be for. Only one column has a use, unless `many` may. */
  choices: readonly { use: Use; label: string; many?: boolean }[];
  /** A cell that cannot be taken. */
  faulty?: { row: number; use: Use } | undefined;
  onReading(reading: TableReading<Use>): void;
}

export function CellTable<Use extends string>({ rows, reading, choices, faulty, onReading }: CellTableProps<Use>) {
  const say = useSay();
  const { headed, uses, leftOut } = reading;
  const { head } = rowsTaken(rows, reading);
  const unused = uses.filter((use) => !use).length;

  /** The column that had this use changes places with it. */
  function choose(column: number, use: Use | undefined): void {
    const isSole = choices.some((choice) => choice.use === use && !choice.many);
    const swapped = uses.map((each) => (isSole && each === use ? uses[column] : each));
    onReading({ ...reading, uses: swapped.with(column, use) });
  }

  function keep(row: number, isKept: boolean): void {
    onReading({ ...reading, leftOut: isKept ? leftOut.filter((each) => each !== row) : [...leftOut, row] });
  }

  return (
    <>
      <TickBox checked={headed} onTick={(on) => onReading({ ...reading, headed: on })}>
        {say('design.paste.headed')}
      </TickBox>
      <div class="pasted">
        <table>
          <thead>
            <tr>
              <th scope="col">{say('design.paste.row')}</th>
              {uses.map((use, column) => (
                <th key={column} scope="col">
                  <select
                    aria-label={say('design.paste.column', { column: column + 1 })}
                    value={use ?? ''}
                    onChange={({ currentTarget }) => choose(column, (currentTarget.value as Use) || undefined)}
                  >
                    {choices.map((choice) => (
                      <option key={choice.use} value={choice.use}>
                        {choice.label}
                      </option>
                    ))}
                    <option value="">{say('design.paste.leave-out')}</option>
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }) => (
              <tr key={number} class={leftOut.includes(number) ? 'left-out' : number === head?.number ? 'head' : ''}>
                <th scope="row">
                  <TickBox checked={!leftOut.includes(number)} onTick={(on) => keep(number, on)}>
                    <span class="visually-hidden">{say('design.paste.keep-row', { row: number })}</span>
                    <span aria-hidden="true">{number}</span>
                  </TickBox>
                </th>
                {cells.map((cell, column) => {
                  const isFaulty = faulty?.row === number && faulty.use === uses[column];
                  return (
                    <td key={column} class={isFaulty ? 'faulty' : uses[column] ? '' : 'left-out'}>
                      {cell}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint" role="status">
        {leftOut.length > 0 && say('design.paste.rows-left-out', { count: leftOut.length })}{' '}
        {unused > 0 && say('design.paste.columns-left-out', { count: unused })}
      </p>
    </>
  );
}
