import { invalid } from '../base/errors'
import { type Checked, Input } from '../fields/source'

class SpeedInput extends Input {
  override accepts(value: unknown): boolean {
    return typeof value === 'number' && value > 0 && value < Infinity
  }

  override refuse(origin: string, value: unknown): never {
    throw invalid(this.name + origin, 'a finite number above 0', value)
  }
}

export const SPEED = /* @__PURE__ */ new SpeedInput("a step's speed", true)

/** In place of a step's duration: how far it goes in a second. */
export class BySpeed {
  constructor(readonly speed: Checked) {}
}

/** What a step's options give it for a duration. */
export function durationOf({ duration, speed }: { duration?: unknown; speed?: unknown }): unknown {
  if (speed === undefined) return duration
  if (duration === undefined) return new BySpeed(SPEED.check(speed))
  throw new TypeError('A step has a duration or a speed. Drop one, or give playTween the speed.')
}
