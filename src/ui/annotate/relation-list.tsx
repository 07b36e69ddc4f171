import { Plus, X } from 'lucide-react';
import { textOf } from '../../corpus/span.ts';
import { stateOf, wordOf } from '../../corpus/standing.ts';
import type { EntityPair } from '../../corpus/worksheet.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { NUMBERED_PAIRS, overrule } from './judging.ts';
import { stateNames } from './pair-terms.ts';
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
  const { listed } = desk.standings;
  return (
    <ul aria-label={t.relations} className={styles.list}>
      {listed.map((pair) => (
        <Chip key={pair.key} desk={desk} pair={pair} />
      ))}
    </ul>
  );
}

function Chip({ desk, pair }: { desk: Desk; pair: EntityPair }) {
  const t = useMessages(messages);
  const stateName = useMessages(stateNames);
  const standing = desk.standings.on(pair);
  const state = stateOf(standing);
  const word = wordOf(standing);
  const names = `${pair.first.name} – ${pair.second.name}`;
  const number = desk.sheet.ranked.slice(0, NUMBERED_PAIRS).indexOf(pair) + 1;
  const counts = state === 'related' || state === 'suggested';
  const action = counts ? t.reject(names) : t.relate(names);

  const current = pair === desk.current?.pair;

  return (
    <li
      ref={current ? keepInView : undefined}
      className={styles.chip}
      data-pair={pair.key}
      data-state={state}
    >
      <button
        type="button"
        title={stateName[state]}
        aria-current={current || undefined}
        onClick={() => desk.goTo(desk.linkOn(pair))}
      >
        {number > 0 && <kbd aria-hidden>{number}</kbd>}
        <span lang="ja">{names}</span>
        {word && <small lang="ja">{textOf(desk.doc.text, word)}</small>}
        {state === 'unsure' && <b aria-hidden>?</b>}
      </button>
      <button type="button" aria-label={action} title={action} onClick={() => overrule(desk, pair)}>
        {counts ? <X /> : <Plus />}
      </button>
    </li>
  );
}

/** Scrolls the list alone: `scrollIntoView` would move a narrow page as well. */
function keepInView(chip: HTMLElement | null): void {
  const list = chip?.parentElement;
  if (!chip || !list) return;
  const top = chip.offsetTop - list.scrollTop;
  if (top < 0 || top + chip.offsetHeight > list.clientHeight) list.scrollBy(0, top - chip.offsetHeight);
}
