import { tracksOf } from '../actions/to'
import { invalid, isObject, unknown } from '../base/errors'
import { staysWithinEnds } from '../eases/bounds'
import type { Easing } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import { isSource } from '../fields/source'
import { register } from '../math/register'
import type { Track } from '../nodes/track'
import { LINES } from '../rows/line'
import { motionOf } from '../rows/motion'
import type { Recipe } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { ColorOptions } from './color'
import { byteOf, ColorChannels, EACH, type Layout, Own, Packed, pack, Rgb, unpack } from './color-motions'
import { type ColorSpace, enterSpace, fromLinear, SPACES, toLinear } from './color-spaces'
import { itemAt, type Leaf, specimenOf } from './leaves'
import { ShapedStep } from './shaped-step'
import { channelAt, goalOf, type Reading, startOf } from './shaper'

const LAYOUTS: Readonly<Record<string, Layout>> = {
  rgb: [16, 8, 0],
  rgba: [24, 16, 8, 0],
  argb: [16, 8, 0, 24],
  abgr: [0, 8, 16, 24],
}

/** r, g, b and perhaps a, from 0 to 1. */
function parseHex(text: unknown): number[] {
  if (typeof text !== 'string' || !/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text))
    throw invalid('a colour', "CSS hex such as '#f80' or '#ff8800cc', or a source of a packed number", text)
  const digits = text.length < 6 ? text.replace(/\w/g, '$&$&') : text
  return (digits.match(/\w\w/g) ?? []).map((byte) => Number.parseInt(byte, 16) / 255)
}

function hasChannels(item: unknown): item is object {
  return isObject(item) && 'r' in item && 'g' in item && 'b' in item
}

/** An array that was still empty could not show what its colours are, and so was taken to hold packed ones. */
class PackedStep extends ShapedStep {
  constructor(
    private readonly component: object,
    private readonly leaf: Leaf,
    ...step: ConstructorParameters<typeof ShapedStep>
  ) {
    super(...step)
  }

  override prepare(play: Play, at: number): void {
    if (play.hasTarget && hasChannels(itemAt(this.component, this.leaf, play.eid))) {
      throw new TypeError(
        `The colour of entity ${play.eid} has r, g and b, but color() took it for a packed one, as its array held no such object yet. Make the action once the array has one.`,
      )
    }
    super.prepare(play, at)
  }
}

/** Makes a step for each colour of one action. */
export class ColorSteps {
  private readonly ease: Easing
  private readonly space: ColorSpace
  private readonly layout: Layout

  constructor(
    private readonly component: object,
    private readonly options: ColorOptions,
  ) {
    const { ease = 'linear', space = 'srgb', packing = 'rgb', max } = options
    if (!SPACES.includes(space)) throw unknown('space', String(space), SPACES)
    if (!Object.hasOwn(LAYOUTS, packing)) throw unknown('packing', String(packing), Object.keys(LAYOUTS))
    if (max !== undefined && (typeof max !== 'number' || !(max > 0 && max < Infinity)))
      throw invalid('max', 'a finite number above 0', max)
    this.ease = resolveEase(ease)
    this.space = space
    this.layout = LAYOUTS[packing]
  }

  of(leaf: Leaf): ShapedStep {
    const item = specimenOf(leaf.part)
    return hasChannels(item) ? this.ofChannels(leaf, item) : this.ofPacked(leaf)
  }

  private ofChannels(leaf: Leaf, item: object): ShapedStep {
    const { value: goal, nest } = leaf
    const hex = isSource(goal) ? undefined : parseHex(goal)
    const keys = [...'rgba'].slice(0, 'a' in item ? (hex ?? this.layout).length : 3)
    // The mark of three.js's Color, whose r, g and b hold linear light.
    const linear = 'isColor' in item ? 3 : 0
    const { ease, space } = this
    const isMixedAsStored = space === 'srgb' && linear === 0
    // With nothing to weigh or to hold within bounds, each field goes along a line.
    const isLine = isMixedAsStored && keys.length === 3 && staysWithinEnds(ease)
    // The first track reads the source, and `read` deals its bytes out.
    const tracks = tracksOf(
      'to',
      this.component,
      nest(Object.fromEntries(keys.map((key, i) => [key, i === 0 && !hex ? goal : 0]))),
    )
    const own = tracks[tracks.length - 1].end
    const fullOf = ({ kind }: Channel): number => this.options.max ?? (kind === Kind.Integer ? 255 : 1)
    const goalFrom = (words: Float64Array, at: number, place: number, packed: number): number => {
      const byte = byteOf((hex ?? unpack(packed, this.layout))[place])
      if (place >= linear) return (byte * words[at + own + place]) / 255
      register[0] = byte / 255
      toLinear(register, 0)
      return register[0] * words[at + own + place]
    }
    const colorOf = (reading: Reading, read: typeof startOf): Float64Array => {
      const color = new Float64Array([1, 1, 1, 1])
      for (let i = 0; i < keys.length; i++) color[i] = read(reading, i) / reading.head.words[reading.own + i]
      if (linear > 0) fromLinear(color, linear)
      return color
    }
    return new ShapedStep(tracks, this.options.duration, {
      recipe: this.recipeOf(leaf, tracks[0]),
      size: keys.length,
      prepare(play, address) {
        for (const [i, { field }] of tracks.entries()) {
          const full = play.hasTarget ? fullOf(field.channel(play.runtime, play)) : Number.NaN
          play.runtime.arena.words[address + i] = full
        }
      },
      read(reading) {
        const { head, at } = reading
        const packed = goalOf(reading, 0)
        for (const [i, track] of tracks.entries()) {
          head.words[at + own + i] = fullOf(channelAt(reading, i))
          head.words[at + track.goal] = goalFrom(head.words, at, i, packed)
        }
      },
      foresee(words, at, place) {
        const packed = words[at + tracks[0].goal]
        if (tracks[0].isRead(words, at)) return words[at + tracks[place].goal]
        return Number.isNaN(packed) ? packed : goalFrom(words, at, place, packed)
      },
      accumulates: () => false,
      ease,
      motion: (width) =>
        isLine
          ? LINES[width]
          : motionOf(`color ${width} ${space} ${linear}`, () =>
              isMixedAsStored
                ? new Rgb(width, 2 + width * 3)
                : Object.assign(new ColorChannels(width, space), { linear }),
            ),
      fill: (reading, { width, numbers }) => {
        if (isLine) {
          for (let part = 0; part < width; part++) {
            numbers[part * 2] = startOf(reading, part)
            numbers[part * 2 + 1] = goalOf(reading, part)
          }
          return
        }
        const [before, after] = [colorOf(reading, startOf), colorOf(reading, goalOf)]
        if (isMixedAsStored) numbers.set([before[3], after[3]])
        else this.fillEnds(numbers, before, after)
        for (let part = 0; part < width; part++) {
          const [start, goal] = [startOf(reading, part), goalOf(reading, part)]
          const full = reading.head.words[reading.own + part]
          const most = Math.max(full, start, goal)
          if (isMixedAsStored) numbers.set([start, goal, most], 2 + part * 3)
          else numbers.set([start, goal, full, most], Own.Fields + part * EACH)
        }
      },
    })
  }

  private recipeOf({ keys, value }: Leaf, first: Track): Recipe {
    const { component, ease, space } = this
    const { packing, max } = this.options
    const goal = isSource(value) ? first.to : value
    return { kind: 'color', options: { component, keys, goal, ease, space, packing, max } }
  }

  private fillEnds(numbers: Float64Array, before: Float64Array, after: Float64Array): void {
    enterSpace(this.space, before)
    enterSpace(this.space, after)
    numbers.set(before, Own.From)
    numbers.set(after, Own.To)
  }

  private ofPacked(leaf: Leaf): ShapedStep {
    const { value: goal, nest } = leaf
    const { layout, ease, space } = this
    const hex = isSource(goal) ? undefined : parseHex(goal)
    const tracks = tracksOf('to', this.component, nest(hex ? 0 : goal))
    const [track] = tracks
    /** Its one word says whether the column is signed. */
    const noteColumn = (words: Float64Array, own: number, channel: Channel): void => {
      checkWidth(channel, layout)
      words[own] = +((channel as ColumnChannel).highest === 2 ** 31 - 1)
    }
    /** NaN before it has read a source, or the alpha that it keeps. */
    const goalFrom = (words: Float64Array, at: number): number => {
      const given = words[at + (hex ? track.start : track.goal)]
      if (Number.isNaN(given) && (hex?.length ?? 0) < layout.length) return given
      const packed = pack(hex ? [...hex, unpack(given, layout)[3]] : unpack(given, layout), layout)
      return words[at + track.end] === 1 ? packed | 0 : packed
    }
    return new PackedStep(this.component, leaf, tracks, this.options.duration, {
      recipe: this.recipeOf(leaf, track),
      size: 1,
      prepare(play, own) {
        play.runtime.arena.words[own] = 0
        if (play.hasTarget) noteColumn(play.runtime.arena.words, own, track.field.channel(play.runtime, play))
      },
      read(reading) {
        const { head, at, own } = reading
        const channel = channelAt(reading, 0)
        noteColumn(head.words, own, channel)
        head.words[at + track.goal] = goalFrom(head.words, at)
      },
      foresee: (words, at) => (track.isRead(words, at) ? words[at + track.goal] : goalFrom(words, at)),
      accumulates: () => false,
      ease,
      motion: () =>
        motionOf(`packed ${layout} ${space}`, () => Object.assign(new Packed(1, space), { layout })),
      fill: (reading, { numbers }) => {
        const ends = [startOf(reading, 0), goalOf(reading, 0)]
        const [before, after] = ends.map((end) => new Float64Array(unpack(end, layout)))
        this.fillEnds(numbers, before, after)
        numbers.set([...ends, reading.head.words[reading.own]], Own.Fields)
      },
    })
  }
}

function checkWidth(channel: Channel, layout: Layout): void {
  const isNarrow =
    (channel as ColumnChannel).highest < 2 ** 24 || (channel.kind === Kind.Float32 && layout.length > 3)
  if (isNarrow)
    throw new TypeError(`The column of ${channel.field.name} cannot hold a packed colour. Use a Uint32Array.`)
}
