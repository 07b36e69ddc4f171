import { useMemo, useState } from 'react';
import type { DocumentSummary, StoredCorpus } from '../../storage/database.ts';
import { useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { EmptyState, Problem, Progress } from '../kit/feedback.tsx';
import { useAddress } from '../kit/use-address.ts';
import { DocumentList } from './document-list.tsx';
import { messages } from './messages.ts';
import { SearchBar } from './search-bar.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { queryIn, useSearch } from './use-search.ts';

/** A corpus's documents: searched, listed, and chosen to be renamed, moved or deleted. */
export function Documents({ corpusId, others }: { corpusId: number; others: StoredCorpus[] }) {
  const t = useMessages(messages);
  const [address, changeAddress] = useAddress();
  const query = queryIn(address);
  const { value: found, error, pending, retry } = useSearch(corpusId, query);
  const filtered = query.words !== undefined || query.state !== undefined;

  if (error) return <Problem error={error} onRetry={retry} />;
  if (!found) return <Progress label={t.loading} />;
  if (found.length === 0 && !filtered && !pending) return <EmptyState title={t.empty}>{t.fill}</EmptyState>;

  const clear = (
    <Button onClick={() => changeAddress({ words: undefined, state: undefined })}>{t.clear}</Button>
  );
  return (
    <>
      <SearchBar
        corpusId={corpusId}
        query={query}
        onChange={(more) => changeAddress(more, { replace: true })}
      />
      {found.length > 0 ? (
        <Results found={found} annotator={query.annotator} others={others} />
      ) : (
        <EmptyState title={t.noMatch} actions={clear} />
      )}
    </>
  );
}

interface ResultsProps {
  found: DocumentSummary[];
  annotator?: string;
  others: StoredCorpus[];
}

function Results({ found, annotator, others }: ResultsProps) {
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  // What a search has hidden is never acted on.
  const selected = useMemo(() => found.filter(({ id }) => ticked.has(id)), [found, ticked]);

  function tick(documents: DocumentSummary[], on: boolean) {
    const next = new Set(ticked);
    for (const { id } of documents) next[on ? 'add' : 'delete'](id);
    setTicked(next);
  }

  return (
    <div>
      <SelectionBar
        total={found.length}
        selected={selected}
        others={others}
        onAll={(on) => tick(found, on)}
      />
      <DocumentList documents={found} annotator={annotator} ticked={ticked} onTick={tick} />
    </div>
  );
}
