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
  /** Says whether the tab that is showing may be left. */
  mayChoose?(): boolean;
  onChoose(id: string): void;
}

export function Tabs({ label, tabs, chosen, mayChoose, onChoose }: TabsProps) {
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
            onClick={(event) => mayChoose?.() === false && event.preventDefault()}
            onChange={() => batch(() => onChoose(id))}
          />
          <span>{words}</span>
        </label>
      ))}
    </div>
  );
}
