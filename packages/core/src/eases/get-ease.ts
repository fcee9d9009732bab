import { CustomEasing } from './custom'
import type { Ease, EaseFunction, Easing } from './ease'
import { easingsOfFunctions, resolveEase } from './resolve'

export class JoinedEasing extends CustomEasing {
  constructor(
    shape: EaseFunction,
    readonly halves: readonly Easing[],
  ) {
    super(
      shape,
      halves.some(({ jumps }) => jumps),
    )
  }
}

/**
 * An ease as a function, for use outside a tween. Its argument is held within 0 to 1.
 *
 * @example
 * getEase('quadIn')(0.5) // 0.25
 */
export function getEase(ease: Ease): EaseFunction {
  const easing = resolveEase(ease)
  const value = new Float64Array(1)
  const shape: EaseFunction = (t) => {
    value[0] = t > 0 ? Math.min(t, 1) : 0
    easing.apply(value, 0)
    return value[0]
  }
  easingsOfFunctions.set(shape, easing)
  return shape
}

/**
 * Goes the first half of the way with one ease and the second half with another.
 *
 * @example
 * to(Position, { y: 0 }, { duration: 1, ease: joinEases('quadIn', 'bounceOut') })
 */
export function joinEases(first: Ease, second: Ease): EaseFunction {
  const opening = getEase(first)
  const closing = getEase(second)
  const joined: EaseFunction = (t) => (t < 0.5 ? opening(t * 2) / 2 : (1 + closing(t * 2 - 1)) / 2)
  easingsOfFunctions.set(joined, new JoinedEasing(joined, [resolveEase(first), resolveEase(second)]))
  return joined
}
