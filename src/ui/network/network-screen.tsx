import { useCallback, useMemo, useRef } from 'react';
import type { Tie } from '../../relations/network.ts';
import { callEngine } from '../engine/client.ts';
import { JobStatus } from '../engine/job-status.tsx';
import { useCorpusJob } from '../engine/use-corpus-job.ts';
import type { Job } from '../engine/use-job.ts';
import { useMessages } from '../i18n/messages.ts';
import { Button, LinkButton } from '../kit/button.tsx';
import { EmptyState } from '../kit/feedback.tsx';
import { Segmented } from '../kit/fields.tsx';
import { Aside, Column, Page, Split } from '../kit/layout.tsx';
import { oneOf, useAddress } from '../kit/use-address.ts';
import { useDraft } from '../kit/use-draft.ts';
import { useCorpus } from '../shell/use-corpus.ts';
import { EvidencePanel } from './evidence-panel.tsx';
import { Graph } from './graph.tsx';
import { messages } from './messages.ts';
import styles from './network.module.css';
import { TieTable } from './tie-table.tsx';
import { KINDS, shownTies } from './tie-view.ts';

const LEAST_DOCUMENTS = [1, 2, 3, 5];

/** A tie's place in the address: its first evidence. */
const addressOfTie = ({ evidence: [{ documentId, from, to }] }: Tie) => `${documentId}-${from}-${to}`;

export function NetworkScreen() {
  const t = useMessages(messages);
  const { id } = useCorpus();
  const job = useCorpusJob(
    id,
    useCallback<Job<Tie[]>>(
      (onProgress, signal) => callEngine((engine) => engine.surveys.network(id, onProgress, signal)),
      [id],
    ),
  );
  const [query, change] = useAddress();
  const search = query.get('words') ?? '';
  const kind = oneOf(KINDS, query.get('kind'));
  const least = Number(query.get('least')) || 1;
  const [typed, setTyped] = useDraft(search, (words) =>
    change({ words: words || undefined }, { replace: true }),
  );

  const ties = useMemo(
    () => job.value && shownTies(job.value, { search, kind, least }),
    [job.value, search, kind, least],
  );
  const chosen = ties?.find((tie) => addressOfTie(tie) === query.get('tie')) ?? ties?.at(0);
  const evidence = useRef<HTMLDivElement>(null);
  function choose(tie: Tie) {
    change({ tie: addressOfTie(tie) });
    evidence.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }

  const filters = (
    <>
      <input
        type="search"
        className={styles.search}
        aria-label={t.search}
        placeholder={t.search}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Segmented
        label={t.kind}
        options={t.kinds}
        value={kind}
        onChange={(value) => change({ kind: value })}
      />
      <select aria-label={t.least} value={least} onChange={({ target }) => change({ least: target.value })}>
        {LEAST_DOCUMENTS.map((count) => (
          <option key={count} value={count}>
            {t.leastOf(count)}
          </option>
        ))}
      </select>
    </>
  );
  const showAll = (
    <Button onClick={() => change({ words: undefined, kind: undefined, least: undefined })}>
      {t.showAll}
    </Button>
  );
  return (
    <Page title={t.title} actions={filters}>
      <JobStatus job={job} />
      {job.value?.length === 0 ? (
        <EmptyState title={t.none} actions={<LinkButton to={`/annotate/${id}`}>{t.annotate}</LinkButton>}>
          {t.label}
        </EmptyState>
      ) : (
        ties?.length === 0 && <EmptyState title={t.noMatch} actions={showAll} />
      )}
      {ties && chosen && (
        <Split>
          <Column>
            <Graph
              ties={ties}
              chosen={chosen.key}
              onChoose={choose}
              onSearch={(name) => change({ words: name })}
            />
            <TieTable ties={ties} chosen={chosen.key} onChoose={choose} />
          </Column>
          <Aside ref={evidence}>
            <EvidencePanel key={chosen.key} tie={chosen} />
          </Aside>
        </Split>
      )}
    </Page>
  );
}
