import type { JSX } from 'react';
import { Swatch } from '../../kit/charts/Legend';
import { TINTS } from './Board';

export function SumLegend(): JSX.Element {
  return (
    <>
      <Swatch tint={TINTS.line}>the line</Swatch>
      <span>○ third point</span>
      <Swatch tint={TINTS.result}>its mirror image, the sum</Swatch>
    </>
  );
}
