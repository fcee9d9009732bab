// The tick

export type { TweenFunction, TweenWorld } from './base/tween-world'
export { completionSystem } from './systems/completion'
export { interpolationSystem } from './systems/interpolation'
export { morphSystem } from './systems/morph'
export { promotionSystem } from './systems/promotion'
export { updateTweens } from './systems/update'

// Playing

export { playTween, queueTween } from './engine/play'
export { type GroupOptions, playTweens } from './groups/play-tweens'
export type { Stagger, StaggerOptions } from './groups/stagger'
export { type CancelReason, ENDINGS, type EndedTweens, type Ending } from './state/endings'
export type { TweenOptions } from './state/options'

// Actions

export { by, from, type OffsetOptions } from './actions/by'
export { call } from './actions/call'
export { eased } from './actions/eased'
export { getDuration } from './actions/get-duration'
export { parallel } from './actions/parallel'
export { type RepeatOptions, repeat } from './actions/repeat'
export { role } from './actions/role'
export { sequence } from './actions/sequence'
export { spawn } from './actions/spawn'
export { type TimelineEntry, timeline } from './actions/timeline'
export { type SpeedOptions, type StepOptions, to } from './actions/to'
export type { Values } from './actions/values'
export { wait } from './actions/wait'
export { waitUntil } from './actions/wait-until'
export type { Ease, EaseFunction } from './eases/ease'
export { getEase, joinEases } from './eases/get-ease'
export type { Accessor } from './fields/accessor-field'
export { param, type Source } from './fields/source'
export type { Action } from './runtime/action-node'

// Controls and clocks

export {
  addClock,
  type ClockOptions,
  getClockTime,
  pauseClock,
  resumeClock,
  setClockSpeed,
  stepClock,
} from './clocks/add-clock'
export { removeClock } from './clocks/remove-clock'
export { getTweenComponents } from './components/get-components'
export type { TweenAction, TweenEnded, TweenSpeed } from './components/types'
export { configureTweens, getTweenBackend, type TweenConfig } from './control/configure'
export { pauseTweenWhile } from './control/gates'
export {
  getEndedTweens,
  getTweenProgress,
  getTweenState,
  getTweenTime,
  isTweening,
  type TweenState,
} from './control/inspect'
export { pauseTween, pauseTweens, resumeTween, resumeTweens, setTweenSpeed } from './control/pace'
export { replaceTweenAction } from './control/replace'
export { restartTween, seekTween } from './control/seek'
export type { Handles } from './control/select'
export { cancelAllTweens, cancelTween, cancelTweens, finishTween, finishTweens } from './control/stop'
export { type AwaitedEnding, whenEnded } from './control/waiters'

// Game feel

export { type ArcOptions, arc } from './feel/arc'
export { type ColorOptions, color } from './feel/color'
export { type FollowOptions, follow } from './feel/follow'
export { type FramesOptions, frames } from './feel/frames'
export { type HomeOptions, home } from './feel/home'
export { getPathLength, type PathOptions, path } from './feel/path'
export { type PunchOptions, punch } from './feel/punch'
export { type ShakeOptions, shake } from './feel/shake'
export { slerp } from './feel/slerp'
export { type SnapOptions, snap } from './feel/snap'
export { type SpringOptions, spring } from './feel/spring'
export { type StyleNumbers, styleOf } from './feel/style-of'
export { type TurnOptions, turn } from './feel/turn'

// Clips, characters and morphs

export { addRig, getRigNode, type RigDefinition } from './clips/add-rig'
export { type BlendSpaceClip, type BlendSpaceOptions, blendSpace } from './clips/blend-space'
export { clip } from './clips/clip'
export type { ClipOptions } from './clips/clip-options'
export { getClipProgress } from './clips/clip-progress'
export { fadeOutClip, setClipWeight } from './clips/clip-weight'
export type { RootMotion } from './clips/root-motion'
export { addSkeleton, type CharacterComponents, getPose } from './crowds/add-skeleton'
export { type Crowd, createCrowd } from './crowds/crowd'
export { placeAtBone } from './crowds/place-at-bone'
export { skinningSystem } from './crowds/skinning-system'
export { type ClipChannel, type ClipDefinition, createClip } from './keys/create-clip'
export type { ClipData } from './keys/keyframes'
export { addMorph, getChangedMorphs, getMorphedVertices, getMorphWeights } from './morphs/add-morph'
export { createMorphMesh, type MorphMeshDefinition } from './morphs/create-morph-mesh'
export type { MorphedVertices, MorphMesh } from './morphs/mesh'
export { MorphWeights } from './morphs/morph-weights'
export type { NodeFinder } from './rigs/rig-field'
export { createSkeleton, type SkeletonData, type SkeletonDefinition } from './rigs/skeleton'

// Snapshots and saves

export { type LoadOptions, loadTweens } from './saves/load'
export { type SaveOptions, saveTweens } from './saves/save'
export { restoreTweens, snapshotTweens, type TweenSnapshot } from './snapshots/snapshot'

// Tools

export { addTweenExtension, type TweenExtension } from './base/extensions'
export { type ClockDescription, describeClocks } from './describe/describe-clocks'
export { countTweens, type TweenCounts } from './describe/describe-counts'
export type { FieldDescription } from './describe/describe-fields'
export { type DescribeOptions, describeTweens, type TweenDescription } from './describe/describe-tweens'
