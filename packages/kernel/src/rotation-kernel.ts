import { binary } from '../generated/rotations'
import * as R from './rotation-memory'
import { attempt, decode, fixedMemory, instantiate } from './wasm'

/** The loops of assembly/rotations.ts, which describes them. */
interface Loops {
  sampleArcs(count: number, arcs: number, out: number): number
  mixRotations(size: number, count: number): number
}

/** A channel's keys, and where the kernel has a copy of them. */
export interface ArcTable {
  readonly arcs: Float64Array
  address: number
  /** The copy is good while this is the kernel's. */
  epoch: number
}

interface Rows {
  readonly count: number
  readonly keys: Int32Array
  readonly progress: Float64Array
}

/** The square of the largest half angle that the series of `sampleArcs` is good for. */
export const ARC_REACH = 0.62

/** A longer channel would push too many others out. */
const LONGEST_TABLE = R.ARCS_BYTES / 32

/** Samples and blends rotations in WebAssembly. All worlds share it, so its arrays are good only until the game's code runs. */
export class RotationKernel {
  private readonly memory = fixedMemory(R.ARCS_AT + R.ARCS_BYTES) as WebAssembly.Memory
  private readonly loops = instantiate<Loops>(decode(binary), this.memory)
  private readonly numbers = new Float64Array(this.memory.buffer)
  private readonly keys = new Int32Array(this.memory.buffer, R.KEYS_AT)
  private readonly mixed = new Float64Array(this.memory.buffer, R.MIXED_AT, R.ROWS * 4)
  private readonly firstPoses = new Float64Array(this.memory.buffer, R.POSES_AT, R.ROWS * 4)
  /** By term and then by row. */
  readonly poses = new Float64Array(this.memory.buffer, R.POSES_AT, R.MOST_POSES * R.ROWS * 4)
  /** The rows that `mix` has counted. */
  readonly doubtful = new Int32Array(this.memory.buffer, R.DOUBTFUL_AT, R.ROWS)
  private used = 0
  private epoch = 1

  constructor() {
    // In the order of `At`, in assembly/rotations.ts.
    this.numbers.set([1, 1 / 6, 1 / 120, 1 / 5040, 1 / 362880, 1 / 39916800, 1 / 6227020800, ARC_REACH])
  }

  /** Puts each row's rotation in `out`, from `at` on. False if it cannot. */
  sample(table: ArcTable, { count, keys, progress }: Rows, out: Float64Array, at: number): boolean {
    if (table.epoch !== this.epoch && !this.load(table)) return false
    const isOwn = out === this.poses
    this.keys.set(keys)
    this.numbers.set(progress, R.PROGRESS_AT / 8)
    if (!this.loops.sampleArcs(count, table.address, R.POSES_AT + (isOwn ? at * 8 : 0))) return false
    if (!isOwn) out.set(this.firstPoses, at)
    return true
  }

  /** Blends so many `poses` of each row into `out`, and counts the rows that may be tangled. */
  mix(shares: Float64Array, size: number, count: number, out: Float64Array): number {
    this.numbers.set(shares, R.SHARES_AT / 8)
    const doubts = this.loops.mixRotations(size, count)
    out.set(this.mixed)
    return doubts
  }

  /** When memory is full, all copies are dropped. Those that are in use come back one by one. */
  private load(table: ArcTable): boolean {
    const { byteLength } = table.arcs
    if (byteLength > LONGEST_TABLE) return false
    if (this.used + byteLength > R.ARCS_BYTES) {
      this.used = 0
      this.epoch++
    }
    table.address = R.ARCS_AT + this.used
    table.epoch = this.epoch
    this.numbers.set(table.arcs, table.address / 8)
    this.used += byteLength
    return true
  }
}

let compiled: { kernel: RotationKernel | undefined } | undefined

/** Compiled on first use. Undefined where it cannot run. */
export function rotationKernel(): RotationKernel | undefined {
  compiled ??= { kernel: attempt(() => new RotationKernel()) }
  return compiled.kernel
}
