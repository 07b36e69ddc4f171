import { Page } from '../kit/layout.tsx';

export function AnnotateScreen() {
  return <Page title="Annotate">{null}</Page>;
}
