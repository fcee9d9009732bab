export type { Action } from './actions/action'
export { by, from, type OffsetOptions } from './actions/by'
export { call } from './actions/call'
export { getDuration } from './actions/get-duration'
export { parallel } from './actions/parallel'
export { type RepeatOptions, repeat } from './actions/repeat'
export { role } from './actions/role'
export { sequence } from './actions/sequence'
export { type Param, param, type Source } from './actions/source'
export { spawn } from './actions/spawn'
export { type TimelineEntry, timeline } from './actions/timeline'
export { type StepOptions, to } from './actions/to'
export type { Values } from './actions/values'
export { wait } from './actions/wait'
export { addRig, getRigNode, type RigDefinition } from './clips/add-rig'
export { type ClipOptions, clip } from './clips/clip'
export { fadeOutClip, setClipWeight } from './clips/clip-weight'
export { type ClipChannel, type ClipDefinition, createClip } from './clips/create-clip'
export type { ClipData } from './clips/keyframes'
export {
  addClock,
  type ClockOptions,
  getClockTime,
  pauseClock,
  resumeClock,
  setClockSpeed,
  stepClock,
} from './clocks/add-clock'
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
export { type ClockDescription, describeClocks } from './describe/describe-clocks'
export { countTweens, type TweenCounts } from './describe/describe-counts'
export type { FieldDescription } from './describe/describe-fields'
export { type DescribeOptions, describeTweens, type TweenDescription } from './describe/describe-tweens'
export type { Ease, EaseFunction } from './eases/ease'
export { getEase, joinEases } from './eases/get-ease'
export { type ArcOptions, arc } from './feel/arc'
export { type ColorOptions, color } from './feel/color'
export { type FollowOptions, follow } from './feel/follow'
export { type FramesOptions, frames } from './feel/frames'
export { type HomeOptions, home } from './feel/home'
export { type PathOptions, path } from './feel/path'
export { slerp } from './feel/slerp'
export { type SnapOptions, snap } from './feel/snap'
export { type SpringOptions, spring } from './feel/spring'
export { type TurnOptions, turn } from './feel/turn'
export { type PunchOptions, punch, type ShakeOptions, shake } from './feel/wobble'
export type { Accessor } from './fields/accessor-field'
export { type GroupOptions, playTweens } from './groups/play-tweens'
export type { Stagger, StaggerOptions } from './groups/stagger'
export { addMorph, getChangedMorphs, getMorphedVertices, getMorphWeights } from './morphs/add-morph'
export { createMorphMesh, type MorphMeshDefinition } from './morphs/create-morph-mesh'
export type { MorphedVertices, MorphMesh } from './morphs/mesh'
export { MorphWeights } from './morphs/morph-weights'
export { getTweenComponents, type TweenAction } from './queue/tween-action'
export { restoreTweens, snapshotTweens, type TweenSnapshot } from './snapshots/snapshot'
export { completionSystem } from './systems/completion'
export { interpolationSystem } from './systems/interpolation'
export { morphSystem } from './systems/morph'
export { promotionSystem } from './systems/promotion'
export { updateTweens } from './systems/update'
export { type CancelReason, ENDINGS, type EndedTweens, type Ending } from './tweens/endings'
export type { TweenOptions } from './tweens/options'
export { playTween, queueTween } from './tweens/play'
export { configureTweens, getTweenBackend, type TweenConfig } from './world/configure'
export type { TweenFunction, TweenWorld } from './world/tween-world'
