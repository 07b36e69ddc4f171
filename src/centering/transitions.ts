import { MARKERS, type Marker, type Zero } from '../corpus/document.ts';
import { contains, indexAt, overlaps, textOf, type Span } from '../corpus/span.ts';
import type { Analysis, NamedEntity } from '../language/analysis.ts';
import type { Center } from './center.ts';
import type { Centering } from './stack.ts';

/** After Brennan, Friedman and Pollard (1987), with the shift divided as in Walker, Iida and Cote (1994). */
export type Transition = 'continue' | 'retain' | 'smooth-shift' | 'rough-shift';

/** Something that a sentence speaks of. Its span is the words for it, which for a zero lie earlier. */
export interface Realization extends Span {
  /** Equal for two realizations of one thing. */
  identity: string;
  marker: Marker;
  /** A zero pronoun that a person marked, or that is assumed in a sentence with no topic or subject. */
  zero?: 'marked' | 'assumed';
}

export interface Utterance extends Span {
  /** Cf, most prominent first. The first is Cp, the preferred center. */
  forward: Realization[];
  /** Cb: the most prominent of the previous sentence's Cf that this sentence also realizes. */
  backward?: Realization;
  /** Absent when there is no Cb. */
  transition?: Transition;
}

export interface Discourse {
  analysis: Analysis;
  centering: Centering;
  /** The markers, highest priority first. */
  order: readonly Marker[];
  zeros: readonly Zero[];
  /** Titles and pronouns that stand for a name. */
  anaphors: readonly (Span & { referent: NamedEntity })[];
}

/** Centering theory's account of each sentence. */
export function utterancesOf(discourse: Discourse): Utterance[] {
  const utterances: Utterance[] = [];
  for (const sentence of discourse.analysis.sentences) {
    const previous = utterances.at(-1);
    const forward = forwardCenters(sentence, discourse, previous?.forward.at(0));
    const backward = previous?.forward
      .map(({ identity }) => forward.find((center) => center.identity === identity))
      .find(Boolean);
    const transition = backward && transitionOf(backward, forward[0], previous?.backward);
    utterances.push({ ...sentence, forward, backward, transition });
  }
  return utterances;
}

function transitionOf(backward: Realization, preferred: Realization, earlier?: Realization): Transition {
  const isPreferred = backward.identity === preferred.identity;
  if (!earlier || earlier.identity === backward.identity) return isPreferred ? 'continue' : 'retain';
  return isPreferred ? 'smooth-shift' : 'rough-shift';
}

/** `preferred` is the previous sentence's Cp, which an unsaid subject is taken to be. */
function forwardCenters(sentence: Span, discourse: Discourse, preferred?: Realization): Realization[] {
  const { analysis, centering, order, zeros } = discourse;
  const first = indexAt(analysis.phrases, sentence.start - 1) + 1;
  const end = indexAt(analysis.phrases, sentence.end - 1) + 1;
  const overt = centering.steps
    .slice(first, end)
    .flatMap(({ center }) => (center ? realizationOf(center, discourse) : []));
  const unsaid = zeros
    .filter((zero) => contains(sentence, zero))
    .flatMap((zero) => markedZero(zero, discourse));

  const realized = [...unsaid, ...overt.toReversed()];
  const hasSubject = realized.some(({ marker }) => marker === 'wa' || marker === 'ga');
  if (preferred && !hasSubject) realized.push({ ...preferred, marker: 'ga', zero: 'assumed' });
  const seen = new Set<string>();
  return realized
    .sort((a, b) => order.indexOf(a.marker) - order.indexOf(b.marker))
    .filter(({ identity }) => !seen.has(identity) && seen.add(identity));
}

/** A phrase stands for the entity of its last name, else for what it refers to, else for its own words. */
function realizationOf(center: Center, { analysis, anaphors }: Discourse): Realization {
  const anaphor = anaphors[indexAt(anaphors, center.end - 1)];
  const referent = anaphor && overlaps(anaphor, center) ? anaphor.referent : undefined;
  const name =
    center.mentions.findLast(({ type }) => type === 'PERSON') ?? referent ?? center.mentions.at(-1);
  const identity = name ? `entity ${name.entity}` : `words ${textOf(analysis.text, center)}`;
  const marker = isSetting(center, analysis) ? 'others' : center.marker;
  return { start: center.start, end: center.end, marker, identity };
}

/** 来週は and 京都では set the scene: they are not what a sentence is about. */
function isSetting({ phrase, particle, mentions }: Center, { phrases, tokens }: Analysis): boolean {
  const head = tokens[phrases[phrase].headToken];
  const isDate = mentions.some(({ type, end }) => (type === 'DATE' || type === 'TIME') && end === head.end);
  const isTime = isDate || head.pos.endsWith('副詞可能') || /^[春夏秋冬]$/.test(head.surface);
  return isTime || /^[にで]は$/.test(particle);
}

function markedZero(zero: Zero, discourse: Discourse): Realization[] {
  const { analysis, centering } = discourse;
  const center = zero.antecedents
    .map(({ end }) => centering.steps[indexAt(analysis.phrases, end - 1)]?.center)
    .findLast(Boolean);
  const marker = MARKERS.find((name) => name === zero.case) ?? 'others';
  return center ? [{ ...realizationOf(center, discourse), marker, zero: 'marked' }] : [];
}
