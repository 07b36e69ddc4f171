import { Page } from '../kit/layout.tsx';

export function AnalyzeScreen() {
  return <Page title="Analyze">{null}</Page>;
}
