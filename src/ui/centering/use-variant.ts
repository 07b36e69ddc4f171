import { dequal } from 'dequal';
import { useMemo } from 'react';
import { PAPER_RULES, type CenteringRules } from '../../centering/rules.ts';
import { MARKERS, type Marker } from '../../corpus/document.ts';
import { useAddress } from '../kit/use-address.ts';

export const markerNamed = (name: string | null | undefined): Marker | undefined =>
  MARKERS.find((marker) => marker === name);

/** As in `ga.wa.ni.o.others_wa_wa_wa_2_improved`: the order, も, には, では, the look-back, the improved order. */
function written({ order, mo, niwa, dewa, lookBack, improved }: CenteringRules): string {
  return [order.join('.'), mo, niwa, dewa, lookBack, improved && 'improved'].join('_').replace(/_+$/, '');
}

function read(address: string): CenteringRules {
  const [order, mo, niwa, dewa, lookBack = '', improved] = address.split('_');
  return {
    order: [...new Set([...order.split('.').flatMap((name) => markerNamed(name) ?? []), ...MARKERS])],
    mo: markerNamed(mo) ?? PAPER_RULES.mo,
    niwa: markerNamed(niwa) ?? PAPER_RULES.niwa,
    dewa: markerNamed(dewa) ?? PAPER_RULES.dewa,
    ...(/^\d+$/.test(lookBack) && { lookBack: Number(lookBack) }),
    ...(improved === 'improved' && { improved: true }),
  };
}

/** The rules that the user sets beside the paper's, kept in the address. */
export function useVariant() {
  const [query, change] = useAddress();
  const address = query.get('rules') ?? '';
  const rules = useMemo(() => read(address), [address]);
  const setRules = (next: CenteringRules) =>
    change({ rules: written(next) === written(PAPER_RULES) ? undefined : written(next) }, { replace: true });
  return { rules, differs: !dequal(rules, PAPER_RULES), setRules };
}
