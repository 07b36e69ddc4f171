import { Page } from '../kit/layout.tsx';

export function CenteringScreen() {
  return <Page title="Centering">{null}</Page>;
}
