// A colour is three neighbouring numbers. In sRGB they run from 0 to 1.

import { applyPieces, CHUNK, type PieceTable } from '@bitecs-tween/kernel'
import { fitPieces, type Sampler } from '../eases/pieces'
import { expAt, logAt } from '../math/exponential'
import { register } from '../math/register'

export type ColorSpace = 'srgb' | 'linear' | 'oklab'

export const SPACES = ['srgb', 'linear', 'oklab']

/** Raises a number above 0 to a fraction. */
function raise(color: Float64Array, i: number, above: number, below: number): void {
  logAt(color, i)
  color[i] *= above / below
  expAt(color, i)
}

/** Turns the sRGB channel at `i` into linear light. */
export function toLinear(color: Float64Array, i: number): void {
  const isDark = color[i] <= 0.04045
  color[i] = isDark ? color[i] / 12.92 : (color[i] + 0.055) / 1.055
  if (!isDark) raise(color, i, 12, 5)
}

const DARK = 0.0031308

/** Mixing in OKLab may overshoot full strength. The fitted curve goes as far as this, squared. */
const BRIGHTEST = 2

/** Turns the first `count` numbers from linear light into sRGB. */
export function fromLinear(color: Float64Array, count: number): void {
  // The curve is nearly straight in the square root of the light.
  gamma ??= fitPieces(sampleGamma, [Math.sqrt(DARK) / BRIGHTEST, 1], 1e-8)
  for (let i = 0; i < count; i++) encoded[i] = Math.sqrt(Math.abs(color[i])) / BRIGHTEST
  applyPieces(gamma, encoded, 0, count)
  for (let i = 0; i < count; i++) {
    const light = color[i]
    if (light <= DARK) color[i] = light * 12.92
    else if (light < BRIGHTEST * BRIGHTEST && light !== 1) color[i] = encoded[i]
    else encode(color, i)
  }
}

let gamma: PieceTable | undefined
const encoded = /* @__PURE__ */ new Float64Array(CHUNK * 3)

function sampleGamma(root: number): ReturnType<Sampler> {
  register[0] = root * BRIGHTEST * (root * BRIGHTEST)
  encode(register, 0)
  return [root, register[0], 1]
}

function encode(color: Float64Array, i: number): void {
  raise(color, i, 5, 12)
  color[i] = 1.055 * color[i] - 0.055
}

/**
 * OKLab is a linear map of the cube roots of the three cones' responses, so mixing those is mixing in OKLab.
 * The figures for them are Björn Ottosson's.
 */
export function enterSpace(space: ColorSpace, color: Float64Array): void {
  if (space === 'srgb') return
  for (let i = 0; i < 3; i++) toLinear(color, i)
  if (space === 'linear') return
  const [r, g, b] = color
  color[0] = 0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b
  color[1] = 0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b
  color[2] = 0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b
  for (let i = 0; i < 3; i++) {
    if (color[i] > 1e-300) raise(color, i, 1, 3)
    else color[i] = 0
  }
}

/** Brings so many colours back to sRGB. */
export function leaveSpace(space: ColorSpace, colors: Float64Array, count: number): void {
  if (space === 'srgb') return
  if (space === 'oklab') leaveCones(colors, count)
  fromLinear(colors, count * 3)
}

/** From the cube roots of the cones' responses to linear light. */
function leaveCones(colors: Float64Array, count: number): void {
  for (let at = 0; at < count * 3; at += 3) {
    const long = colors[at] * colors[at] * colors[at]
    const medium = colors[at + 1] * colors[at + 1] * colors[at + 1]
    const short = colors[at + 2] * colors[at + 2] * colors[at + 2]
    colors[at] = 4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short
    colors[at + 1] = -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short
    colors[at + 2] = -0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short
  }
}
