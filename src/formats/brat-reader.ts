import type { Judgement } from '../corpus/document.ts';
import { Coreference, isCoreference } from './coreference.ts';
import { IMPORTED, judgementOf, type Draft, type DraftMention } from './draft.ts';
import { linesOf, type TextFile } from './input-file.ts';
import { stemOf } from './paths.ts';
import { QUOTED_UNITS } from './offset-units.ts';
import type { Omission } from './omissions.ts';
import { excerpt, LineError } from './problems.ts';

interface Annotation {
  line: number;
  id: string;
  /** The type, then the arguments. */
  fields: string[];
  /** The covered text, or a note. */
  tail?: string;
}

const SPAN_LINE = /^(T\S*)[\t ]+(\S+ \d+ \d+(?:;\d+ \d+)*)(?:[\t ](.*))?$/s;
const OTHER_LINE = /^([REAMN#]\S*|\*)[\t ]+([^\t]+)(?:\t(.*))?$/s;

export function readBrat(annotationFile: TextFile, text: string): Draft {
  const annotations = parseAnnotations(annotationFile);
  const ofKind = (kinds: string) => annotations.filter(({ id }) => kinds.includes(id[0]));
  const omitted: Omission[] = ofKind('E').map(() => 'event');
  const triggers = new Set(ofKind('E').map(({ fields }) => targetOf(fields[0])));
  const spans = ofKind('T').filter(({ id }) => !triggers.has(id));
  const mentions = new Map(spans.map((span, index) => [span.id, readSpan(span, index)]));
  const known = new Set(annotations.map(({ id }) => id));

  /** An argument that is an event or its trigger gives no mention. */
  const mentionsOf = ({ line, fields }: Annotation) =>
    fields.slice(1).flatMap((field) => {
      if (!known.has(targetOf(field))) throw unknownId(line, targetOf(field));
      return mentions.get(targetOf(field)) ?? [];
    });

  const coreference = new Coreference<DraftMention>();
  const judgements = new Map<string, Judgement>();
  for (const annotation of ofKind('R*')) {
    const [type] = annotation.fields;
    const ends = mentionsOf(annotation);
    if (annotation.id === '*' || isCoreference(type)) for (const end of ends) coreference.join(ends[0], end);
    else if (ends.length < 2) omitted.push('event');
    else judgements.set(annotation.id, judgementOf({ from: ends[0].id, to: ends[1].id, type }));
  }
  for (const { id, fields, tail } of ofKind('AMN#')) {
    const judgement = judgements.get(fields[1]);
    if (judgement && id.startsWith('#')) judgement.note = tail;
    else if (judgement && /^unsure$/i.test(fields[0])) judgement.verdict = 'unsure';
    else omitted.push('attribute');
  }

  return {
    format: 'brat',
    // Yukari's own export numbers its files, to keep their order.
    title: stemOf(annotationFile.path).replace(/^\d+__/, ''),
    text,
    units: QUOTED_UNITS,
    mentions: Array.from(mentions.values(), (mention) => ({
      ...mention,
      entity: coreference.rootOf(mention)?.id,
    })),
    judgements: [...judgements.values()],
    annotators: [IMPORTED],
    omitted,
  };
}

const targetOf = (argument: string): string => argument.slice(argument.lastIndexOf(':') + 1);

function parseAnnotations(file: TextFile): Annotation[] {
  const annotations: Annotation[] = [];
  const ids = new Set<string>();
  for (const { line, content } of linesOf(file)) {
    if (content.trim() === '') continue;
    const match = SPAN_LINE.exec(content.trimStart()) ?? OTHER_LINE.exec(content.trim());
    const fields = match?.[2].trim().split(/[ ;]+/) ?? [];
    if (!match || (match[1].startsWith('R') && fields.length !== 3)) throw notBrat(line);
    const [, id, , tail] = match;
    if (id !== '*' && ids.has(id)) throw repeatedId(line, id);
    ids.add(id);
    annotations.push({ line, id, fields, tail });
  }
  return annotations;
}

function readSpan({ line, fields, tail }: Annotation, id: number): DraftMention {
  const [type, ...offsets] = fields;
  const fragments = offsets.flatMap((start, index) =>
    index % 2 === 0 ? { start: Number(start), end: Number(offsets[index + 1]), line } : [],
  );
  const [first, ...rest] = fragments;
  return { ...first, id, type, rest, quote: tail || undefined };
}

function notBrat(line: number): LineError {
  return new LineError(line, {
    en: 'This is not a brat annotation such as "T1⇥Person 0 2⇥name" or "R1⇥Related Arg1:T1 Arg2:T2". Correct it.',
    ja: '「T1⇥Person 0 2⇥名前」「R1⇥Related Arg1:T1 Arg2:T2」のようなbratの注釈ではありません。修正してください。',
  });
}

function unknownId(line: number, id: string): LineError {
  return new LineError(line, {
    en: `"${excerpt(id)}" is not defined in this file. Correct or remove the line.`,
    ja: `「${excerpt(id)}」がこのファイルで定義されていません。この行を修正するか削除してください。`,
  });
}

function repeatedId(line: number, id: string): LineError {
  return new LineError(line, {
    en: `The id "${excerpt(id)}" is used twice. Give each annotation its own.`,
    ja: `ID「${excerpt(id)}」が重複しています。注釈ごとに別のIDにしてください。`,
  });
}
