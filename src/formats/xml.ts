const ENTITIES = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['"', '&quot;'],
]);
const CHARACTERS = new Map(Array.from(ENTITIES, ([character, entity]) => [entity, character]));

export const escapeXml = (text: string): string =>
  text.replace(/[&<>"]/g, (found) => ENTITIES.get(found) ?? found);

export const unescapeXml = (text: string): string =>
  text.replace(/&\w+;/g, (found) => CHARACTERS.get(found) ?? found);
