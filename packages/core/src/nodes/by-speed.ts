import { type Checked, Input } from '../fields/source'

export const SPEED = /* @__PURE__ */ new Input("a step's speed", 5e-324, 'a finite number above 0')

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
