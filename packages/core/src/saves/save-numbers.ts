// What each part of a tween has read, as the format orders it. A word that has not been filled yet is left out.
import { CUES, ENDINGS } from '../actions/parallel'
import { CURSOR, Sequence } from '../actions/sequence'
import { Next, Own as SpawnWord } from '../actions/spawn'
import { ASKED } from '../actions/wait-until'
import type { ClipNode } from '../clips/clip-node'
import { NEXT } from '../clips/events'
import { Own as ClipWord } from '../clips/own-words'
import { SpaceWord } from '../clips/space-phase'
import { Own as GoalWord } from '../feel/live-goal'
import type { ShapedStep } from '../feel/shaped-step'
import { isLive } from '../fields/source'
import { Between, Own as RepeatWord } from '../nodes/repeat-words'
import { Span } from '../nodes/span'
import type { Step } from '../nodes/step'
import { slotOf } from '../state/handles'
import { chases, Kind, type Layout, Lead, type Part, Phase } from './parts'
import type { Saving } from './streams'

const NONE = Number.NaN

/** @param isEnding Whether its next cue is an end. Undefined if it has none. */
export function saveNumbers(
  saving: Saving,
  slot: number,
  layout: Layout,
  isEnding: boolean | undefined,
): number[] {
  const { tweens, arena } = saving.runtime
  const { words } = arena
  const block = tweens.block(slot)
  const numbers: number[] = []
  for (const part of layout.parts) {
    const { kind, node } = part
    const at = block + part.at
    const hasLength =
      node instanceof Span ? words[at] !== node.fixedLength : kind === Kind.Spawn && node.isOpen
    numbers.push(hasLength ? words[at] : NONE, NONE)
    if (kind === Kind.Step) addStep(saving, node as Step, at, numbers)
    else if (kind === Kind.Clip)
      addClip(words, node as ClipNode, at, numbers, (found) => layout.moveAt(found - block).index)
    else if (kind === Kind.Events) numbers.push(NONE)
    else if (kind === Kind.Until) numbers.push(words[at + ASKED])
    else if (kind === Kind.Space) numbers.push(...words.subarray(at + SpaceWord.X, at + SpaceWord.Rate))
    else if (kind === Kind.Repeat) {
      numbers.push(
        node.varies ? words[at + RepeatWord.Pass] : NONE,
        words[at + RepeatWord.Between] || NONE,
        words[at + RepeatWord.Turned] || NONE,
      )
      if (node.varies) numbers.push(words[at + RepeatWord.Begin], words[at + RepeatWord.Period])
      for (let word = at + RepeatWord.Changes; word < block + part.children[0].at; word++)
        numbers.push(words[word])
    } else if (kind === Kind.Spawn) {
      numbers.push(words[at + SpawnWord.Born])
      const child = slotOf(tweens, words[at + SpawnWord.Child])
      if (child !== 0) saving.children.set(child, { parent: slot, spawn: part })
    }
  }
  if (isEnding !== undefined) addPhases(saving, layout.root, block, isEnding, numbers)
  return numbers
}

function addStep({ runtime }: Saving, step: Step, at: number, numbers: number[]): void {
  const { words } = runtime.arena
  const { tracks } = step
  for (const track of tracks) {
    const { found, goal, start, from, to } = track
    const isRead = track.isRead(words, at)
    numbers.push(words[at + found], isRead || isGiven(to) ? words[at + goal] : NONE)
    if (from !== undefined) numbers.push(isRead || isGiven(from) ? words[at + start] : NONE)
  }
  let own = at + tracks[tracks.length - 1].end
  if (own === at + step.size) return
  const isRead = tracks[0].isRead(words, at)
  if (chases(step)) {
    const entity = words[own + GoalWord.Entity]
    const isKnown = isRead || isGiven(step.recipe?.options.entity)
    numbers.push(
      isKnown && !runtime.entities.wasRemovedAfter(entity, words[own + GoalWord.Serial]) ? entity : NONE,
    )
    own += 2
  }
  const isFilled =
    isRead || step.isOpen || (!chases(step) && (step as ShapedStep).shaper.prepare !== undefined)
  for (; own < at + step.size; own++) numbers.push(isFilled ? words[own] : NONE)
}

/** Whether a source has its number as soon as the tween is made. */
export function isGiven(source: unknown): boolean {
  return source !== undefined && !isLive(source)
}

function addClip(
  words: Float64Array,
  clip: ClipNode,
  at: number,
  numbers: number[],
  indexOf: (found: number) => number,
): void {
  const hasStarted = words[at + ClipWord.HasStarted] === 1
  numbers.push(
    words[at + ClipWord.Weight],
    hasStarted ? 1 : NONE,
    hasStarted ? words[at + ClipWord.Began] : NONE,
    words[at + ClipWord.IsHeld] || NONE,
    words[at + ClipWord.Played] || NONE,
    words[at + ClipWord.Travelled],
  )
  for (const { found, goal, start, heir } of clip.tracks)
    numbers.push(
      words[at + found],
      words[at + goal],
      words[at + start],
      words[at + heir] > 0 ? indexOf(words[at + heir]) : NONE,
    )
}

/** Marks the parts that hold the tween's next cues. */
function addPhases(saving: Saving, part: Part, block: number, isEnding: boolean, numbers: number[]): void {
  const { arena, tweens } = saving.runtime
  const { words } = arena
  const { kind, first, children } = part
  const at = block + part.at
  if (kind === Kind.Parallel) {
    for (const [i, branch] of children.entries())
      if (words[at + CUES + i] < Infinity)
        addPhases(saving, branch, block, words[at + ENDINGS + i] === 1, numbers)
  } else if (kind === Kind.Spawn) {
    const next = words[at + SpawnWord.Next]
    const child =
      next === Next.Body ? saving.children.get(slotOf(tweens, words[at + SpawnWord.Child])) : undefined
    if (child) child.isEnding = isEnding
    numbers[first + Lead.Phase] = child ? Phase.Plays : next === Next.Start ? Phase.Starts : Phase.Closes
  } else if (children.length === 0) {
    numbers[first + Lead.Phase] = isEnding ? Phase.Plays : Phase.Starts
    if (kind === Kind.Events) numbers[first + Lead.Count] = words[at + NEXT]
  } else {
    numbers[first + Lead.Phase] = Phase.Plays
    if (kind === Kind.Repeat) numbers[first + Lead.Count] = words[at + RepeatWord.Pass]
    const child = children[part.node instanceof Sequence ? words[at + CURSOR] : 0]
    if (kind !== Kind.Repeat || words[at + RepeatWord.Between] === Between.No)
      addPhases(saving, child, block, isEnding, numbers)
  }
}
