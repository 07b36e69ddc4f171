import { Compass } from 'lucide-react';
import { useCallback, useRef } from 'react';
import examples from 'virtual:analyzed-examples';
import { ALL_TYPE_PAIRS, PERSON_LOCATION } from '../../corpus/entity-types.ts';
import type { Pair } from '../../relations/explanation.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';
import { useMessages } from '../i18n/messages.ts';
import { ExplanationView } from '../inspector/explanation-view.tsx';
import { PairInspector } from '../inspector/pair-inspector.tsx';
import { Button } from '../kit/button.tsx';
import { EmptyState, Problem, Progress } from '../kit/feedback.tsx';
import { Aside, Column, Page, Panel, Split } from '../kit/layout.tsx';
import styles from './analyze.module.css';
import { chosenPair, idsOf } from './choice.ts';
import { messages } from './messages.ts';
import { NamesPanel } from './names-panel.tsx';
import { RelationsPanel } from './relations-panel.tsx';
import { TextInput } from './text-input.tsx';
import { Tour, tourState } from './tour.tsx';
import { linkTo, useAnalyzeState } from './use-analyze-state.ts';

const analyzedExample = (text: string) => examples.find(({ reading }) => reading.text === text);

export function AnalyzeScreen() {
  const t = useMessages(messages);
  const [{ text, allTypes, pair, step }, change] = useAnalyzeState();
  const typePairs = allTypes ? ALL_TYPE_PAIRS : PERSON_LOCATION;
  const inspector = useRef<HTMLDivElement>(null);

  const isEmpty = text.trim() === '';
  const example = allTypes ? undefined : analyzedExample(text);
  const task = useTask(
    useCallback(
      async () =>
        isEmpty ? undefined : (example ?? callEngine((engine) => engine.find({ text }, typePairs))),
      [text, typePairs, example, isEmpty],
    ),
  );
  const findings = isEmpty ? undefined : (example ?? task.value);
  const isStale = !isEmpty && !example && task.pending;
  const chosen = findings && chosenPair(findings, pair);

  function chooseAndShow(next: Pair) {
    change({ pair: idsOf(next) });
    inspector.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }

  const tourButton = step === undefined && (
    <Button onClick={() => change(tourState(0))}>
      <Compass /> {t.tour}
    </Button>
  );
  return (
    <Page title={t.title} lead={t.lead} actions={tourButton}>
      {step !== undefined && <Tour step={step} onChange={change} />}
      <Split className={styles.columns}>
        <Column>
          <TextInput
            text={text}
            onType={(typed) => change({ text: typed, pair: undefined, step: undefined }, { replace: true })}
            onPick={(picked) => change({ text: picked, pair: undefined, step: undefined })}
          />
          {isEmpty && <EmptyState title={t.emptyTitle}>{t.empty}</EmptyState>}
          {task.error !== undefined && <Problem error={task.error} onRetry={task.retry} />}
          {isStale && (
            <div className={styles.working}>
              <Progress label={t.working} />
            </div>
          )}
          {findings && (
            <Column inert={isStale} className={styles.results}>
              <NamesPanel
                {...{ findings, typePairs, chosen }}
                link={() => linkTo({ text, allTypes, pair })}
                onChoose={(ids) => change({ pair: ids })}
              />
              <RelationsPanel
                {...{ findings, allTypes, chosen }}
                onAllTypes={(all) => change({ allTypes: all, pair: undefined })}
                onChoose={chooseAndShow}
              />
            </Column>
          )}
        </Column>
        {findings && chosen && (
          <Aside ref={inspector}>
            <Panel title={t.why}>
              <Why text={findings.reading.text} pair={chosen} />
            </Panel>
          </Aside>
        )}
      </Split>
    </Page>
  );
}

/** The build has explained the examples' pairs, so that they show before the engine is ready. */
function Why({ text, pair }: { text: string; pair: Pair }) {
  const [from, to] = idsOf(pair);
  const example = analyzedExample(text);
  const explanation = example?.tuples.find(
    ({ antecedent, following }) => antecedent.id === from && following.id === to,
  );
  if (example && explanation) return <ExplanationView reading={example.reading} explanation={explanation} />;
  return <PairInspector source={{ text }} from={from} to={to} />;
}
