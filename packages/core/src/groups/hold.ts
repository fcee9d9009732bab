import { failTween } from '../engine/end'
import { beginIfWaitingForTime } from '../engine/move'
import { Composite } from '../nodes/composite'
import { Step } from '../nodes/step'
import type { ActionNode } from '../runtime/action-node'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { Flag, State } from '../state/status'

/** An action other than a step that can show how it begins. `hold` names none, so that a game need not ship it. */
export interface Poser {
  /** The playhead's origin is where it begins. */
  showFirstPose?(head: Playhead, at: number): void
}

/** Shows how a tween's opening steps and clips begin while it waits: those that are the first on their fields. */
export function holdStartValues(runtime: Runtime, slot: number): void {
  const { tweens, head } = runtime
  beginIfWaitingForTime(runtime, slot)
  if (tweens.state(slot) !== State.Playing || tweens.is(slot, Flag.Reversed)) return
  const steps: [step: ActionNode & Poser, at: number, begins: number][] = []
  const collect = (node: ActionNode, at: number, begins: number): void => {
    if (node instanceof Step || (node as Poser).showFirstPose) steps.push([node, at, begins])
    if (!(node instanceof Composite) || node.movesOthers || begins === Infinity) return
    for (const [i, child] of node.children.entries()) {
      collect(child, at + node.offsets[i], begins + node.beginOf(head.words, at, i))
    }
  }
  collect(tweens.actionOf(slot), tweens.block(slot), 0)

  const action = tweens.actionOf(slot)
  const taken = new Set<number>()
  try {
    for (const [step, at, begins] of steps.sort((a, b) => a[2] - b[2])) {
      head.loadTween(slot)
      head.time = 0
      head.origin = begins
      if (begins < Infinity && !step.fields.some((field) => taken.has(action.placeOf(field)))) {
        if (step instanceof Step) hold(head, step, at)
        else step.showFirstPose?.(head, at)
      }
      for (const field of step.fields) taken.add(action.placeOf(field))
    }
  } catch (error) {
    failTween(runtime, slot, error)
  }
}

/** Gives a step its fields and its rows ahead of its time, if it has a `from`. Until then they stay at their start. */
function hold(head: Playhead, step: Step, at: number): void {
  const { tracks } = step
  if (tracks.every((track) => track.from === undefined) || tracks[0].isRead(head.words, at)) return

  step.take(head, at)
  step.launch(head, at)
  // A heading has no start of its own, and on a route of no length stays as it was found.
  const moved = tracks.filter(({ field }) => !step.headings?.some(([heading]) => heading === field))
  for (const track of moved) head.words[at + track.found] = head.words[at + track.start]
}
