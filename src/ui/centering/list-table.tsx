import type { ReactNode } from 'react';
import { Scroller } from '../kit/layout.tsx';
import styles from './centering.module.css';

/** A table whose rows, given as `children`, each lead somewhere. */
export function ListTable({
  title,
  headings,
  children,
}: {
  title: string;
  headings: string[];
  children: ReactNode;
}) {
  return (
    <Scroller label={title}>
      <table className={styles.table}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}
