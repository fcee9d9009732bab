import { type MotionLoops, motionLoops, type SimdKernel } from '@bitecs-tween/kernel'
import { endOfRun, type MotionRows } from '../rows/motion'
import type { Outlet, WrittenRows } from '../rows/outlet'
import { scatter, valuesOf } from '../rows/scatter'
import { ShapedMotion } from './shaped-motion'

/** Copying rows and their shape into the kernel does not pay for fewer. */
const FEW = 24

/** A motion whose loop has a twin in WebAssembly, which takes a tenth of the instructions to reach a number. */
export abstract class KernelMotion<Shape> extends ShapedMotion<Shape> {
  /** Does `run` for rows of one shape that are in the kernel. Counts those that it has put in `loops.left`, or is −1 if it can do none. */
  protected abstract runInKernel(
    loops: MotionLoops,
    first: number,
    end: number,
    shape: Shape,
    kernel: SimdKernel,
  ): number

  override write(rows: MotionRows<Shape> & WrittenRows, shares: Float64Array, outlet: Outlet): boolean {
    const { count, shapes } = rows
    const { kernel } = outlet
    const loops = kernel && count > FEW ? motionLoops(kernel) : undefined
    if (!kernel || !loops) return super.write(rows, shares, outlet)
    if (shares !== kernel.shares) kernel.shares.set(shares)
    loops.numbers.set(rows.values)
    const out = valuesOf(outlet)
    // The rows before this have their values.
    let done = 0
    for (let first = 0, end = 0; first < count; first = end) {
      end = rows.hasOneShape ? count : endOfRun(shapes, first, count)
      const left = end - first > FEW ? this.runInKernel(loops, first, end, shapes[first], kernel) : -1
      if (left < 0) continue
      for (let i = 0; i < left; i++) this.run(rows, loops.left[i], loops.left[i] + 1, shares, out)
      this.run(rows, done, first, shares, out)
      done = end
    }
    this.run(rows, done, count, shares, out)
    return scatter(rows, this.width, outlet)
  }
}
