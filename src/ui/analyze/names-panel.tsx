import { FolderPlus, Link2 } from 'lucide-react';
import { useState } from 'react';
import { toast } from 'sonner';
import type { Mention } from '../../corpus/document.ts';
import { hasTypePair, IREX_TYPES, type TypePair } from '../../corpus/entity-types.ts';
import type { Pair } from '../../relations/explanation.ts';
import type { Findings } from '../../worker/inspection.ts';
import { offerUploads, uploadOfText } from '../files/uploads.ts';
import { useMessages } from '../i18n/messages.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Panel, Row, Scroller } from '../kit/layout.tsx';
import { usePreferences } from '../preferences.ts';
import { TypeLegend } from '../text/name.tsx';
import { TextView, type MentionState } from '../text/text-view.tsx';
import styles from './analyze.module.css';
import { bestPairOf, idsOf } from './choice.ts';
import { messages } from './messages.ts';

interface NamesPanelProps {
  findings: Findings;
  typePairs: readonly TypePair[];
  chosen?: Pair;
  /** An address that opens this text and pair anywhere. */
  link: () => string;
  onChoose: (ids: readonly [number, number]) => void;
}

/** The text with its names marked. One click picks a name's best pair, and a second its other end. */
export function NamesPanel({ findings, typePairs, chosen, link, onChoose }: NamesPanelProps) {
  const t = useMessages(messages);
  const { text, mentions, phrases } = findings.reading;
  const lastCorpus = usePreferences(({ corpusId }) => corpusId);
  const [clicked, setClicked] = useState<Mention>();
  const anchor = mentions.find(
    (mention) =>
      mention === clicked &&
      chosen &&
      [chosen.antecedent.entity, chosen.following.entity].includes(mention.entity),
  );
  const states = new Map<number, MentionState>(
    chosen && idsOf(chosen).map((id) => [id, anchor ? 'linked' : 'chosen']),
  );
  if (anchor) states.set(anchor.id, 'chosen');

  function choose(mention: Mention) {
    if (anchor && anchor.entity !== mention.entity && hasTypePair(typePairs, anchor.type, mention.type)) {
      setClicked(undefined);
      onChoose([anchor.id, mention.id]);
      return;
    }
    const best = bestPairOf(findings, mention);
    setClicked(mention);
    if (best) onChoose(idsOf(best));
  }

  const copyLink = () => void navigator.clipboard.writeText(link()).then(() => toast(t.copied));
  const actions = (
    <>
      <TypeLegend types={IREX_TYPES.filter((type) => mentions.some((mention) => mention.type === type))} />
      {isSecureContext && (
        <IconButton label={t.copyLink} onClick={copyLink}>
          <Link2 />
        </IconButton>
      )}
    </>
  );
  return (
    <Panel title={t.names} actions={actions}>
      <Scroller label={t.input} className={styles.text}>
        <TextView {...{ text, mentions, phrases, states }} onMentionClick={choose} />
      </Scroller>
      <Row className={styles.underText}>
        <small>{chosen && t.clickHint}</small>
        <Button title={t.keepHint} onClick={() => offerUploads([uploadOfText(text)], lastCorpus)}>
          <FolderPlus /> {t.keep}
        </Button>
      </Row>
    </Panel>
  );
}
