import type { Authored, CorpusDocument, Judgement, Link, Mention, Verdict } from './document.ts';
import type { Edit } from './edit.ts';
import { hasTypePair, type TypePair } from './entity-types.ts';
import { labelsOf } from './labels.ts';
import { nearestLink, type EntityPair, type Worksheet } from './worksheet.ts';

/** Where one annotator stands on a pair. */
export interface Standing {
  /** Theirs, with the "no" that being done implies. */
  verdict?: Verdict;
  judgement?: Judgement;
  /** The relation that the model or a colleague puts forward. It stays after the pair is judged. */
  proposal?: Link;
  /** The colleague, if it is one. */
  proposer?: string;
}

/** `suggested` is a proposal that awaits a verdict, and `open` a pair with neither. */
export type PairState = Verdict | 'suggested' | 'open';

export const stateOf = ({ verdict, proposal }: Standing): PairState =>
  verdict ?? (proposal ? 'suggested' : 'open');

/** The annotator's relation word or, until they judge the pair, the proposed one. */
export const wordOf = ({ verdict, judgement, proposal }: Standing) => (verdict ? judgement : proposal)?.word;

export interface Standings {
  on: (pair: EntityPair) => Standing;
  /** The pairs that are related, unsure or proposed, likeliest first. */
  listed: EntityPair[];
}

/** What colleagues have decided outranks the model, and a blind annotator is shown neither. */
export function standingsOf(
  doc: CorpusDocument,
  sheet: Worksheet,
  annotator: string,
  blind: boolean,
): Standings {
  const isColleagues = (item: Authored) => !blind && item.annotator !== annotator;
  const own = labelsOf(doc, annotator);
  const colleagues = labelsOf({
    ...doc,
    judgements: doc.judgements.filter(isColleagues),
    completions: doc.completions.filter(isColleagues),
  });

  function proposalOn({ estimate }: EntityPair, a: Mention, b: Mention): Standing {
    const verdict = colleagues.verdictOn(a, b);
    if (verdict === 'unrelated') return {};
    const theirs = colleagues.judgementsOn(a, b).find((judgement) => judgement.verdict === 'related');
    if (theirs) return { proposal: theirs, proposer: theirs.annotator };
    return estimate?.related && !blind ? { proposal: estimate } : {};
  }

  function on(pair: EntityPair): Standing {
    const [a, b] = [pair.first.mentions[0], pair.second.mentions[0]];
    const verdict = own.verdictOn(a, b);
    const judgement = own.judgementsOn(a, b).find((candidate) => candidate.verdict === verdict);
    return { verdict, judgement, ...proposalOn(pair, a, b) };
  }

  const judged = new Set(doc.judgements.map(sheet.pairOf));
  const listed = sheet.ranked.filter((pair) => {
    if (!pair.estimate?.related && !judged.has(pair)) return false;
    const { verdict, proposal } = on(pair);
    return proposal !== undefined || verdict === 'related' || verdict === 'unsure';
  });
  return { on, listed };
}

/** The two mentions at which a pair is shown, and at which a judgement on it would be recorded. */
export function linkOf(pair: EntityPair, { judgement, proposal }: Standing): Link {
  return judgement ?? proposal ?? pair.estimate ?? nearestLink(pair);
}

/** Gives a verdict at the mentions `at`, and keeps what was already written or proposed about the pair. */
export function judgementOn(
  pair: EntityPair,
  standing: Standing,
  verdict: Verdict,
  by: Authored,
  at: Link,
): Judgement {
  const { judgement, proposal } = standing;
  const { word, type } = judgement?.verdict === 'related' ? judgement : { ...proposal, ...judgement };
  // Whether a verdict was blind is settled when it is given.
  const { blind } = judgement?.verdict === verdict ? judgement : by;
  // A typed relation keeps its direction; any other runs in the order of its type pair.
  const typed = type === undefined ? undefined : linkOf(pair, standing);
  const ofFirst = (id: number) => pair.first.mentions.some((mention) => mention.id === id);
  const inOrder = ofFirst(at.from) === (typed ? ofFirst(typed.from) : true);
  return {
    from: inOrder ? at.from : at.to,
    to: inOrder ? at.to : at.from,
    verdict,
    ...(verdict !== 'unrelated' && word && { word: { start: word.start, end: word.end } }),
    ...(verdict !== 'unrelated' && type !== undefined && { type }),
    ...(judgement?.note && { note: judgement.note }),
    annotator: by.annotator,
    at: by.at,
    ...(blind && { blind }),
  };
}

/** Accepts the suggestions that are still open, and marks the document done, which makes the rest "no". */
export function finishingEdits(sheet: Worksheet, standings: Standings, by: Authored): Edit[] {
  const accepted = standings.listed.flatMap((pair): Edit[] => {
    const standing = standings.on(pair);
    if (stateOf(standing) !== 'suggested') return [];
    return [{ kind: 'judge', judgement: judgementOn(pair, standing, 'related', by, linkOf(pair, standing)) }];
  });
  const typePairs = sheet.grids.map(({ types }) => types);
  return [
    ...accepted,
    { kind: 'complete', completion: { ...by, typePairs, mentions: [...sheet.mentionById.keys()] } },
  ];
}

/** `changed` is done, but with names or type pairs that have come since. */
export type Progress = 'open' | 'done' | 'changed';

export function progressOf(doc: CorpusDocument, annotator: string, typePairs: readonly TypePair[]): Progress {
  const own = doc.completions.filter((done) => done.annotator === annotator);
  if (own.length === 0) return 'open';
  const covered = typePairs.every(([a, b]) => {
    const completion = own.findLast((done) => hasTypePair(done.typePairs, a, b));
    const seen = new Set(completion?.mentions);
    return (
      completion && (doc.mentions ?? []).every(({ id, type }) => seen.has(id) || (type !== a && type !== b))
    );
  });
  return covered ? 'done' : 'changed';
}
