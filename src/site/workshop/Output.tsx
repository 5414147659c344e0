/** The studio's print choices and downloads, for a draft or a visitor's game. */
import { Field } from '../form/Field.tsx';
import { Downloads } from '../studio/Downloads.tsx';
import { PrintChoices } from '../studio/PrintChoices.tsx';
import type { ORDER_OPTIONS } from './board/options.ts';
import type { Printing } from './printing.ts';
import './Output.css';

/** Only a game that a page declares has options that its text does not hold. */
export function OrderField({
  printing: { game, form },
  name,
}: {
  printing: Printing;
  name: keyof typeof ORDER_OPTIONS;
}) {
  return game.value?.declaration ? <Field form={form} name={name} /> : null;
}

export function Choices({ printing }: { printing: Printing }) {
  const { game, form, parts, tickParts } = printing;
  return (
    <div class="choices">
      <PrintChoices game={game.value} form={form} parts={parts} onTick={tickParts}>
        <OrderField printing={printing} name="players" />
      </PrintChoices>
      <OrderField printing={printing} name="space" />
    </div>
  );
}

export function Files({ printing: { form, kit, exactOrder, svgPart, unsettled } }: { printing: Printing }) {
  return <Downloads form={form} kit={kit} order={exactOrder} part={svgPart} unsettled={unsettled} />;
}
