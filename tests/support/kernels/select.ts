import { KERNELS } from '../../../web/catalog/kernels/kernels';

/** Tests are not type-checked, so a condition on a renamed field would select nothing, and `test.each` would pass. */
export function kernelsWhere(condition) {
  const selected = KERNELS.filter(condition);
  if (selected.length === 0) throw new Error(`no kernel has ${condition}`);
  return selected;
}
