/** What a wrong answer costs. */
import { readDoes, writeDoes } from '../../../games/race/engine/spelling.ts';
import { Field } from '../../form/Field.tsx';
import { withRaceValue } from '../design/front-matter.ts';
import { useTextForm } from '../design/text-form.ts';
import type { DesignProps } from './DesignPane.tsx';
import { DoesField } from './DoesField.tsx';
import { WRONG } from './fields.ts';

const FIRST_COST = 'miss 1 turn';

export function WrongAnswers({ editor, page }: DesignProps) {
  const { wrong } = page.options;
  const does = readDoes(wrong);
  const write = (value: string, gesture?: string): boolean =>
    editor.change((now) => withRaceValue(now, 'wrong', value), gesture && `wrong ${gesture}`);
  const form = useTextForm(editor.guard, { wrong: WRONG }, { wrong: does ? 'effect' : wrong }, (_, values) =>
    write(values.wrong === 'effect' ? FIRST_COST : String(values.wrong)),
  );
  return (
    <>
      <Field form={form} name="wrong" />
      {does && (
        <DoesField
          {...{ editor, page, does }}
          home="wrong"
          onDoes={(next, gesture) => write(writeDoes(next), gesture)}
        />
      )}
    </>
  );
}
