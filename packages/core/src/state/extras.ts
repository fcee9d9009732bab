import { Table } from '../base/table'

/** What few tweens need. A row means something only under the flag named. */
export class Extras extends Table {
  /** Targeted. */
  target = new Int32Array(0)
  /** Losing: the address of a count, followed by a 0 or 1 for each of the action's fields. */
  losses = new Int32Array(0)
  /** Counted: the tick that `calls` and `passes` are for. */
  tick = new Float64Array(0)
  calls = new Int32Array(0)
  passes = new Int32Array(0)
  /** Counted: the time of its last call, which its ending must not come before. */
  lastCall = new Float64Array(0)
  /** Paced: as the game set it, so negative or 0 too. */
  speed = new Float64Array(0)
  /** Paced: the index of its clock. */
  clock = new Int32Array(0)
  /** Paced: the playhead time of its next cue. */
  cue = new Float64Array(0)
}

/** For the tweens that have `Flag.Scaled`. */
export class Scaling extends Table {
  /** Its owner's `TweenSpeed`, which multiplies its speed, and that of its delay and its fades. */
  scale = new Float64Array(0)
  /** The time that its fades go by is `lag` + `scale` × that of its clock. */
  lag = new Float64Array(0)
}
