/** The items of a page's kit, and the buttons that add one of each kind. */
import { type ComponentKind, KINDS, KIT_COLUMNS, KIT_LIMITS } from '../../../components/formats.ts';
import type { Say } from '../../../text/say.ts';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import type { DesignProps } from '../board/DesignPane.tsx';
import { type MarkdownRows, withNewItem } from './item-edits.ts';
import { countOf } from './kit-text.ts';

/** Enough to print, so that the preview shows at once what the item is. */
function firstRows(kind: ComponentKind, say: Say): MarkdownRows | undefined {
  const { copies, name, picture, text } = KIT_COLUMNS;
  return {
    cards: [
      [copies, name, picture, text],
      ['1', say('design.kit.sample.name'), '⭐', say('design.kit.sample.text')],
    ],
    tokens: [
      [copies, text, picture],
      ['10', '', '⭐'],
    ],
    dice: [[text, picture], ...[1, 2, 3, 4, 5, 6].map((face) => [String(face), ''])],
    pad: [
      [say('design.kit.sample.labels')],
      ...[1, 2, 3].map((number) => [say('design.kit.sample.round', { number })]),
      [`**${say('design.kit.sample.total')}**`],
    ],
    grid: undefined,
  }[kind];
}

export function KitSection({ editor, page }: DesignProps) {
  const say = useSay();
  function add(kind: ComponentKind): void {
    const item = { kind, name: say(`design.kit.new.${kind}`), rows: firstRows(kind, say) };
    if (editor.guard.mayLeave() && editor.change((now) => withNewItem(now, item)))
      editor.open({ kind: 'kit', item: page.kit.length });
  }

  return (
    <section data-rows="kit" aria-label={say('design.kit.title')}>
      <h2>{say('design.kit.title')}</h2>
      {page.kit.length === 0 ? (
        <p class="hint">{say('design.kit.help')}</p>
      ) : (
        <ul class="sections">
          {page.kit.map((item, number) => (
            <li key={number}>
              <button type="button" class="section" onClick={() => editor.open({ kind: 'kit', item: number })}>
                <strong>{item.name}</strong>{' '}
                <span>{say('design.kit.gist', { kind: item.kind, count: countOf(item) })}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {page.kit.length < KIT_LIMITS.items && (
        <div class="buttons">
          {KINDS.map((kind) => (
            <button key={kind} type="button" class="button" onClick={() => add(kind)}>
              <Icon name="plus" />
              {say(`design.kit.add.${kind}`)}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
