// Fills a tween's block from its saved numbers, and checks both them and its fields. It changes nothing else.
import type { Repeat } from '../actions/repeat-node'
import type { Role } from '../actions/role'
import { Own as SpawnWord } from '../actions/spawn'
import { ASKED } from '../actions/wait-until'
import type { ClipNode } from '../clips/clip-node'
import { ClipTrack } from '../clips/clip-track'
import { NEXT } from '../clips/events'
import { Own as ClipWord } from '../clips/own-words'
import type { Space } from '../clips/space-node'
import { SpaceWord } from '../clips/space-phase'
import { Own as GoalWord, watch } from '../feel/live-goal'
import { LiveGoals } from '../feel/live-goals'
import { Composite } from '../nodes/composite'
import { Between, Own as RepeatWord } from '../nodes/repeat-words'
import { Span } from '../nodes/span'
import type { Step } from '../nodes/step'
import { NO_OPTIONS } from '../runtime/play-context'
import { useFeature } from '../state/features'
import { State } from '../state/status'
import type { LoadedTween } from './arrival'
import { damaged, pick } from './faults'
import { chases, Kind, Lead, type Part, Phase } from './parts'
import { isGiven } from './save-numbers'
import type { Loading } from './streams'

/** Params are in the numbers. Without a world, a part asks only for its duration, which these stand in for. */
const ANY_PARAMS = { params: /* @__PURE__ */ new Proxy({}, { get: () => 1 }) }

export function loadNumbers(loading: Loading, tween: LoadedTween): void {
  const { play } = loading.runtime
  play.hasWorld = false
  play.roles = tween.roles
  try {
    loadPart(loading, tween, tween.layout.root)
  } finally {
    play.options = NO_OPTIONS
    play.hasWorld = true
  }
  // A clip adds the nodes that it moves.
  tween.roles = play.roles
  if (tween.layout.action.runsGameCode) checkHeirs(loading.runtime.arena.words, tween)
}

function loadPart(loading: Loading, tween: LoadedTween, part: Part): void {
  const { runtime, numbers } = loading
  const { play, arena } = runtime
  const { kind, node, children, role } = part
  const at = tween.block + part.at
  if (kind === Kind.Role && !tween.roles?.has((node as Role).name))
    throw damaged('a tween lacks one of its roles')
  if (node instanceof Composite) {
    for (const child of children) loadPart(loading, tween, child)
    node.arrange(arena.words, at)
  } else {
    play.point(runtime, role ? (tween.roles?.get(role.name) as number) : tween.target)
    play.hasTarget =
      !part.isSpawned && !(tween.isChild && tween.target === 0) && !mayLackFields(part, numbers)
    play.options = node.fixedLength >= 0 ? NO_OPTIONS : ANY_PARAMS
    node.prepare(play, at)
  }
  const { words } = arena
  const own = part.first + Lead.Count
  if (node instanceof Span || (kind === Kind.Spawn && node.isOpen)) loadLength(words, tween, part, numbers)
  if (kind === Kind.Step) loadStep(loading, node as Step, at, numbers, own)
  else if (kind === Kind.Clip) loadClip(words, tween, part, numbers)
  else if (kind === Kind.Repeat) loadRepeat(words, node as Repeat, at, numbers, own)
  else if (kind === Kind.Events) words[at + NEXT] = Number.isSafeInteger(numbers[own]) ? numbers[own] : 0
  else if (kind === Kind.Until)
    words[at + ASKED] = numbers[own] >= 0 && numbers[own] < Infinity ? numbers[own] : Number.NaN
  else if (kind === Kind.Space) {
    for (let word = SpaceWord.X; word < SpaceWord.Rate; word++)
      words[at + word] = numbers[own + word - SpaceWord.X] || 0
    ;(node as Space).weigh(words, at)
  } else if (kind === Kind.Spawn) {
    words[at + SpawnWord.Child] = 0
    words[at + SpawnWord.Born] = numbers[own]
  }
}

/** The object or morph of a step may be gone once that is over, and need not be there before it starts. */
function mayLackFields({ kind, node, first }: Part, numbers: Float64Array): boolean {
  return kind === Kind.Step && !!node.runsGameCode && numbers[first + Lead.Phase] !== Phase.Plays
}

function loadLength(
  words: Float64Array,
  { block, state }: LoadedTween,
  { node, first, at, isBlank }: Part,
  numbers: Float64Array,
): void {
  const length = numbers[first + Lead.Length]
  const isMeasured = state >= State.Playing && !isBlank
  if (length >= 0 && node.fixedLength !== Infinity) words[block + at] = length
  else if (node.isOpen) {
    if (isMeasured) words[block + at] = Infinity
  } else if (!(node.fixedLength >= 0) && (isMeasured || isGiven((node as Span).duration)))
    throw damaged('a step in it has no length')
}

function needed(value: number, isNeeded: boolean): number {
  if (isNeeded && Number.isNaN(value)) throw damaged('a step in it lacks a value')
  return value
}

function loadStep(loading: Loading, step: Step, at: number, numbers: Float64Array, first: number): void {
  const { words } = loading.runtime.arena
  const { tracks } = step
  let next = first
  for (const { found, goal, start, from, to } of tracks) {
    const isRead = !Number.isNaN(numbers[next])
    words[at + found] = numbers[next++]
    words[at + goal] = needed(numbers[next++], isRead || isGiven(to))
    if (from !== undefined) words[at + start] = needed(numbers[next++], isRead || isGiven(from))
  }
  let own = at + tracks[tracks.length - 1].end
  if (chases(step)) {
    loadGoalEntity(loading, own, numbers[next++], tracks[0].isRead(words, at))
    own += 2
  }
  while (own < at + step.size) words[own++] = numbers[next++]
}

/** Without one, the goals stay as last seen. */
function loadGoalEntity({ runtime, renaming }: Loading, own: number, saved: number, isRead: boolean): void {
  const { arena, entityTweens, ecs } = runtime
  const eid = Number.isNaN(saved) ? 0 : renaming.entityOf(saved)
  arena.words[own + GoalWord.Entity] = eid
  arena.words[own + GoalWord.Serial] = 0
  if (!Number.isNaN(saved)) watch(runtime, own)
  if (!isRead) return
  useFeature(runtime, LiveGoals)
  entityTweens.goals.add(eid & ecs.indexMask)
}

function loadClip(
  words: Float64Array,
  { block, layout }: LoadedTween,
  part: Part,
  numbers: Float64Array,
): void {
  const clip = part.node as ClipNode
  const at = block + part.at
  let next = part.first + Lead.Count
  const [weight, hasStarted, began, isHeld, played, travelled] = numbers.slice(next, next + 6)
  if (weight < 0 || weight > 1e12) throw damaged(`a clip in it has the weight ${weight}`)
  words[at + ClipWord.Weight] = needed(weight, hasStarted === 1 || !clip.hasLiveWeight)
  words[at + ClipWord.HasStarted] = +(hasStarted === 1)
  words[at + ClipWord.Began] = needed(began, hasStarted === 1)
  words[at + ClipWord.IsHeld] = +(isHeld === 1)
  words[at + ClipWord.Played] = played || 0
  words[at + ClipWord.Travelled] = travelled
  next += 6
  // An additive clip finds and remembers nothing.
  for (const { found, goal, start, heir } of clip.playback.isAdditive ? [] : clip.tracks) {
    for (const word of [found, goal, start]) words[at + word] = numbers[next++]
    const index = numbers[next++]
    if (Number.isNaN(index)) continue
    const move = pick(layout.moves, index, 'a field')
    if (!(move.track instanceof ClipTrack) || part.isSpawned)
      throw damaged('a clip in it ends as no other clip does')
    words[at + heir] = block + move.part.at + move.track.found
  }
}

/** Throws if clips hand their ends on to each other in a circle, which a seek would follow for ever. */
function checkHeirs(words: Float64Array, { layout, block }: LoadedTween): void {
  let walks: Map<number, number> | undefined
  for (const { part, track, index } of layout.moves) {
    if (!(track instanceof ClipTrack)) continue
    const gap = track.heir - track.found
    for (let found = block + part.at + track.found; words[found + gap] > 0; found = words[found + gap]) {
      walks ??= new Map()
      if (walks.get(found) === index) throw damaged('its clips end as each other')
      if (walks.has(found)) break
      walks.set(found, index)
    }
  }
}

function loadRepeat(
  words: Float64Array,
  repeat: Repeat,
  at: number,
  numbers: Float64Array,
  first: number,
): void {
  const [pass, between] = [numbers[first] || 0, numbers[first + 1] || Between.No]
  if (
    !(Number.isInteger(pass) && pass >= 0 && pass < words[at + RepeatWord.Times]) ||
    ![0, 1, 2, 3].includes(between)
  )
    throw damaged('a repeat in it is in no pass of its own')
  words[at + RepeatWord.Pass] = pass
  words[at + RepeatWord.Between] = between
  words[at + RepeatWord.Turned] = +(numbers[first + 2] === 1)
  const changes = first + (repeat.varies ? 5 : 3)
  for (let i = 0; RepeatWord.Changes + i < repeat.offsets[0]; i++)
    words[at + RepeatWord.Changes + i] = numbers[changes + i]
  if (!repeat.varies) return
  const [begin, period] = numbers.subarray(first + 3, changes)
  if (!(begin >= 0 && begin < Infinity) || period < 0)
    throw damaged('a repeat in it is in no pass of its own')
  words[at + RepeatWord.Begin] = begin
  repeat.resize(words, at)
  if (period >= 0) words[at + RepeatWord.Period] = period
}
