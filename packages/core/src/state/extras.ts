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
  /** Paced: its owner's `TweenSpeed`, which multiplies that, and the pace of its delay and fades. */
  scale = new Float64Array(0)
  /** Paced: the time that its fades go by is `lag` + `scale` × that of its clock. */
  lag = new Float64Array(0)
  /** Paced: the index of its clock. */
  clock = new Int32Array(0)
  /** Paced: the playhead time of its next cue. */
  cue = new Float64Array(0)

  /** Fills the rows that `Flag.Paced` is about to give a meaning, but for the clock's. */
  setPace(slot: number, speed: number, scale: number): void {
    this.speed[slot] = speed
    this.scale[slot] = scale
    this.lag[slot] = 0
  }
}
