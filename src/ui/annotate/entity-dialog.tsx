import { useState } from 'react';
import type { Mention } from '../../corpus/document.ts';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Checkbox, Field } from '../kit/fields.tsx';
import { Row } from '../kit/layout.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { mergeInto, splitOff } from './correcting.ts';
import styles from './dialogs.module.css';
import { InContext } from './find-dialog.tsx';
import type { Desk } from './use-desk.ts';

const messages = defineMessages({
  en: {
    title: (name: string) => `Entity: ${name}`,
    sameAs: 'It is the same as',
    entity: (name: string, count: number) => `${name} (${counted(count, 'mention')})`,
    merge: 'Merge',
    mentions: 'These mentions are someone or something else',
    split: 'Split off',
    alone: 'It has one mention, and the text has no other name of its type to merge it with.',
  },
  ja: {
    title: (name) => `実体：${name}`,
    sameAs: '同じものを指す実体',
    entity: (name, count) => `${name}（言及${count}件）`,
    merge: '統合',
    mentions: '別のものを指している言及',
    split: '分割',
    alone: '言及は1件だけで、統合できる同じ種類の固有表現もありません。',
  },
});

/** Merges the entity of a mention with another, or splits some of its mentions off. */
export function EntityDialog({
  desk,
  mention,
  onClose,
}: {
  desk: Desk;
  mention: Mention;
  onClose: () => void;
}) {
  const t = useMessages(messages);
  const alike = desk.sheet.entities.filter(({ type }) => type === mention.type);
  const [own] = alike.filter(({ id }) => id === mention.entity);
  const others = alike.filter((entity) => entity !== own);
  const [target, setTarget] = useState(
    Math.max(
      0,
      others.findIndex(({ name }) => name.includes(own.name) || own.name.includes(name)),
    ),
  );
  const [leaving, setLeaving] = useState([mention]);

  const closing = (action: () => void) => () => {
    action();
    onClose();
  };

  return (
    <Dialog title={t.title(own.name)} onClose={onClose}>
      {others.length > 0 && (
        <Row className={styles.inline}>
          <Field label={t.sameAs}>
            <select value={target} onChange={(event) => setTarget(Number(event.target.value))}>
              {others.map(({ id, name, mentions }, index) => (
                <option key={id} value={index}>
                  {t.entity(name, mentions.length)}
                </option>
              ))}
            </select>
          </Field>
          <Button onClick={closing(() => mergeInto(desk, mention, others[target].mentions[0]))}>
            {t.merge}
          </Button>
        </Row>
      )}
      {own.mentions.length > 1 && (
        <fieldset className={styles.mentions}>
          <legend>{t.mentions}</legend>
          <div>
            {own.mentions.map((one) => (
              <Checkbox
                key={one.id}
                checked={leaving.includes(one)}
                onChange={(leaves) =>
                  setLeaving(leaves ? [...leaving, one] : leaving.filter((other) => other !== one))
                }
              >
                <InContext text={desk.doc.text} span={one} />
              </Checkbox>
            ))}
          </div>
          <Button
            disabled={[0, own.mentions.length].includes(leaving.length)}
            onClick={closing(() => splitOff(desk, leaving))}
          >
            {t.split}
          </Button>
        </fieldset>
      )}
      {others.length === 0 && own.mentions.length === 1 && <p>{t.alone}</p>}
    </Dialog>
  );
}
