import { Building2, MapPin, Package, Tag, User } from 'lucide-react';
import { useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import styles from './text.module.css';

const ICONS = new Map(
  Object.entries({
    PERSON: <User />,
    LOCATION: <MapPin />,
    ORGANIZATION: <Building2 />,
    ARTIFACT: <Package />,
  }),
);

/** A name outside its text, with an icon for its type. */
export function Name({ type, children }: { type: string; children: string }) {
  return (
    <span className={styles.name} data-type={type} title={useMessages(terms).type(type)}>
      {ICONS.get(type) ?? <Tag />}
      <span lang="ja">{children}</span>
    </span>
  );
}

/** The key to the underlines of a TextView. */
export function TypeLegend({ types }: { types: readonly string[] }) {
  const t = useMessages(terms);
  return (
    <ul className={styles.legend}>
      {types.map((type) => (
        <li key={type} data-type={type}>
          {t.type(type)}
        </li>
      ))}
    </ul>
  );
}
