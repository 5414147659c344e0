/** The studio's print choices and downloads, for a draft or a visitor's game. */
import type { Declared, Values } from '../../options/declare.ts';
import { only } from '../../options/read.ts';
import { Field } from '../form/Field.tsx';
import { Fields } from '../form/Fields.tsx';
import { Downloads } from '../studio/Downloads.tsx';
import { PrintChoices } from '../studio/PrintChoices.tsx';
import { useSay } from '../use-say.ts';
import type { Printing } from './printing.ts';
import './Output.css';

const FIRST = ['players', 'backs'];

/** Only what a page declares has options that its text does not hold. */
export function OrderField({ printing: { ownKeys, form }, name }: { printing: Printing; name: string }) {
  return ownKeys.value.includes(name) ? <Field form={form} name={name} /> : null;
}

export function Choices({ printing }: { printing: Printing }) {
  const { game, form, parts, tickParts, ownKeys } = printing;
  const say = useSay();
  const folded = ownKeys.value.filter((key) => ![...FIRST, 'space'].includes(key));
  return (
    <div class="choices">
      <PrintChoices game={game.value} form={form} parts={parts} onTick={tickParts}>
        {FIRST.map((name) => (
          <OrderField key={name} printing={printing} name={name} />
        ))}
      </PrintChoices>
      <OrderField printing={printing} name="space" />
      <Fields
        form={form}
        declared={only(form.declared, folded) as Declared<Values>}
        more={say('design.kit.printing')}
      />
    </div>
  );
}

export function Files({ printing: { form, kit, shown, exactOrder, svgPart, unsettled } }: { printing: Printing }) {
  return <Downloads form={form} kit={kit} shown={shown} order={exactOrder} part={svgPart} unsettled={unsettled} />;
}
