import { Page } from '../kit/layout.tsx';

export function CorporaScreen() {
  return <Page title="Corpora">{null}</Page>;
}
