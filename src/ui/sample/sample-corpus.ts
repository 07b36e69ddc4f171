import biographies from '../../../data/sample/biographies.txt?raw';
import blogs from '../../../data/sample/blogs.txt?raw';
import news from '../../../data/sample/news.txt?raw';
import type { CorpusDocument } from '../../corpus/document.ts';
import { parseMarkup } from '../../formats/markup.ts';
import { createCorpus } from '../../storage/corpora.ts';
import { database } from '../../storage/database.ts';
import { currentLanguage } from '../i18n/messages.ts';
import { isSample, SAMPLE_NAME } from './sample-name.ts';

/** The last documents come without their relations, for the visitor to label. */
const LEFT_TO_LABEL = 18;

/** The three kinds of text take turns. */
function sampleDocuments(): CorpusDocument[] {
  return [news, blogs, biographies]
    .map(parseMarkup)
    .flatMap((kind) => kind.map((doc, index) => ({ doc, share: (index + 1) / kind.length })))
    .sort((a, b) => a.share - b.share)
    .map(({ doc }, index, all) =>
      index < all.length - LEFT_TO_LABEL ? doc : { ...doc, judgements: [], completions: [] },
    );
}

/** Resolves to the id of the sample corpus, which is made if this browser has none. */
export function openSampleCorpus(): Promise<number> {
  const documents = sampleDocuments();
  return database.write(async () => {
    const existing = await database.corpora.filter(isSample).first();
    return existing?.id ?? createCorpus(SAMPLE_NAME[currentLanguage()], documents);
  });
}
