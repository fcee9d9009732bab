import { invalid } from '../base/errors'
import { Flag } from './status'
import { FIRST_GENERATION, SLOTS, type Tweens } from './tween-table'

/** The slot of a handle's tween. 0 if that has ended, or `handle` is 0. Throws if it is no handle at all. */
export function slotOf(tweens: Tweens, handle: number): number {
  if (handle === 0) return 0
  if (!Number.isSafeInteger(handle) || handle < FIRST_GENERATION * SLOTS) {
    const wanted = 'a number from playTween or queueTween'
    throw invalid('handle', Number.isInteger(handle) ? `${wanted}, not an entity id` : wanted, handle)
  }
  const slot = handle & (SLOTS - 1)
  const isCurrent = slot <= tweens.used && tweens.handleOf(slot) === handle
  return isCurrent && tweens.isLive(slot) && !tweens.is(slot, Flag.Cancelling) ? slot : 0
}
