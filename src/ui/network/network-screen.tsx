import { Page } from '../kit/layout.tsx';

export function NetworkScreen() {
  return <Page title="Network">{null}</Page>;
}
