import { Page } from '../kit/layout.tsx';

export function ReviewScreen() {
  return <Page title="Review">{null}</Page>;
}
