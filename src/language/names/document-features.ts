import { IREX_TYPES, NAME_TYPES } from '../../corpus/entity-types.ts';
import { overlaps } from '../../corpus/span.ts';
import { hashText, mix } from '../weights.ts';
import { FAMILY, FeatureList, mix3, type Features } from './feature-list.ts';
import type { Prospect } from './prospects.ts';
import { shortFormsOf } from './short-forms.ts';

/** A prospect's likeliest type, and how likely that is. */
interface Guess {
  prospect: Prospect;
  type: number;
  probability: number;
}

/** What the first pass made of all prospects with one spelling: for each type, the sum and the best two. */
interface Tally {
  count: number;
  sums: number[];
  best: number[];
  second: number[];
}

/** What the rest of a text says about its prospects. */
interface Evidence {
  tallies: Map<string, Tally>;
  /** The likely names: by each of their short forms, their spelling, and their first and last unit. */
  shortForms: Map<string, Guess>;
  spellings: Map<string, Guess>;
  starting: Map<number, Guess>;
  ending: Map<number, Guess>;
  /** The likely names of several units, by each of those. */
  parts: Map<string, Guess>;
  /** How many spellings are likely names, by type. */
  counts: number[];
  /** The likely names by their sentence and the word after them. */
  parallels: Map<string, Guess[]>;
  /** The type of most of the likely names in katakana. */
  foreignType: number;
}

const NAME_COLUMNS = NAME_TYPES.length;
const LIKELY = 0.5;
const STEPS = [0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98];
const stepOf = (probability: number): number => STEPS.findLastIndex((step) => probability >= step) + 1;

/** The features of the second pass, a group for each prospect. They carry a name through its document. */
export function documentFeatures(prospects: readonly Prospect[]): Features {
  const guesses = prospects.map(guessOf);
  const evidence = gatherEvidence(guesses);
  const list = new FeatureList();
  for (const guess of guesses) {
    const { units, spelling } = guess.prospect;
    const shape = mix(hashText(units[units.length - 1].word.script), Math.min(spelling.length, 3));
    list.open(FAMILY.document);
    list.add(0);
    list.add(mix(guess.type, stepOf(guess.probability)));
    list.add(mix3(shape, Math.min(units.length, 2), units[0].word.senses === 0 ? 0 : 1));
    list.add(mix(shape, evidence.foreignType));
    addCompany(list, guess, evidence);
    addRelatives(list, guess, shape, evidence);
    addNeighbours(list, guess.prospect, evidence);
    addRepeats(list, guess.prospect, shape, evidence);
  }
  return list.close();
}

function guessOf(prospect: Prospect): Guess {
  const probability = Math.max(...prospect.probabilities);
  return { prospect, type: prospect.probabilities.indexOf(probability), probability };
}

function gatherEvidence(guesses: readonly Guess[]): Evidence {
  const likely = guesses.filter(({ type, probability }) => type < NAME_COLUMNS && probability > LIKELY);
  // Of two names under one key, the likelier is entered last and stays.
  likely.sort((a, b) => a.probability - b.probability);
  const spellings = new Map(likely.map((guess) => [guess.prospect.spelling, guess]));
  const shortForms = new Map<string, Guess>();
  const parts = new Map<string, Guess>();
  const counts = NAME_TYPES.map(() => 0);
  const foreign = NAME_TYPES.map(() => 0);
  for (const [spelling, guess] of spellings) {
    for (const form of shortFormsOf(IREX_TYPES[guess.type], spelling)) shortForms.set(form, guess);
    const { units } = guess.prospect;
    for (const { word } of units.length > 1 ? units : []) parts.set(word.text, guess);
    counts[guess.type]++;
    if (units[0].word.script === 'ア') foreign[guess.type]++;
  }
  const most = Math.max(...foreign);
  return {
    tallies: talliesOf(guesses),
    shortForms,
    spellings,
    parts,
    parallels: parallelsOf(likely),
    counts,
    starting: new Map(likely.map((guess) => [guess.prospect.first, guess])),
    ending: new Map(likely.map((guess) => [guess.prospect.last, guess])),
    foreignType: most < 2 ? -1 : foreign.indexOf(most),
  };
}

const slotOf = ({ sentence, after }: Prospect): string => `${sentence} ${after}`;

function parallelsOf(likely: readonly Guess[]): Map<string, Guess[]> {
  const parallels = new Map<string, Guess[]>();
  for (const guess of likely) {
    const slot = slotOf(guess.prospect);
    parallels.set(slot, [guess, ...(parallels.get(slot) ?? []).slice(0, 1)]);
  }
  return parallels;
}

function talliesOf(guesses: readonly Guess[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const zeros = () => NAME_TYPES.map(() => 0);
  for (const { prospect } of guesses) {
    const tally = tallies.get(prospect.spelling) ?? {
      count: 0,
      sums: zeros(),
      best: zeros(),
      second: zeros(),
    };
    tallies.set(prospect.spelling, tally);
    tally.count++;
    for (let type = 0; type < NAME_COLUMNS; type++) {
      const probability = prospect.probabilities[type];
      tally.sums[type] += probability;
      tally.second[type] = Math.max(tally.second[type], Math.min(tally.best[type], probability));
      tally.best[type] = Math.max(tally.best[type], probability);
    }
  }
  return tallies;
}

/** How many other names the text has: a doubtful word is likelier a name where names are many. */
function addCompany(list: FeatureList, { prospect }: Guess, { counts, spellings }: Evidence): void {
  const own = spellings.get(prospect.spelling)?.type;
  for (let type = 0; type < NAME_COLUMNS; type++)
    list.add(Math.min(counts[type] - (type === own ? 1 : 0), 3));
}

/** The same spelling elsewhere. */
function addRepeats(
  list: FeatureList,
  { spelling, probabilities }: Prospect,
  shape: number,
  { tallies }: Evidence,
) {
  const tally = tallies.get(spelling);
  if (!tally || tally.count < 2) return;
  list.add(Math.min(tally.count, 5));
  for (let type = 0; type < NAME_COLUMNS; type++) {
    const own = probabilities[type];
    const best = stepOf(own === tally.best[type] ? tally.second[type] : tally.best[type]);
    const mean = stepOf((tally.sums[type] - own) / (tally.count - 1));
    list.add(best);
    list.add(mean);
    list.add(mix(best >> 1, shape));
    list.add(mix(best >> 1, stepOf(own) >> 1));
  }
}

/** A likely name elsewhere that this is short for, or that it starts or ends with. */
function addRelatives(
  list: FeatureList,
  { prospect }: Guess,
  shape: number,
  { shortForms, spellings, parts }: Evidence,
) {
  const { units, spelling } = prospect;
  const elsewhere = (guess?: Guess) => {
    const isApart = guess && !overlaps(guess.prospect, prospect);
    return isApart ? mix(guess.type, guess.probability > 0.9 ? 1 : 0) : -1;
  };
  const longer = elsewhere(shortForms.get(spelling));
  list.add(longer);
  list.add(mix(longer, shape));
  list.add(mix(elsewhere(parts.get(spelling)), shape));
  const partAt = (index: number) => (units.length > 1 ? spellings.get(units[index].word.text) : undefined);
  list.add(elsewhere(partAt(0)));
  list.add(elsewhere(partAt(units.length - 1)));
}

/** A likely name one word away, as in a list, or with the same particle, as in a parallel clause. */
function addNeighbours(
  list: FeatureList,
  prospect: Prospect,
  { starting, ending, parallels }: Evidence,
): void {
  const { first, last, before, after, units } = prospect;
  const { script } = units[0].word;
  const parallel = parallels.get(slotOf(prospect))?.find((guess) => !overlaps(guess.prospect, prospect));
  list.add(parallel ? mix(hashText(after), parallel.type) : 0);
  const sides = [
    { word: before, guess: ending.get(first - 2) },
    { word: after, guess: starting.get(last + 2) },
  ];
  for (const { word, guess } of sides) {
    const link = mix(hashText(word), guess?.type ?? -1);
    list.add(guess ? link : 0);
    list.add(guess ? mix3(link, hashText(script), hashText(guess.prospect.units[0].word.script)) : 0);
  }
}
