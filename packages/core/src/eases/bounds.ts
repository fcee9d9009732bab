import { BACK, ELASTIC } from '@bitecs-tween/kernel'
import { KernelEasing } from './built-in'
import { CubicBezier } from './cubic-bezier'
import type { Easing } from './ease'

/** Whether an ease is known never to leave 0 to 1. */
export function staysWithinEnds(easing: Easing): boolean {
  if (easing instanceof CubicBezier)
    return Math.min(easing.y1, easing.y2) >= 0 && Math.max(easing.y1, easing.y2) <= 1
  return easing instanceof KernelEasing && easing.curve.family !== BACK && easing.curve.family !== ELASTIC
}
