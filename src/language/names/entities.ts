import { textOf, type Span } from '../../corpus/span.ts';
import { normalView, surfaceOf } from '../normalize.ts';
import { PLACE_ALIASES } from './lists/countries.ts';
import type { Name } from './name.ts';
import { abbreviates, shortFormsOf } from './short-forms.ts';
import { wordsOf } from './vocabulary.ts';

/** One way of writing a name of one type. */
interface Form {
  type: string;
  spelling: string;
  /** The index of its first mention. */
  first: number;
  /** The longer forms in the text that it may be short for. */
  longer: Form[];
  /** The form that a parenthesis gives it as another name for. */
  gloss?: Form;
}

/** Each listed name of a place, with the first name in its field. */
const USUAL_NAMES = new Map(
  wordsOf(PLACE_ALIASES).flatMap((field) => field.split('/').map((alias) => [alias, field.split('/')[0]])),
);

/** These bounds keep the work linear in a text with thousands of like names. */
const MAX_LONGER_FORMS = 16;
const ABBREVIATION_WINDOW = 50;

/**
 * For each of the ordered names, the number of its entity. Entities are numbered from 0 as they appear.
 * A short form that fits several longer names (the surname of two sisters) goes with the one mentioned last.
 */
export function groupEntities(text: string, names: readonly Name[]): number[] {
  const forms = new Map<string, Form>();
  const formAt = names.map((name, first) => {
    const { type } = name;
    const written = spellingOf(text, name);
    const spelling = (type === 'LOCATION' && USUAL_NAMES.get(written)) || written;
    const form = forms.get(`${type} ${spelling}`) ?? { type, spelling, first, longer: [] };
    forms.set(`${type} ${spelling}`, form);
    return form;
  });
  linkShortForms(forms);
  linkAbbreviations([...forms.values()].filter(({ type }) => type === 'ORGANIZATION'));
  linkGlosses(text, names, formAt);

  const lastSeen = new Map<Form, number>();
  const entities = new Map<Form, number>();
  return formAt.map((form, index) => {
    const fullest = fullestForm(form, lastSeen);
    lastSeen.set(form, index).set(fullest, index);
    const entity = entities.get(fullest) ?? entities.size;
    entities.set(fullest, entity);
    return entity;
  });
}

/** The name with its widths folded, and without ruby or the break of a wrapped line. */
export function spellingOf(text: string, span: Span): string {
  const view = normalView(text, span);
  return view.text === '' ? textOf(text, span) : surfaceOf(text, view, 0, view.text.length);
}

function linkShortForms(forms: ReadonlyMap<string, Form>): void {
  for (const form of forms.values()) {
    for (const spelling of shortFormsOf(form.type, form.spelling)) {
      const short = forms.get(`${form.type} ${spelling}`);
      if (short && short.longer.length < MAX_LONGER_FORMS) short.longer.push(form);
    }
  }
}

function linkAbbreviations(organizations: readonly Form[]): void {
  for (const [index, short] of organizations.entries()) {
    if (short.longer.length > 0) continue;
    const near = organizations.slice(Math.max(0, index - ABBREVIATION_WINDOW), index + ABBREVIATION_WINDOW);
    short.longer = near.filter((long) => abbreviates(short.spelling, long.spelling));
  }
}

const OPENS_GLOSS = /^(?:さん|氏)?[(（〈]$/;
const NAMES_ANOTHER =
  /^[^。]{0,12}[(（、,=＝](?:本名|旧姓|通称|略称|愛称|別名|旧称|以下|英語?)[:：・、は]?「?$/;
const READING_OR_LATIN = /^(?:[ぁ-ゖー・= ]+|[\p{sc=Latin}\d .'-]+)$/u;
const LONGEST_GAP = 20;

/** Links a name in parentheses to the one before: its reading, its initials, or a name said to be another. */
function linkGlosses(text: string, names: readonly Name[], formAt: readonly Form[]): void {
  for (let index = 1; index < names.length; index++) {
    const [outer, inner] = [formAt[index - 1], formAt[index]];
    const gap = { start: names[index - 1].end, end: names[index].start };
    if (outer.type !== inner.type || gap.end - gap.start > LONGEST_GAP) continue;
    const between = textOf(text, gap);
    if (!NAMES_ANOTHER.test(between) && !(OPENS_GLOSS.test(between) && isGloss(outer, inner))) continue;
    // The later form points to the earlier, so that glosses alone never make a circle.
    const [earlier, later] = outer.first < inner.first ? [outer, inner] : [inner, outer];
    if (earlier !== later) later.gloss ??= earlier;
  }
}

/** In 甲子園(兵庫県) the parenthesis says where; in 辺野古(へのこ) and 欧州連合(EU) it says the same again. */
function isGloss(outer: Form, inner: Form): boolean {
  if (outer.type === 'PERSON')
    return !/\p{sc=Han}/u.test(outer.spelling) || !/^\p{sc=Han}+$/u.test(inner.spelling);
  const isInitials = /^[A-Z]{2,6}$/.test(outer.spelling) && inner.spelling.length > outer.spelling.length;
  return READING_OR_LATIN.test(inner.spelling) || (outer.type === 'ORGANIZATION' && isInitials);
}

function fullestForm(form: Form, lastSeen: ReadonlyMap<Form, number>): Form {
  const path = [form];
  while (path.length <= MAX_LONGER_FORMS) {
    const { gloss, longer } = path[path.length - 1];
    const next = gloss ?? latestOf(longer, lastSeen);
    if (!next) break;
    // A gloss may be the longer form, as in ケン(ケン・スミス): the circle stands under its first mention.
    if (path.includes(next))
      return path.slice(path.indexOf(next)).reduce((a, b) => (a.first < b.first ? a : b));
    path.push(next);
  }
  return path[path.length - 1];
}

/** The form mentioned last so far, or else the first that will be. */
function latestOf(forms: readonly Form[], lastSeen: ReadonlyMap<Form, number>): Form | undefined {
  let latest = forms.at(0);
  for (const form of forms) {
    if (latest && (lastSeen.get(form) ?? -1) > (lastSeen.get(latest) ?? -1)) latest = form;
  }
  return latest;
}
