import styles from './inspector.module.css';

const format = new Intl.NumberFormat('en', {
  signDisplay: 'always',
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
});

/** A rule's weight, in the accent when it votes for "related". */
export function Weight({ value }: { value: number }) {
  return (
    <span className={styles.weight} data-for={value > 0 || undefined}>
      {format.format(value).replace('-', '−')}
    </span>
  );
}
