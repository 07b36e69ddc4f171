import type { CorpusDocument, Mention } from '../corpus/document.ts';
import { fullerName } from '../corpus/entity-name.ts';
import { hasTypePair, NAME_TYPES, type TypePair } from '../corpus/entity-types.ts';
import { labelsOf, pairKey } from '../corpus/labels.ts';
import { textOf } from '../corpus/span.ts';
import type { ScoredPair } from './explanation.ts';

/** An entity across documents, known by its type and its fullest name in each. */
export interface NetworkNode {
  key: string;
  type: string;
  name: string;
}

/** Where one document ties two entities. */
export interface Evidence {
  documentId: number;
  title: string;
  from: number;
  to: number;
  word?: string;
  annotator?: string;
  /** The model's; absent when the pair is judged. */
  score?: number;
}

export interface Tie {
  key: string;
  /** The person before the place. */
  ends: [NetworkNode, NetworkNode];
  evidence: Evidence[];
}

export const isJudged = ({ score }: Evidence): boolean => score === undefined;

/** Adds a document's judged relations to `ties`, and those of `predicted` that nobody has judged. */
export function addTies(
  ties: Map<string, Tie>,
  doc: CorpusDocument & { id: number; mentions: Mention[] },
  typePairs: readonly TypePair[],
  predicted: readonly ScoredPair[],
): void {
  const labels = labelsOf(doc);
  const mentions = new Map(doc.mentions.map((mention) => [mention.id, mention]));
  const names = fullestNames(doc);
  const seen = new Set<string>();

  function add(a: Mention, b: Mention, detail: Pick<Evidence, 'word' | 'annotator' | 'score'>) {
    if (!hasTypePair(typePairs, a.type, b.type) || seen.has(pairKey(a.entity, b.entity))) return;
    seen.add(pairKey(a.entity, b.entity));
    const [first, second] = [a, b]
      .map(({ type, entity }) => ({ type, name: names.get(entity) ?? '' }))
      .map((node) => ({ ...node, key: `${node.type} ${node.name}` }))
      .sort(
        (one, other) =>
          NAME_TYPES.indexOf(one.type) - NAME_TYPES.indexOf(other.type) || one.key.localeCompare(other.key),
      );
    if (first.key === second.key) return;
    const key = `${first.key}\n${second.key}`;
    const tie = ties.get(key) ?? { key, ends: [first, second], evidence: [] };
    tie.evidence.push({ documentId: doc.id, title: doc.title, from: a.id, to: b.id, ...detail });
    ties.set(key, tie);
  }

  for (const { from, to, verdict, word, type, annotator } of doc.judgements) {
    const [a, b] = [mentions.get(from), mentions.get(to)];
    if (a && b && verdict === 'related' && labels.verdictOn(a, b) === 'related') {
      add(a, b, { word: word ? textOf(doc.text, word) : type, annotator });
    }
  }
  for (const { antecedent, following, related, score, word } of predicted) {
    if (related && !labels.verdictOn(antecedent, following))
      add(antecedent, following, { word: word?.lemma, score });
  }
}

function fullestNames({ text, mentions }: { text: string; mentions: Mention[] }): Map<number, string> {
  const names = new Map<number, string>();
  for (const mention of mentions) {
    const name = textOf(text, mention).normalize('NFKC');
    names.set(mention.entity, fullerName(names.get(mention.entity) ?? '', name));
  }
  return names;
}
