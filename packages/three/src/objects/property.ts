import type { PerspectiveCamera } from 'three'

export type Holder = Record<string, unknown>

export function isTweenable(value: unknown): value is number | boolean {
  return typeof value === 'number' || typeof value === 'boolean'
}

/** Sets a number, or a boolean that is true from one half up. A camera needs telling of a change, and a material of a switch. */
export function setProperty(holder: Holder, key: string, value: number): void {
  const former = holder[key]
  holder[key] = typeof former === 'boolean' ? value >= 0.5 : value
  if (holder.isMaterial && typeof former === 'boolean' && holder[key] !== former) holder.needsUpdate = true
  if (holder.isCamera) (holder as Partial<PerspectiveCamera>).updateProjectionMatrix?.()
}
