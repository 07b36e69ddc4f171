import type { CorpusDocument } from '../corpus/document.ts';
import { textOf } from '../corpus/span.ts';
import { agreedJudgements } from './agreed.ts';
import { coreferentSets } from './coreference.ts';
import { codePointOffsets } from './offsets.ts';

/** brat's types hold no spaces, and its configuration gives a meaning to some punctuation. */
const typeName = (type = 'Related'): string => type.replace(/[\s:;,|<>[\]#]/g, '_') || '_';

/** The content of a document's .ann file. */
export function writeBratAnnotations(doc: CorpusDocument): string {
  const { text, mentions = [] } = doc;
  const offsetOf = codePointOffsets(text);
  const ids = new Map(mentions.map(({ id }, index) => [id, `T${index + 1}`]));

  const spans = mentions.map((mention) => {
    // A span cannot hold a line break.
    const lines = [...textOf(text, mention).matchAll(/[^\r\n]+/g)];
    const fragments = lines.map(({ 0: line, index }) => [index, index + line.length]);
    const ranges = (lines.length > 0 ? fragments : [[0, mention.end - mention.start]]).map((range) =>
      range.map((offset) => offsetOf(mention.start + offset)).join(' '),
    );
    return `${ids.get(mention.id)}\t${typeName(mention.type)} ${ranges.join(';')}\t${lines.map(([line]) => line).join(' ')}`;
  });
  const equivalences = coreferentSets(mentions).map(
    (set) => `*\tCoreference ${set.map(({ id }) => ids.get(id)).join(' ')}`,
  );
  const relations = agreedJudgements(doc).related.flatMap(({ from, to, type, note }, index) => [
    `R${index + 1}\t${typeName(type)} Arg1:${ids.get(from)} Arg2:${ids.get(to)}`,
    ...(note ? [`#${index + 1}\tAnnotatorNotes R${index + 1}\t${note.replace(/\s+/g, ' ')}`] : []),
  ]);
  return [...spans, ...equivalences, ...relations].map((line) => `${line}\n`).join('');
}

/** annotation.conf, without which brat marks every type as an error. */
export function writeBratConfig(entityTypes: string[], relationTypes: string[]): string {
  const anyTwo = 'Arg1:<ENTITY>, Arg2:<ENTITY>';
  return [
    '[entities]',
    ...new Set(entityTypes.map(typeName)),
    '[relations]',
    ...new Set([undefined, ...relationTypes].map((type) => `${typeName(type)}\t${anyTwo}`)),
    `Coreference\t${anyTwo}, <REL-TYPE>:symmetric-transitive`,
    `<OVERLAP>\t${anyTwo}, <OVL-TYPE>:<ANY>`,
    '[events]',
    '[attributes]',
    '',
  ].join('\n');
}
