import { X } from 'lucide-react';
import { MODEL_LABELLED } from '../../corpus/labels.ts';
import { textOf } from '../../corpus/span.ts';
import { stateOf, wordOf } from '../../corpus/standing.ts';
import { VERDICT_KEYS } from '../editing/verdicts.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { IconButton } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import { Name } from '../text/name.tsx';
import styles from './bars.module.css';
import type { DialogName } from './dialogs.tsx';
import { describe, judgeAndAdvance, shiftEnd } from './judging.ts';
import { KeyedButton } from './keyed-button.tsx';
import { stateNames } from './pair-face.ts';
import type { Current, Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    pair: 'Current pair',
    proposedBy: (name: string) =>
      name === MODEL_LABELLED ? 'Model-labelled as related' : `Labelled related by ${name}`,
    move: (name: string) => `Move to the next mention of ${name}`,
    word: 'Word',
    clearWord: 'Remove the relation word',
    type: 'Type',
    note: 'Note',
  },
  ja: {
    pair: '現在のペア',
    proposedBy: (name) =>
      name === MODEL_LABELLED ? 'モデルによるラベル：関係あり' : `${name} の判定：関係あり`,
    move: (name) => `「${name}」の次の言及に移す`,
    word: '関係語',
    clearWord: '関係語を外す',
    type: '種類',
    note: 'メモ',
  },
});

interface PairBarProps {
  desk: Desk;
  current: Current;
  onOpen: (dialog: DialogName) => void;
}

export function PairBar({ desk, current, onOpen }: PairBarProps) {
  const t = useMessages(messages);
  const { verdict: verdictNames } = useMessages(terms);
  const names = useMessages(stateNames);
  const { pair, standing } = current;
  const { verdict, judgement, proposer } = standing;
  const word = wordOf(standing);
  const type = (judgement ?? standing.proposal)?.type;
  const status = proposer && !verdict ? t.proposedBy(proposer) : names[stateOf(standing)];

  return (
    <div role="group" aria-label={t.pair} className={styles.bar}>
      <Row className={styles.line}>
        <div className={styles.subject} aria-live="polite" aria-atomic>
          <End desk={desk} current={current} side={0} />
          <End desk={desk} current={current} side={1} />
          <small>
            {status}
            {pair.estimate && ` · ${pair.estimate.score.toFixed(2)}`}
          </small>
        </div>
      </Row>
      <Row className={styles.line}>
        <Row className={styles.tight}>
          {VERDICT_KEYS.map(([option, key]) => (
            <KeyedButton
              key={key}
              shortcut={key}
              aria-pressed={verdict === option}
              onClick={() => judgeAndAdvance(desk, option)}
            >
              {verdictNames[option]}
            </KeyedButton>
          ))}
        </Row>
        <Row className={styles.details}>
          <Detail
            name={t.word}
            shortcut="W"
            value={word && textOf(desk.doc.text, word)}
            onClick={() => onOpen('word')}
          />
          {judgement?.word && (
            <IconButton label={t.clearWord} onClick={() => describe(desk, { word: undefined })}>
              <X />
            </IconButton>
          )}
          <Detail name={t.type} shortcut="T" value={type} onClick={() => onOpen('type')} />
          <Detail name={t.note} shortcut="C" value={judgement?.note} onClick={() => onOpen('note')} />
        </Row>
      </Row>
    </div>
  );
}

function End({ desk, current: { pair, ends }, side }: { desk: Desk; current: Current; side: 0 | 1 }) {
  const t = useMessages(messages);
  const { type, name, mentions } = side === 0 ? pair.first : pair.second;
  return (
    <span>
      <Name type={type}>{name}</Name>
      {mentions.length > 1 && (
        <button
          type="button"
          className={styles.ordinal}
          title={t.move(name)}
          onClick={() => shiftEnd(desk, side)}
        >
          {mentions.indexOf(ends[side]) + 1}/{mentions.length}
        </button>
      )}
    </span>
  );
}

function Detail({
  name,
  value,
  ...props
}: {
  name: string;
  value?: string;
  shortcut: string;
  onClick: () => void;
}) {
  return (
    <KeyedButton tone="quiet" title={value} {...props}>
      {name} {value && <b>{value}</b>}
    </KeyedButton>
  );
}
