import { Plus, X } from 'lucide-react';
import { memo } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { overrule } from './judging.ts';
import { namesOf, stateNames, useFaces, type PairFace } from './pair-face.ts';
import styles from './relation-list.module.css';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    relations: 'Relations and suggestions',
    reject: (names: string) => `Turn down ${names}`,
    relate: (names: string) => `Relate ${names}`,
  },
  ja: {
    relations: '関係と提案',
    reject: (names) => `${names} を関係なしにする`,
    relate: (names) => `${names} を関係ありにする`,
  },
});

/** What finishing would leave related, with the suggestions turned down and the pairs put off. */
export function RelationList({ desk }: { desk: Desk }) {
  const t = useMessages(messages);
  const faceOf = useFaces(desk);
  const { listed } = desk.standings;
  return (
    <ul aria-label={t.relations} className={styles.list}>
      {listed.map((pair) => (
        <Chip key={pair.key} {...faceOf(pair)} />
      ))}
    </ul>
  );
}

const Chip = memo(function Chip({ pair, state, word, number, current, latest }: PairFace) {
  const t = useMessages(messages);
  const stateName = useMessages(stateNames);
  const names = namesOf(pair);
  const counts = state === 'related' || state === 'suggested';
  const action = counts ? t.reject(names) : t.relate(names);

  return (
    <li
      ref={current ? keepInView : undefined}
      className={styles.chip}
      aria-current={current || undefined}
      data-pair={pair.key}
      data-state={state}
    >
      <button
        type="button"
        title={stateName[state]}
        onClick={() => latest.current.goTo(latest.current.linkOn(pair))}
      >
        {number > 0 && <kbd aria-hidden>{number}</kbd>}
        <span lang="ja">{names}</span>
        {word && <small lang="ja">{word}</small>}
        {state === 'unsure' && <b aria-hidden>?</b>}
      </button>
      <button type="button" aria-label={action} title={action} onClick={() => overrule(latest.current, pair)}>
        {counts ? <X /> : <Plus />}
      </button>
    </li>
  );
});

/** Scrolls the list alone: `scrollIntoView` would move a narrow page as well. */
function keepInView(chip: HTMLElement | null): void {
  const list = chip?.parentElement;
  if (!chip || !list) return;
  const top = chip.offsetTop - list.scrollTop;
  if (top < 0 || top + chip.offsetHeight > list.clientHeight) list.scrollBy(0, top - chip.offsetHeight);
}
