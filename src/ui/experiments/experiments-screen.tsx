import { Page } from '../kit/layout.tsx';

export function ExperimentsScreen() {
  return <Page title="Experiments">{null}</Page>;
}
