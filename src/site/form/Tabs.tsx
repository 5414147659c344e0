import { batch } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import './Tabs.css';

interface Tab {
  id: string;
  label: ComponentChildren;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  chosen: string | undefined;
  onChoose(id: string): void;
}

export function Tabs({ label, tabs, chosen, onChoose }: TabsProps) {
  const name = useId();
  return (
    <div class="tabs" role="radiogroup" aria-label={label}>
      {tabs.map(({ id, label: words }) => (
        <label key={id}>
          <input
            type="radio"
            name={name}
            checked={id === chosen}
            autocomplete="off"
            onChange={() => batch(() => onChoose(id))}
          />
          <span>{words}</span>
        </label>
      ))}
    </div>
  );
}
