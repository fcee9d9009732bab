// An action as the public call that makes it.
import { Call } from '../actions/call'
import { Pair } from '../actions/parallel'
import { Repeat } from '../actions/repeat-node'
import { Role } from '../actions/role'
import { Sequence } from '../actions/sequence'
import { Spawn } from '../actions/spawn'
import { Until } from '../actions/wait-until'
import { NO_EASING } from '../eases/built-in'
import { Stops } from '../eases/stops'
import { ShapedStep } from '../feel/shaped-step'
import type { Field } from '../fields/field'
import { Turn } from '../groups/play-tweens'
import { OffsetField } from '../mixing/offset-field'
import type { Span } from '../nodes/span'
import { Step } from '../nodes/step'
import type { Track } from '../nodes/track'
import type { ActionNode, Recipe } from '../runtime/action-node'

export function describeAction(node: ActionNode): Recipe {
  if (node instanceof Step) return describeStep(node)
  if (node.recipe) return node.recipe
  if (node instanceof Sequence) return { kind: 'sequence', options: { actions: node.children } }
  if (node instanceof Pair) return { kind: 'parallel', options: { actions: node.children } }
  if (node instanceof Role) return { kind: 'role', options: { name: node.name, action: node.children[0] } }
  if (node instanceof Spawn)
    return { kind: 'spawn', options: { create: node.create, action: node.children[0] } }
  if (node instanceof Call)
    return { kind: node instanceof Turn ? 'onStart' : 'call', options: { fn: node.callback } }
  if (node instanceof Until) return { kind: 'waitUntil', options: { condition: node.condition } }
  if (!(node instanceof Repeat)) return { kind: 'wait', options: { duration: (node as Span).duration } }
  const { children, times, yoyo, accumulates } = node
  return {
    kind: 'repeat',
    options: {
      action: children[0],
      gap: (children[1] as Span).duration,
      times: times < Infinity ? times : undefined,
      yoyo,
      accumulate: accumulates,
      fresh: children.length > 2 || undefined,
    },
  }
}

/** A new list of the actions that a recipe is made of. */
export function actionsIn({ options }: Recipe): ActionNode[] {
  const { actions = [], entries = [options] } = options as {
    actions?: ActionNode[]
    entries?: { action?: ActionNode }[]
  }
  return [...actions, ...entries.flatMap(({ action }) => (action as ActionNode | undefined) ?? [])]
}

function describeStep(step: Step): Recipe {
  const { kind, options: given } = step.recipe ?? { kind: step.fields[0].isOffset ? 'by' : 'to', options: {} }
  const { tracks = step instanceof ShapedStep ? step.given : step.tracks, ...options } = given
  const hasGoals = kind !== 'path' && kind !== 'frames'
  const values = (tracks as readonly Track[]).map((track) => ({
    field: realField(track.field),
    ...(hasGoals && describeTrack(track)),
  }))
  return {
    kind,
    options: {
      values: kind === 'color' ? undefined : values,
      duration: step.isOpen ? undefined : step.duration,
      speed: step.speed,
      ...options,
    },
  }
}

function realField(field: Field): Field {
  return field instanceof OffsetField ? field.under : field
}

function describeTrack({ easing, from, to, relative }: Track): object {
  if (easing instanceof Stops) return { through: easing.stops, ease: easing.between }
  return { from, [relative ? 'by' : 'to']: to, ease: easing === NO_EASING ? undefined : easing }
}
