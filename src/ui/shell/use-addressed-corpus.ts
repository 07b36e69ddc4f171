import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect } from 'react';
import { useParams } from 'react-router';
import { database } from '../../storage/database.ts';
import { usePreferences } from '../preferences.ts';

/** All the corpora once they are read, and the one that the address names, which becomes the last used. */
export function useAddressedCorpus() {
  const { corpusId } = useParams();
  const lastUsed = usePreferences((preferences) => preferences.corpusId);
  const corpora = useLiveQuery(() => database.corpora.toArray());
  const corpus = corpora?.find(({ id }) => String(id) === corpusId);

  useEffect(() => {
    if (corpus) usePreferences.setState({ corpusId: corpus.id });
  }, [corpus]);

  /** Where an address that names no corpus leads. */
  const fallback = corpusId ? undefined : (corpora?.find(({ id }) => id === lastUsed) ?? corpora?.at(-1));
  return { corpora, corpus, fallback };
}
