import { Argument, InvalidArgumentError, Option } from 'commander';
import { ALL_TYPE_PAIRS, PERSON_LOCATION, type TypePair } from '../corpus/entity-types.ts';
import { typeOfLabel } from '../formats/label-names.ts';

/** A parser for an option that takes a whole number within bounds. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (value: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
  return (value) => {
    const number = Number(value);
    if (/^\d+$/.test(value) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}

function parseTypePairs(value: string): readonly TypePair[] {
  if (value.toLowerCase() === 'all') return ALL_TYPE_PAIRS;
  return value.split(',').map((pair) => {
    const [first, second, ...rest] = pair.split(':').map((label) => typeOfLabel(label.trim()));
    if (first && second && rest.length === 0) return [first, second];
    throw new InvalidArgumentError('Give "all", or pairs such as PERSON:LOCATION,PERSON:ORGANIZATION.');
  });
}

export const typesOption = () =>
  new Option('--types <pairs>', 'the types to pair: "all", or a list such as PERSON:ORGANIZATION')
    .argParser(parseTypePairs)
    .default(PERSON_LOCATION, 'PERSON:LOCATION');

export const modelOption = () =>
  new Option('--model <file>', 'a model from "yukari train", in place of the shipped one');

export const filesArgument = () =>
  new Argument('[files...]', 'files or folders in any format that the app imports').default(
    ['-'],
    'standard input',
  );
