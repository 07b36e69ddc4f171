import type { Judgement, Link, Mention, Verdict } from '../../corpus/document.ts';
import { pairKey } from '../../corpus/labels.ts';
import { finishingEdits, judgementOn, stateOf } from '../../corpus/standing.ts';
import type { EntityPair } from '../../corpus/worksheet.ts';
import { signature } from '../editing/annotator.ts';
import { labelOn, wordingOfVerdict } from '../editing/verdicts.ts';
import type { Desk } from './use-desk.ts';

// What the mouse and the keys do to pairs. Each way of labelling ends in `judge`.

/** This many of the likeliest pairs have a number key. */
export const NUMBERED_PAIRS = 9;

const signed = (desk: Desk) => signature(desk.corpus.settings.blind);

export function judge(desk: Desk, pair: EntityPair, verdict: Verdict, at = desk.linkOn(pair)): void {
  const standing = desk.standings.on(pair);
  const before = standing.judgement;
  const after = judgementOn(pair, standing, verdict, signed(desk), at);
  const label = labelOn(pair, wordingOfVerdict(verdict));
  if (before?.verdict !== verdict) desk.edit(label, [{ kind: 'judge', judgement: after }], at);
  else if (!sameMentions(before, at)) desk.edit(label, [{ kind: 'amend', before, after }], before);
  desk.goTo(at);
}

const sameMentions = (a: Link, b: Link) => pairKey(a.from, a.to) === pairKey(b.from, b.to);

export function toggle(desk: Desk, pair: EntityPair): void {
  judge(desk, pair, desk.standings.on(pair).verdict === 'related' ? 'unrelated' : 'related');
}

/** Reverses what finishing would do: turns down a suggestion or a relation, and relates any other pair. */
export function overrule(desk: Desk, pair: EntityPair): void {
  const state = stateOf(desk.standings.on(pair));
  judge(desk, pair, state === 'related' || state === 'suggested' ? 'unrelated' : 'related');
}

export function judgeAndAdvance(desk: Desk, verdict: Verdict): void {
  if (!desk.current) return;
  judge(desk, desk.current.pair, verdict);
  walk(desk, 1);
}

export function withdraw(desk: Desk): void {
  const { pair, standing } = desk.current ?? {};
  if (!pair || !standing?.judgement) return;
  const { annotator, from, to } = standing.judgement;
  const label = labelOn(pair, { en: 'Clear the judgement', ja: '判定を消去' });
  desk.edit(label, [{ kind: 'withdraw', annotator, from, to }]);
}

/** Changes the current pair's word, type or note. A word or a type makes it related. */
export function describe(desk: Desk, details: Pick<Judgement, 'word' | 'type' | 'note'>): void {
  if (!desk.current) return;
  const { pair, standing, link } = desk.current;
  const before = standing.judgement;
  const verdict = details.word || details.type ? 'related' : (standing.verdict ?? 'unsure');
  const { word, type, note, ...rest } = {
    ...judgementOn(pair, standing, verdict, signed(desk), link),
    ...details,
  };
  const after = { ...rest, ...(word && { word }), ...(type && { type }), ...(note && { note }) };
  const label = labelOn(pair, { en: 'Change the details', ja: '詳細を変更' });
  desk.edit(label, [
    before?.verdict === verdict ? { kind: 'amend', before, after } : { kind: 'judge', judgement: after },
  ]);
  desk.goTo(link);
}

/**
 * The second of two clicks relates two mentions, moves their entities' relation to them, or takes it away
 * if it is there already. Any other click picks the mention.
 */
export function clickMention(desk: Desk, mention: Mention, anchor = desk.selected): void {
  const pair = anchor && desk.sheet.pairOfEntities(anchor.entity, mention.entity);
  if (!anchor || !pair) return desk.select(anchor?.id === mention.id ? undefined : mention);
  const at = { from: anchor.id, to: mention.id };
  const { judgement } = desk.standings.on(pair);
  judge(
    desk,
    pair,
    judgement?.verdict === 'related' && sameMentions(judgement, at) ? 'unrelated' : 'related',
    at,
  );
}

/** Moves one end of the current pair, and its judgement, to the entity's next mention. */
export function shiftEnd(desk: Desk, side: 0 | 1): void {
  if (!desk.current) return;
  const { pair, ends, standing } = desk.current;
  const { mentions } = side === 0 ? pair.first : pair.second;
  const [from, to] = ends.with(side, mentions[(mentions.indexOf(ends[side]) + 1) % mentions.length]);
  const at = { from: from.id, to: to.id };
  if (standing.judgement) judge(desk, pair, standing.judgement.verdict, at);
  else desk.goTo(at);
}

/** Steps through the pairs, likeliest first. */
export function walk(desk: Desk, step: number): void {
  const { ranked } = desk.sheet;
  const next = desk.current && ranked[ranked.indexOf(desk.current.pair) + step];
  if (next) desk.goTo(desk.linkOn(next));
}

/** The grid that holds the current pair. */
export function gridOf({ sheet, current }: Desk) {
  const { first, second } = current?.pair ?? {};
  return sheet.grids.find(({ types }) => types[0] === first?.type && types[1] === second?.type);
}

/** Steps through the grid, whose columns are `firsts`, over the cells that hold no pair. */
export function moveInGrid(desk: Desk, across: number, down: number): void {
  const grid = gridOf(desk);
  if (!grid || !desk.current) return;
  let column = grid.firsts.indexOf(desk.current.pair.first) + across;
  let row = grid.seconds.indexOf(desk.current.pair.second) + down;
  for (; column in grid.firsts && row in grid.seconds; column += across, row += down) {
    const pair = desk.sheet.pairOfEntities(grid.firsts[column].id, grid.seconds[row].id);
    if (pair?.first === grid.firsts[column]) return desk.goTo(desk.linkOn(pair));
  }
}

export function finish(desk: Desk): void {
  desk.edit({ en: 'Mark done', ja: '完了にする' }, finishingEdits(desk.sheet, desk.standings, signed(desk)));
}

export function reopen(desk: Desk): void {
  desk.edit({ en: 'Reopen', ja: '未完了に戻す' }, [{ kind: 'reopen', annotator: signature().annotator }]);
}
