import { Motion, type MotionRows } from '../rows/motion'
import type { Outlet, WrittenRows } from '../rows/outlet'
import { scatter, valuesOf } from '../rows/scatter'

/** Any motion but a line. It works out a page's values, and then writes them. */
export abstract class ShapedMotion<Shape> extends Motion<Shape> {
  write(rows: MotionRows<Shape> & WrittenRows, shares: Float64Array, outlet: Outlet): boolean {
    this.run(rows, 0, rows.count, shares, valuesOf(outlet))
    return scatter(rows, this.width, outlet)
  }
}
