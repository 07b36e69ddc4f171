/** The word that names a relation: the label of the paper's tuple [person, place, label] (section 1). */
import { indexAt } from '../corpus/span.ts';
import type { Pair, RelationWord } from './explanation.ts';
import { eventAt } from './reading/events.ts';
import { modalityOf } from './reading/modality.ts';
import { placeKindOf } from './reading/place-kinds.ts';
import type { Reading } from './reading/reading.ts';
import type { Roles } from './reading/roles.ts';
import { carrierOf, isAttribute, looseness } from './reading/ties.ts';
import { isActClass, isPersonClass } from './reading/word-classes.ts';

/** Verbs that leave the meaning to a noun, as in 会見を行う and 別荘がある. */
const LIGHT_VERB =
  /^(?:する|なる|ある|行う|行なう|開く|果たす|務める|勤める|受ける|迎える|重ねる|積む|持つ)$/;

function namingNoun({ surface }: Reading, tokens: number[]): number | undefined {
  return tokens.findLast((token) => {
    const wordClass = surface.classAt(token);
    const isRole = isPersonClass(wordClass) && wordClass !== 'honorific' && wordClass !== 'human';
    return isRole || isActClass(wordClass) || wordClass === 'team';
  });
}

/** 知事 in 新潟県の泉田知事, 作家 in アメリカの作家・シェルダン氏. */
function titleWord(reading: Reading, { actor, place }: Roles): number | undefined {
  const { surface, analysis } = reading;
  const title = surface.titleOf(actor) ?? surface.nounsAfter(actor).at(-1);
  const wordClass = title === undefined ? undefined : surface.classAt(title);
  if (wordClass === 'athlete' && placeKindOf(analysis, place) !== 'country') return undefined;
  return wordClass === 'honorific' || wordClass === 'relative' || wordClass === 'suspect' ? undefined : title;
}

/** The word that says what goes on in a clause, or undefined if it only holds an event that others take part in. */
function clauseWord(reading: Reading, predicate: number): number | undefined {
  const { analysis, clauses, surface } = reading;
  const verb = clauses.keyToken(predicate);
  if (!LIGHT_VERB.test(analysis.tokens[verb].lemma) && surface.classAt(verb) !== 'hold') return verb;
  const nouns = clauses.dependents[predicate].filter((phrase) =>
    /^[をとにが]$/.test(surface.particles[phrase]),
  );
  const noun = nouns.findLast((phrase) => reading.typeAt(phrase) === undefined);
  return noun === undefined ? undefined : clauses.keyToken(noun);
}

/** What someone does at an event held at the place. Merely playing in a match goes without a word. */
function participation(reading: Reading, roles: Roles, event: number): number | undefined {
  const { clauses, surface, analysis } = reading;
  const word = clauseWord(reading, clauses.slotOf(carrierOf(reading, roles.actor)).predicate);
  const wordClass = word === undefined ? undefined : surface.classAt(word);
  if (surface.classAt(event) === 'match') {
    return word !== undefined && /^(?:優勝|出場|達成|対戦|先発)$/.test(analysis.tokens[word].lemma)
      ? word
      : undefined;
  }
  if (wordClass === 'attend' || wordClass === 'elect' || wordClass === 'move') return word;
  if (surface.classAt(event) === 'election') return titleWord(reading, roles) ?? event;
  return word !== undefined && analysis.tokens[word].lemma === '優勝' ? word : undefined;
}

function wordToken(reading: Reading, roles: Roles): number | undefined {
  const { surface, clauses, runs, tiesTo } = reading;
  const { actor, place } = roles;
  const tie = tiesTo(place).find((candidate) => candidate.actor.entity === actor.entity);
  const slot = clauses.slotOf(carrierOf(reading, place));
  const compound = namingNoun(reading, surface.nounsAfter(runs.get(place)?.run.last ?? place));
  if (tie?.kind === 'parenthesis' && actor.start < place.start) return compound;
  if (tie && isAttribute(tie.kind)) return compound ?? titleWord(reading, roles);
  if (compound !== undefined) return (tie ? undefined : titleWord(reading, roles)) ?? compound;

  const event = eventAt(reading, place);
  const isHeld = /^(?:hold|lie)$/.test(surface.classAt(clauses.keyToken(slot.predicate)) ?? '');
  const isInClause = tie !== undefined && looseness(tie.kind) <= looseness('zero');
  const isOwnEvent = isInClause && clauses.modifiedBy(slot.predicate) === undefined;
  if (event !== undefined && (isHeld ? !isOwnEvent : !tie)) return participation(reading, roles, event);
  const isAct = /^(?:move|stay|birth|death|work)$/.test(
    surface.classAt(clauses.keyToken(slot.predicate)) ?? '',
  );
  if (!isInClause && !isAct) return titleWord(reading, roles) ?? (tie && clauseWord(reading, slot.predicate));
  return (
    namingNoun(reading, slot.via.slice(0, 1).map(clauses.keyToken)) ?? clauseWord(reading, slot.predicate)
  );
}

/** The word for a pair if it is related, or undefined where the text only sets the two side by side. */
export function relationWordOf(reading: Reading, pair: Pair): RelationWord | undefined {
  const { analysis, surface, clauses } = reading;
  const token = wordToken(reading, reading.rolesOf(pair));
  if (token === undefined) return undefined;
  const { tokens, mentions, phrases, text } = analysis;
  const isNamed = (at: number) => mentions[indexAt(mentions, tokens[at].start)]?.end >= tokens[at].end;
  const { end, lemma, pos } = tokens[token];
  if (isNamed(token) || /^(?:記号|助|名詞-(?:数|非自立))|助数詞/.test(pos)) return undefined;
  const isCompound = surface.termAt(token) !== lemma || pos === '名詞-接尾-一般';
  const { start } = tokens[isCompound && token > 0 && !isNamed(token - 1) ? token - 1 : token];
  const phrase = indexAt(phrases, end - 1);
  const isTitle = isPersonClass(surface.classAt(token)) && !clauses.isVerbal[phrase];
  return {
    start,
    end,
    lemma: pos.startsWith('名詞') ? text.slice(start, end) : lemma,
    modality: isTitle ? undefined : modalityOf(reading, phrase),
  };
}
