import type { Localized } from '../../corpus/input-error.ts';

export const SAMPLE_NAME: Localized = { en: 'Sample (model-labelled)', ja: 'サンプル（モデルによるラベル）' };

export const isSample = ({ name }: { name: string }): boolean => Object.values(SAMPLE_NAME).includes(name);
