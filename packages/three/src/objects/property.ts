import type { PerspectiveCamera } from 'three'

export type Holder = Record<string, unknown>

export function isTweenable(value: unknown): value is number | boolean {
  return typeof value === 'number' || typeof value === 'boolean'
}

/** Sets a number, or a boolean that is true from one half up. A camera needs telling of a change. */
export function setProperty(holder: Holder, key: string, value: number): void {
  holder[key] = typeof holder[key] === 'boolean' ? value >= 0.5 : value
  if (holder.isCamera) (holder as Partial<PerspectiveCamera>).updateProjectionMatrix?.()
}
