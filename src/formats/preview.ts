import { DEFAULT_SETTINGS, type CorpusSettings } from '../corpus/corpus.ts';
import type { CorpusDocument, Mention } from '../corpus/document.ts';
import { hasTypePair, type TypePair } from '../corpus/entity-types.ts';
import { textOf } from '../corpus/span.ts';
import type { ImportedDocument } from './settle.ts';

export interface Sample {
  title: string;
  /** A stretch of the text around its first name, and the mentions in that stretch. */
  text: string;
  mentions: Mention[];
}

export interface LabelUse {
  label: string;
  type: string;
  count: number;
  example: string;
}

/** What a person needs to see before they import documents. */
export interface Overview {
  documents: number;
  names: number;
  relations: number;
  suggestions: number;
  done: number;
  /** Of the done documents, those without any judgement. */
  doneWithout: number;
  doneFor: TypePair[];

  labels: LabelUse[];
  samples: Sample[];
}

const SAMPLES = 4;
const SAMPLE_LENGTH = 70;

export function overviewOf(documents: ImportedDocument[]): Overview {
  const sum = (count: (doc: CorpusDocument) => number) =>
    documents.reduce((total, doc) => total + count(doc), 0);
  const done = documents.filter(({ completions }) => completions.length > 0);
  return {
    documents: documents.length,
    names: sum(({ mentions = [] }) => mentions.length),
    relations: sum(({ judgements }) => judgements.filter(({ verdict }) => verdict === 'related').length),
    suggestions: sum(({ suggestions = [] }) => suggestions.length),
    done: done.length,
    doneWithout: done.filter(({ judgements }) => judgements.length === 0).length,
    doneFor: completedTypePairs(documents),

    labels: labelUses(documents),
    samples: documents.slice(0, SAMPLES).map(sampleOf),
  };
}

function completedTypePairs(documents: CorpusDocument[]): TypePair[] {
  const lists = new Set(
    documents.flatMap(({ completions }) => completions.map(({ typePairs }) => typePairs)),
  );
  return [...new Map([...lists].flat().map((pair) => [pair.toSorted().join('\n'), pair])).values()];
}

function labelUses(documents: ImportedDocument[]): LabelUse[] {
  const uses = new Map<string, LabelUse>();
  for (const { text, mentions = [], given } of documents) {
    for (const mention of mentions) {
      const label = given?.labels.get(mention.id);
      if (label === undefined) continue;
      const use = uses.get(label) ?? {
        label,
        type: mention.type,
        count: 0,
        example: textOf(text, mention).slice(0, 30),
      };
      uses.set(label, use);
      use.count++;
    }
  }
  return [...uses.values()].sort((a, b) => b.count - a.count);
}

function sampleOf({ title, text, mentions = [] }: CorpusDocument): Sample {
  const whole = (offset: number) => ((text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset + 1 : offset);
  const firstName = mentions.at(0)?.start ?? 0;
  const start = firstName < SAMPLE_LENGTH / 2 ? 0 : whole(firstName - 20);
  const end = whole(Math.min(text.length, start + SAMPLE_LENGTH));
  const lead = start > 0 ? '…' : '';
  const shift = lead.length - start;
  return {
    title: title.slice(0, 200),
    text: lead + text.slice(start, end).replace(/\s/g, ' ') + (end < text.length ? '…' : ''),
    mentions: mentions
      .filter((mention) => mention.end <= end)
      .map((mention) => ({ ...mention, start: mention.start + shift, end: mention.end + shift })),
  };
}

/** A new corpus is about persons and locations, unless its files are labelled only for other types. */
export function settingsFor(documents: CorpusDocument[]): CorpusSettings {
  const labelled = completedTypePairs(documents);
  const isUsual = labelled.length === 0 || hasTypePair(labelled, 'PERSON', 'LOCATION');
  const types = documents.flatMap(({ judgements }) => judgements.flatMap(({ type }) => type ?? []));
  return {
    ...DEFAULT_SETTINGS,
    ...(!isUsual && { typePairs: labelled }),
    relationTypes: [...new Set(types)].sort(),
  };
}
