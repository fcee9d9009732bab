// Colours are three numbers at the start of an array. In sRGB they run from 0 to 1.

import { applyPieces, type PieceTable } from '@bitecs-tween/kernel'
import { fitPieces, type Sampler } from '../eases/pieces'
import { expAt, logAt } from '../math/exponential'
import { register } from '../math/register'

export type ColorSpace = 'srgb' | 'linear' | 'oklab'

export const SPACES = ['srgb', 'linear', 'oklab']

/** From linear light to the responses of the three cones, by Björn Ottosson's figures for OKLab, and back. */
const TO_CONES = [
  0.4122214708, 0.5363325363, 0.0514459929, 0.2119034982, 0.6806995451, 0.1073969566, 0.0883024619,
  0.2817188376, 0.6299787005,
]
const FROM_CONES = [
  4.0767416621, -3.3077115913, 0.2309699292, -1.2684380046, 2.6097574011, -0.3413193965, -0.0041960863,
  -0.7034186147, 1.707614701,
]

function transform(matrix: readonly number[], color: Float64Array): void {
  const r = color[0]
  const g = color[1]
  const b = color[2]
  color[0] = matrix[0] * r + matrix[1] * g + matrix[2] * b
  color[1] = matrix[3] * r + matrix[4] * g + matrix[5] * b
  color[2] = matrix[6] * r + matrix[7] * g + matrix[8] * b
}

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

/** Turns the linear light from `first` to before `end` into sRGB. */
export function fromLinear(color: Float64Array, first: number, end: number): void {
  gamma ??= fitPieces(sampleGamma, [DARK, 1], 1e-8)
  applyPieces(gamma, color, first, end, encoded)
  for (let i = first; i < end; i++) {
    if (color[i] <= DARK) color[i] *= 12.92
    else if (color[i] < 1) color[i] = encoded[i]
    else encode(color, i)
  }
}

let gamma: PieceTable | undefined
const encoded = /* @__PURE__ */ new Float64Array(4)

function sampleGamma(light: number): ReturnType<Sampler> {
  register[0] = light
  encode(register, 0)
  return [light, register[0], 1]
}

function encode(color: Float64Array, i: number): void {
  raise(color, i, 5, 12)
  color[i] = 1.055 * color[i] - 0.055
}

/** OKLab is a linear map of the cube roots of the cones' responses, so mixing those is mixing in OKLab. */
export function enterSpace(space: ColorSpace, color: Float64Array): void {
  if (space === 'srgb') return
  for (let i = 0; i < 3; i++) toLinear(color, i)
  if (space === 'linear') return
  transform(TO_CONES, color)
  for (let i = 0; i < 3; i++) {
    if (color[i] > 1e-300) raise(color, i, 1, 3)
    else color[i] = 0
  }
}

/** Brings a colour back to sRGB. */
export function leaveSpace(space: ColorSpace, color: Float64Array): void {
  if (space === 'srgb') return
  if (space === 'oklab') {
    for (let i = 0; i < 3; i++) color[i] = color[i] * color[i] * color[i]
    transform(FROM_CONES, color)
  }
  fromLinear(color, 0, 3)
}
