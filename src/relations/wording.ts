import type { Tree } from '../boosting/tree.ts';
import type { Localized } from '../corpus/input-error.ts';
import { OTHER_TYPES } from './features/full.ts';
import { GLOSSARY, type Phrasing } from './wording/glossary.ts';
import { TEMPLATES } from './wording/templates.ts';

/** Picks one language's half of a phrasing. */
type Say = (phrasing: Phrasing) => string;

const MARKER_NAMES = new Map<string, Phrasing>([
  ['wa', ['は', 'は']],
  ['ga', ['が', 'が']],
  ['ni', ['に', 'に']],
  ['o', ['を', 'を']],
  ['others', ['others', 'その他']],
]);

/** Labels whose value is a word of the text, and may hold a colon or look like a term of the glossary. */
const LEXICAL = /^(word|head|link|(?:actor|place)-particle):(.*)$/s;

const plain = ({ label }: Tree) => (label.startsWith(OTHER_TYPES) ? label.slice(OTHER_TYPES.length) : label);
const kindOf = (tree: Tree) => plain(tree).split(':')[0];
const valueOf = (tree: Tree) => plain(tree).slice(kindOf(tree).length + 1);
const childOf = (tree: Tree, kind: string) => tree.children.find((child) => kindOf(child) === kind);

function term(value: string, say: Say): string {
  const known = GLOSSARY.get(value);
  if (known) return say(known);
  return value
    .replace(/^(\d+)-(\d+)$/, say(['$1 to $2', '$1〜$2']))
    .replace(/^(\d+)\+$/, say(['$1 or more', '$1以上の']));
}

/** A word as it is, or a name's type in brackets. */
function wordOf(value: string, say: Say): string {
  const [, type] = /^<(.+)>$/.exec(value) ?? [];
  return type ? `[${term(type, say)}]` : value;
}

const quote = (text: string, say: Say) => say([`“${text}”`, `「${text}」`]);

/** The nodes of a chain, such as an n-gram or a CS path, from its first one down. */
function chainFrom(first: Tree | undefined): Tree[] {
  return first ? [first, ...chainFrom(childOf(first, kindOf(first)))] : [];
}

function armOf(link: Tree, say: Say): string {
  const [end, head, below] = ['end', 'head', 'link'].map((kind) => childOf(link, kind));
  const word = end ? `[${term(valueOf(end), say)}]` : wordOf(head ? valueOf(head) : '…', say);
  return `${below ? `${armOf(below, say)} → ` : ''}${word}${wordOf(valueOf(link), say)}`;
}

function structureOf(first: Tree, isFromRoot: boolean, say: Say): string {
  const centers = chainFrom(first).map((center) => {
    const [marker, holds] = valueOf(center).split(':');
    return `${say(MARKER_NAMES.get(marker) ?? [marker, marker])}: ${term(holds, say)}`;
  });
  const path = quote(centers.join(' → '), say);
  if (isFromRoot) return say([`the CS path begins ${path}`, `CS のパスが${path}で始まる`]);
  return say([`the CS path passes ${path}`, `CS のパスが${path}を通る`]);
}

/** The template with the longest key that begins the label, and the values that are left over. */
function templateOf(tree: Tree, say: Say): { template?: Phrasing; values: string[] } {
  const label = plain(tree);
  const [, kind, word] = LEXICAL.exec(label) ?? [];
  if (kind && !TEMPLATES.has(label))
    return { template: TEMPLATES.get(kind), values: [quote(wordOf(word, say), say)] };
  const parts = label.split(label.startsWith('arms') ? /[:-]/ : ':');
  const length = parts.findLastIndex((_, last) => TEMPLATES.has(parts.slice(0, last + 1).join(':'))) + 1;
  return {
    template: TEMPLATES.get(parts.slice(0, length).join(':')),
    values: parts.slice(length).map((value) => term(value, say)),
  };
}

/** What one node says together with the words below it; nothing for a node that every pair has. */
function statementOf(tree: Tree, parent: Tree | undefined, say: Say): string | undefined {
  const [kind, above] = [kindOf(tree), parent && kindOf(parent)];
  if (kind === 'type' && above)
    return (
      say([`${term(above, say)} is `, `${term(above, say)}が`]) +
      term(valueOf(tree), say) +
      say(['', 'である'])
    );
  const { template, values } = templateOf(tree, say);
  if (kind === 'head' && above === 'path')
    return say([`the names' phrases meet at ${values[0]}`, `二つの係り先が${values[0]}で合流する`]);
  if (!template) return kind === 'pair' || kind === 'structure' ? undefined : plain(tree);
  if (kind === 'path' && tree.children.length > 0) return undefined;

  const words = chainFrom(kind === 'word' ? tree : childOf(tree, 'word')).map((word) =>
    wordOf(valueOf(word), say),
  );
  const quoted = words.length > 0 ? quote(words.join(' '), say) : undefined;
  if (say(template).includes('{w}') && !quoted) return undefined;
  const isGeneral = tree.label.startsWith(OTHER_TYPES);
  const fillers: Record<string, string | undefined> = {
    a: say(isGeneral ? ['one name', '一方'] : ['the person', '人物']),
    p: say(isGeneral ? ['the other name', 'もう一方'] : ['the place', '場所']),
    w: quoted,
    // A word under its class is said in place of the class.
    0: quoted ?? values[0],
    1: values[1],
  };
  return say(template).replaceAll(/\{(\w)\}/g, (_, name: string) => fillers[name] ?? '');
}

function statementsOf(tree: Tree, parent: Tree | undefined, say: Say): string[] {
  if (kindOf(tree) === 'center') return [structureOf(tree, parent !== undefined, say)];
  if (kindOf(tree) === 'link') {
    const arm = quote(armOf(tree, say), say);
    return [say([`the dependency path has ${arm}`, `係り受けパスに${arm}がある`])];
  }
  const below = tree.children.filter((child) => kindOf(child) !== 'word');
  return [
    statementOf(tree, parent, say) ?? [],
    ...below.map((child) => statementsOf(child, tree, say)),
  ].flat();
}

/** A rule in words, from its pattern alone. */
export function wordingOfRule(pattern: Tree): Localized {
  const en = statementsOf(pattern, undefined, ([english]) => english).join('; ');
  const ja = statementsOf(pattern, undefined, ([, japanese]) => japanese).join('。かつ、');
  if (en === '') return { en: 'Any pair of these types', ja: 'この種類のすべてのペア' };
  return {
    en: en[0].toUpperCase() + en.slice(1),
    ja: ja.replaceAll(/以上の(文|語|個|回|本|番目|項目)/g, '$1以上'),
  };
}
