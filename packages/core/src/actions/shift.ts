import type { Field } from '../fields/field'
import type { ActionNode } from '../runtime/action-node'
import type { Playhead, Scope, Shifter } from '../runtime/playhead'

const spare: Shift[] = []

/** An accumulating repeat that the playhead is inside, past its first pass. */
export class Shift implements Shifter {
  private node: ActionNode | undefined = undefined
  /** The address of the change of its first field. */
  private changes = 0
  private pass = Number.NaN
  private scope: Scope | undefined = undefined
  private outer: Shifter | undefined = undefined

  static enter(head: Playhead, node: ActionNode, changes: number, passAt: number): Shift {
    const shift = spare.pop() ?? new Shift()
    shift.node = node
    shift.changes = changes
    shift.pass = head.words[passAt]
    shift.scope = head.scope
    shift.outer = head.shifter
    head.shifter = shift
    return shift
  }

  leave(head: Playhead): void {
    head.shifter = this.outer
    this.node = this.scope = this.outer = undefined
    spare.push(this)
  }

  addShift(head: Playhead, field: Field): void {
    const own = head.scope && head.scope !== this.scope ? head.scope.wrap(field) : field
    const place = this.node?.placeOf(own) ?? -1
    if (place >= 0) head.shift += this.pass * head.words[this.changes + place]
    this.outer?.addShift(head, field)
  }
}
