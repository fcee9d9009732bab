import { type MotionLoops, motionLoops } from '@bitecs-tween/kernel'
import type { MotionRows } from '../rows/motion'
import type { Outlet, WrittenRows } from '../rows/outlet'
import { scatter, valuesOf } from '../rows/scatter'
import { ShapedMotion } from './shaped-motion'

/** Copying rows into the kernel does not pay for fewer. */
const FEW = 24

export type KernelRows<Shape> = MotionRows<Shape> & WrittenRows

/** A motion whose loop has a twin in WebAssembly, which takes a tenth of the instructions to reach a number. */
export abstract class KernelMotion<Shape> extends ShapedMotion<Shape> {
  /** Does `run` for a page whose numbers are in the kernel. Counts the rows that it has put in `loops.left`, or is −1 if it can do none. */
  protected abstract runInKernel(loops: MotionLoops, rows: KernelRows<Shape>): number

  override write(rows: KernelRows<Shape>, shares: Float64Array, outlet: Outlet): boolean {
    const { kernel } = outlet
    const loops = kernel && rows.count > FEW ? motionLoops(kernel) : undefined
    if (!kernel || !loops) return super.write(rows, shares, outlet)
    if (shares !== kernel.shares) kernel.shares.set(shares)
    loops.numbers.set(rows.values)
    const left = this.runInKernel(loops, rows)
    if (left < 0) return super.write(rows, shares, outlet)
    const out = valuesOf(outlet)
    for (let i = 0; i < left; i++) this.run(rows, loops.left[i], loops.left[i] + 1, shares, out)
    return scatter(rows, this.width, outlet)
  }
}
