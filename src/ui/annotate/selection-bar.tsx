import { X } from 'lucide-react';
import { IREX_TYPES } from '../../corpus/entity-types.ts';
import { textOf, type Span } from '../../corpus/span.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import { Menu, MenuItem } from '../kit/overlays.tsx';
import { Name } from '../text/name.tsx';
import styles from './bars.module.css';
import { sentenceOf, toggleBoundary } from './correcting.ts';
import type { DialogName } from './dialogs.tsx';
import { describe } from './judging.ts';
import { KeyedButton } from './keyed-button.tsx';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    selection: 'Selection',
    relate: (types: string[]) => `Click another name (${types.join(', ').toLowerCase()}) to relate the two.`,
    mark: 'Mark it as a name, or as the relation word.',
    resize: 'To resize it, select the right characters.',
    other: 'Other…',
    remove: 'Not a name',
    entity: 'Entity',
    word: 'Relation word',
    breakSentence: 'Start a sentence here',
    joinSentence: 'Join to the sentence before',
    clear: 'Clear the selection',
  },
  ja: {
    selection: '選択範囲',
    relate: (types) => `${types.join('か')}をクリックすると関係ありになります。`,
    mark: '固有表現または関係語に指定できます。',
    resize: '範囲を直すには、正しい文字を選択します。',
    other: 'その他…',
    remove: '言及を削除',
    entity: '実体',
    word: '関係語',
    breakSentence: 'ここで文を区切る',
    joinSentence: '前の文につなげる',
    clear: '選択を解除',
  },
});

export const TYPE_KEYS = { PERSON: 'P', LOCATION: 'L', ORGANIZATION: 'O' };

interface SelectionBarProps {
  desk: Desk;
  selection: Span;
  onRule: (type?: string) => void;
  onOpen: (dialog: DialogName) => void;
}

export function SelectionBar({ desk, selection, onRule, onOpen }: SelectionBarProps) {
  const t = useMessages(messages);
  const names = useMessages(terms);
  const { selected, sheet, doc } = desk;
  const characters = textOf(doc.text, selection);
  const partners = sheet.grids.flatMap(({ types: [a, b] }) =>
    a === selected?.type ? [b] : b === selected?.type ? [a] : [],
  );
  const known = new Set([...IREX_TYPES, ...sheet.entities.map(({ type }) => type)]);
  const otherTypes = [...known].filter((type) => !Object.hasOwn(TYPE_KEYS, type));
  const sentence = sentenceOf(desk);

  return (
    <div role="group" aria-label={t.selection} className={styles.bar}>
      <Row className={styles.line}>
        <div className={styles.subject} aria-live="polite" aria-atomic>
          {selected ? <Name type={selected.type}>{characters}</Name> : <q lang="ja">{characters}</q>}
          <small>
            {partners.length > 0 ? t.relate(partners.map(names.type)) : selected ? t.resize : t.mark}
          </small>
        </div>
        <Row className={styles.details}>
          {sentence && selection.start > desk.sentences[0].start && (
            <KeyedButton tone="quiet" shortcut="S" onClick={() => toggleBoundary(desk)}>
              {sentence.start === selection.start ? t.joinSentence : t.breakSentence}
            </KeyedButton>
          )}
          <IconButton label={t.clear} onClick={() => desk.select()}>
            <X />
          </IconButton>
        </Row>
      </Row>
      <Row className={styles.line}>
        <Row className={styles.tight}>
          {Object.entries(TYPE_KEYS).map(([type, key]) => (
            <KeyedButton
              key={key}
              shortcut={key}
              aria-pressed={selected?.type === type}
              onClick={() => onRule(type)}
            >
              {names.type(type)}
            </KeyedButton>
          ))}
          <Menu trigger={<Button>{t.other}</Button>}>
            {otherTypes.map((type) => (
              <MenuItem key={type} onSelect={() => onRule(type)}>
                {names.type(type)}
              </MenuItem>
            ))}
          </Menu>
        </Row>
        <Row className={styles.details}>
          {selected && (
            <>
              <KeyedButton tone="quiet" shortcut="E" onClick={() => onOpen('entity')}>
                {t.entity}
              </KeyedButton>
              <KeyedButton tone="quiet" shortcut="Delete" onClick={() => onRule()}>
                {t.remove}
              </KeyedButton>
            </>
          )}
          {!selected && desk.current && (
            <KeyedButton tone="quiet" shortcut="W" onClick={() => describe(desk, { word: selection })}>
              {t.word}{' '}
              <b lang="ja">
                {desk.current.pair.first.name}–{desk.current.pair.second.name}
              </b>
            </KeyedButton>
          )}
        </Row>
      </Row>
    </div>
  );
}
