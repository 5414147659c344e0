/** A button that opens all the emoji, to browse or to search. */
import { useSignal } from '@preact/signals';
import { useEffect, useId } from 'preact/hooks';
import { link, WORKSHOP_PATH } from '../links.ts';
import { Icon } from '../shell/Icon.tsx';
import { SetbackNotice } from '../studio/Notice.tsx';
import { useSay } from '../use-say.ts';
import { fetchBytes, notLoaded } from '../workers/remote.ts';
import { Dialogue } from './Dialogue.tsx';
import { type EmojiGroup, emojiFor } from './emoji-search.ts';
import '../form/form.css';
import './EmojiPicker.css';

interface Props {
  onPick(emoji: string): void;
}

const MOST_FOUND = 240;

async function fetchEmoji(language: string): Promise<EmojiGroup[]> {
  const bytes = await fetchBytes(link({ language }, `${WORKSHOP_PATH}emoji.json`));
  return JSON.parse(new TextDecoder().decode(bytes));
}

function EmojiDialogue({ onPick, onClose }: Props & { onClose(): void }) {
  const say = useSay();
  const id = useId();
  const groups = useSignal<EmojiGroup[] | 'failed'>([]);
  const chosen = useSignal(0);
  const typed = useSignal('');

  async function load(): Promise<void> {
    groups.value = await fetchEmoji(say.language).catch(() => 'failed' as const);
  }
  useEffect(() => void load(), []);

  const all = groups.value === 'failed' ? [] : groups.value;
  const isSearch = typed.value.trim() !== '';
  const shown = isSearch ? emojiFor(typed.value, all).slice(0, MOST_FOUND) : (all[chosen.value]?.emoji ?? []);
  function choose(index: number): void {
    chosen.value = index;
    typed.value = '';
  }

  return (
    <Dialogue title={say('workshop.emoji.title')} onClose={onClose}>
      <div class="emoji-picker">
        <input
          type="search"
          autofocus
          maxLength={60}
          aria-label={say('workshop.emoji.search')}
          placeholder={say('workshop.emoji.search')}
          value={typed}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
        <div class="chips" role="radiogroup" aria-label={say('workshop.emoji.groups')}>
          {all.map(({ name, emoji }, index) => (
            <label key={name} title={name}>
              <input
                type="radio"
                name={id}
                aria-label={name}
                checked={!isSearch && index === chosen.value}
                onChange={() => choose(index)}
              />
              <span aria-hidden="true">{emoji[0]?.[0]}</span>
            </label>
          ))}
        </div>
        {groups.value === 'failed' && (
          <SetbackNotice what={say('workshop.not-opened')} setback={{ reason: notLoaded().reason, retry: load }} />
        )}
        <p class="hint" role="status">
          {isSearch && all.length > 0 && say('workshop.emoji.found', { count: shown.length })}
        </p>
        <div class="emoji-grid">
          {shown.map(([emoji, name]) => (
            <button key={emoji} type="button" aria-label={name} title={name} onClick={() => onPick(emoji)}>
              {emoji}
            </button>
          ))}
        </div>
      </div>
    </Dialogue>
  );
}

export function EmojiPicker({ onPick }: Props) {
  const say = useSay();
  const isOpen = useSignal(false);

  function pick(emoji: string): void {
    isOpen.value = false;
    onPick(emoji);
  }

  return (
    <>
      <button type="button" class="button" onClick={() => (isOpen.value = true)}>
        <Icon name="smile" />
        {say('workshop.emoji')}
      </button>
      {isOpen.value && <EmojiDialogue onPick={pick} onClose={() => (isOpen.value = false)} />}
    </>
  );
}
