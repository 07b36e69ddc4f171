import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './layout.module.css';

interface Headed {
  title: string;
  /** Controls at the end of the heading's line. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A screen: it sets the window's title and holds the one first-level heading. */
export function Page({ title, lead, actions, className, children }: Headed & { lead?: ReactNode }) {
  return (
    <div className={clsx(styles.page, className)}>
      <title>{`${title} · Yukari`}</title>
      <div className={styles.heading}>
        <div>
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}

/** A Panel without a heading, for content that brings its own. */
export function Card({ className, ...props }: ComponentProps<'section'>) {
  return <section className={clsx(styles.panel, className)} {...props} />;
}

/** A card, and a region named by its title. */
export function Panel({ title, actions, className, children }: Headed) {
  const id = useId();
  return (
    <Card aria-labelledby={id} className={className}>
      <div className={styles.heading}>
        <h2 id={id}>{title}</h2>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </Card>
  );
}

export function Row({ className, ...props }: ComponentProps<'div'>) {
  return <div className={clsx(styles.row, className)} {...props} />;
}

export function Column({ className, ...props }: ComponentProps<'div'>) {
  return <div className={clsx(styles.column, className)} {...props} />;
}

/** A main column and a side one, `--side` wide, which drops below it on a narrow screen. */
export function Split({ className, ...props }: ComponentProps<'div'>) {
  return <div className={clsx(styles.split, className)} {...props} />;
}

/** A side column of a Split that stays in view, where there is room, while the main one scrolls. */
export function Aside({ className, ...props }: ComponentProps<'div'>) {
  return <div className={clsx(styles.aside, className)} {...props} />;
}

/** Lets a table or figure that outgrows its place scroll, by keyboard too. */
export function Scroller({ label, className, ...props }: ComponentProps<'div'> & { label: string }) {
  return (
    <div
      role="group"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- scrolling by key needs the focus
      tabIndex={0}
      className={clsx(styles.scroller, className)}
      {...props}
    />
  );
}
