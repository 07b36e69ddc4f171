import type { CorpusDocument } from '../corpus/document.ts';
import { textOf } from '../corpus/span.ts';
import { agreedJudgements } from './agreed.ts';
import { coreferentSets } from './coreference.ts';
import { codePointOffsets } from './offsets.ts';
import { escapeXml } from './xml.ts';

const relation = (from: number, to: number, type = 'Related') => ({
  type: 'relation',
  from_id: `m${from}`,
  to_id: `m${to}`,
  direction: 'right',
  labels: [type],
});

export function labelStudioTask(doc: CorpusDocument) {
  const { title, text, mentions } = doc;
  if (!mentions) return { data: { title, text } };
  const offsetOf = codePointOffsets(text);
  const spans = mentions.map((mention) => ({
    id: `m${mention.id}`,
    type: 'labels',
    from_name: 'label',
    to_name: 'text',
    value: {
      start: offsetOf(mention.start),
      end: offsetOf(mention.end),
      text: textOf(text, mention),
      labels: [mention.type],
    },
  }));
  const relations = agreedJudgements(doc).related.map(({ from, to, type }) => relation(from, to, type));
  const coreference = coreferentSets(mentions).flatMap(([first, ...others]) =>
    others.map(({ id }) => relation(id, first.id, 'Coreference')),
  );
  return { data: { title, text }, annotations: [{ result: [...spans, ...relations, ...coreference] }] };
}

/** The labelling config that the tasks' `from_name` and `to_name` refer to. */
export function writeLabellingConfig(entityTypes: string[], relationTypes: string[]): string {
  const tags = (name: string, values: string[]) =>
    Array.from(new Set(values), (value) => `    <${name} value="${escapeXml(value)}"/>`);
  return [
    '<View>',
    '  <Relations>',
    ...tags('Relation', ['Related', ...relationTypes, 'Coreference']),
    '  </Relations>',
    '  <Labels name="label" toName="text">',
    ...tags('Label', ['PERSON', 'LOCATION', ...entityTypes]),
    '  </Labels>',
    '  <Text name="text" value="$text"/>',
    '</View>',
    '',
  ].join('\n');
}
