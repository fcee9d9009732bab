// A rotation is q or −q, and a sum of rotations depends on which side of the sphere each is taken from. Mostly they can
// all be near each other. Three or more that lie all round the circle cannot: they are tangled. No choice of sides for
// those is continuous in the weights, so a blend remembers the one that it has shown.

import { CHUNK } from '../keys/cursor'
import { dot, normalize, opposes } from '../math/quaternion'
import { QUARTER_TURN, SAY } from './mix-terms'

enum State {
  Clear = 0,
  /** Its weights have not changed since, so its sides are still chosen afresh each time. */
  Tangled = 1,
  /** Its poses keep their sides until it is clear again. */
  Held = 2,
}

/** What a blend of rotations remembers: its `State`, and then an entry for each term and for the rest value. */
export type Sides = number[]

/** An entry is the last share, or NaN if it has had none, and the last pose on its side. */
export const ENTRY = 5
const UNSEEN = [Number.NaN, 0, 0, 0, 0]

/** A sum this short has no direction to speak of. Its poses have drifted to nearly a whole turn apart. */
const SHORTEST = 0.2

/** @param last The shares that a rotation was last shown with, by term and then for the rest value. */
export function newSides(last: readonly number[]): Sides {
  return [State.Clear, ...last.flatMap((share) => [share <= SAY ? 0 : share, 0, 0, 0, 0])]
}

export function addEntry(sides: Sides, place: number): void {
  sides.splice(1 + place * ENTRY, 0, ...UNSEEN)
}

/** @param toRest Whether the rest value takes on its pose and its share. Otherwise one that had a say leaves a jump. */
export function removeEntry(sides: Sides, place: number, toRest: boolean): void {
  const entry = sides.splice(1 + place * ENTRY, ENTRY)
  if (!(entry[0] > 0)) return
  if (toRest) sides.splice(-ENTRY, ENTRY, ...entry)
  else for (let at = 1; at < sides.length; at += ENTRY) sides[at] = 0
}

export function isTangled(sides: Sides): boolean {
  return sides[0] !== State.Clear
}

// Scratch, by term. After the last come the sum of some of them, and a trial sum.
let poses = /* @__PURE__ */ new Float64Array(0)
let shares = /* @__PURE__ */ new Float64Array(0)
let votes = /* @__PURE__ */ new Float64Array(0)
let size = 0

/** Takes in the `terms` poses of row `i`, the rest value's among them, for the functions below. */
export function loadPoses(
  chunkPoses: Float64Array,
  chunkShares: Float64Array,
  terms: number,
  i: number,
): void {
  size = terms
  if (shares.length < size + 3) makeRoom()
  for (let t = 0, at = i; t < size; t++, at += CHUNK) {
    shares[t] = chunkShares[at] > SAY ? chunkShares[at] : 0
    for (let k = 0; k < 4; k++) poses[t * 4 + k] = shares[t] > 0 ? chunkPoses[at * 4 + k] : 0
  }
}

/** Turns all that have a say to the side of the first. True if they are then near each other, and so not tangled. */
export function canBeNear(): boolean {
  let first = 0
  while (shares[first] === 0) first++
  turnAll(shares, first)
  return !hasOpposed()
}

/** Chooses the sides of poses that are tangled, or were when they were last shown, and notes them. */
export function untangle(sides: Sides): void {
  let goesOn = false
  let jumps = false
  let slides = sides[0] === State.Held
  for (let t = 0; t < size; t++) {
    const last = sides[1 + t * ENTRY]
    slides ||= Math.abs(shares[t] - last) > 1e-12
    if (shares[t] === 0) continue
    goesOn ||= last > 0
    jumps ||= Number.isNaN(last)
  }
  const holds = slides && goesOn && !jumps && keepSides(sides)
  if (!holds) choose(shares)
  sides[0] = !hasOpposed() ? State.Clear : holds ? State.Held : State.Tangled
  for (let t = 0; t < size; t++) {
    sides[1 + t * ENTRY] = shares[t]
    for (let k = 0; k < 4; k++) sides[2 + t * ENTRY + k] = poses[t * 4 + k]
  }
}

/** Gives the blend of the poses on the sides that they now have. */
export function sumPoses(out: Float64Array, at: number): void {
  add(shares, size)
  for (let k = 0; k < 4; k++) out[at + k] = poses[size * 4 + k]
  normalize(out, at)
}

function makeRoom(): void {
  poses = new Float64Array((size + 3) * 8)
  votes = new Float64Array((size + 3) * 2)
  shares = new Float64Array((size + 3) * 2)
}

function hasOpposed(): boolean {
  for (let t = 1; t < size; t++) {
    for (let u = 0; u < t && shares[t] > 0; u++)
      if (shares[u] > 0 && opposes(poses, t * 4, poses, u * 4)) return true
  }
  return false
}

/** Those that had a say stay on their sides, and those that are gaining one come in by the shortest way. False if that fails. */
function keepSides(sides: Sides): boolean {
  const sum = size * 4
  for (let t = 0; t < size; t++) votes[t] = shares[t] > 0 && sides[1 + t * ENTRY] > 0 ? 1 : 0
  // Equal votes part the two poses that are furthest apart, which are those that have only now become opposed.
  if (!isTangled(sides)) choose(votes)
  for (let t = 0; t < size; t++) {
    votes[t] *= shares[t]
    for (let k = 0; k < 4; k++) poses[sum + k] = sides[2 + t * ENTRY + k]
    if (isTangled(sides) && opposes(poses, t * 4, poses, sum)) negate(t)
  }

  add(votes, size)
  normalize(poses, sum)
  // So that a newcomer half a turn away takes the same way round, whichever side the others happen to be on.
  if (leaning(size) < 0) for (let t = 0; t <= size; t++) if (t === size || votes[t] > 0) negate(t)
  for (let t = 0; t < size; t++) votes[t] = shares[t] > 0 && votes[t] === 0 ? 1 : 0
  votes[size++] = 1
  choose(votes)
  size--
  if (leaning(size) < 0) for (let t = 0; t < size; t++) if (votes[t] > 0) negate(t)

  add(shares, size)
  return dot(poses, sum, poses, sum) > SHORTEST * SHORTEST
}

/** Turns the poses that have a vote to the side of one of them: that which makes their sum longest, and parts no close pair. */
function choose(weights: Float64Array): void {
  const trial = size + 1
  let best = -Infinity
  let pivot = 0
  for (let p = 0; p < size; p++) {
    if (weights[p] === 0) continue
    turnAll(weights, p)
    add(weights, trial)
    // The last term breaks a tie by the result, and so not by the order of the clips.
    let score = dot(poses, trial * 4, poses, trial * 4) + 1e-9 * Math.abs(leaning(trial))
    for (let t = 1; t < size; t++) {
      for (let u = 0; u < t && weights[t] > 0; u++)
        if (weights[u] > 0 && dot(poses, t * 4, poses, u * 4) < -QUARTER_TURN) score -= size * size
    }
    if (score > best) pivot = p
    best = Math.max(best, score)
  }
  turnAll(weights, pivot)
}

function turnAll(weights: Float64Array, pivot: number): void {
  for (let t = 0; t < size; t++) if (weights[t] > 0 && opposes(poses, t * 4, poses, pivot * 4)) negate(t)
}

function negate(t: number): void {
  for (let k = t * 4; k < t * 4 + 4; k++) poses[k] = -poses[k]
}

function add(weights: Float64Array, to: number): void {
  for (let k = 0; k < 4; k++) {
    let sum = 0
    for (let t = 0; t < size; t++) sum += weights[t] * poses[t * 4 + k]
    poses[to * 4 + k] = sum
  }
}

/** How far a pose lies in a direction that no symmetry of an animator's shares. */
function leaning(t: number): number {
  return 0.31 * poses[t * 4] + 0.53 * poses[t * 4 + 1] + 0.71 * poses[t * 4 + 2] + poses[t * 4 + 3]
}
