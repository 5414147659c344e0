/** Takes pasted rules, and first shows what each line of plain text will become. */
import { signal } from '@preact/signals';
import { useId } from 'preact/hooks';
import { Icon } from '../../shell/Icon.tsx';
import { useSay } from '../../use-say.ts';
import { inSiteLanguage } from '../new-text.ts';
import { isMarkdown, LINE_KINDS, linesIn, markedUp, type PastedLine } from './plain-text.ts';
import './paste.css';

/** More would hold a phone up. The rest can be changed in the Text pane. */
const MOST_SHOWN = 500;

/** It outlasts the box, for a user who looks at a game and comes back. Markdown has no lines to correct. */
const pasted = signal<{ text: string; lines: readonly PastedLine[] }>({ text: '', lines: [] });

export function PasteRules({ onText }: { onText(markdown: string): void }) {
  const say = useSay();
  const id = useId();
  const { text, lines } = pasted.value;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onText(lines.length > 0 ? inSiteLanguage(markedUp(lines), say) : text);
    pasted.value = { text: '', lines: [] };
  }

  return (
    <form class="card way" onSubmit={submit}>
      <h3>
        <label for={id}>{say('design.rules.paste')}</label>
      </h3>
      <textarea
        id={id}
        rows={2}
        required
        placeholder={say('design.rules.placeholder')}
        value={text}
        onInput={({ currentTarget: { value } }) => {
          pasted.value = { text: value, lines: isMarkdown(value) ? [] : linesIn(value) };
        }}
      />
      {lines.length > 0 && (
        <>
          <p class="hint">{say('design.rules.help')}</p>
          <div class="pasted lines">
            <table>
              <tbody>
                {lines.slice(0, MOST_SHOWN).map((line, index) => (
                  <tr key={index}>
                    <th scope="row">
                      <select
                        aria-label={say('design.rules.line', { line: index + 1 })}
                        value={line.kind}
                        onChange={({ currentTarget }) => {
                          const kind = currentTarget.value as PastedLine['kind'];
                          pasted.value = { text, lines: lines.with(index, { ...line, kind }) };
                        }}
                      >
                        {LINE_KINDS.map((kind) => (
                          <option key={kind} value={kind}>
                            {say(`design.rules.${kind}`)}
                          </option>
                        ))}
                      </select>
                    </th>
                    <td data-kind={line.kind}>{line.text}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          {lines.length > MOST_SHOWN && (
            <p class="hint">{say('design.rules.more', { count: lines.length - MOST_SHOWN })}</p>
          )}
        </>
      )}
      <button type="submit" class="button">
        <Icon name="paste" />
        {say('design.rules.use')}
      </button>
    </form>
  );
}
