import { isSource } from '../actions/source'
import { tracksOf } from '../actions/to'
import type { Easing } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { invalid, isObject, unknown } from '../errors'
import { type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import type { Play } from '../tweens/play-context'
import type { ColorOptions } from './color'
import { ChannelShape, type Layout, PackedShape, pack, unpack } from './color-shapes'
import { type ColorSpace, SPACES } from './color-spaces'
import { itemAt, type Leaf, specimenOf } from './leaves'
import { goalOf, type Reading, ShapedStep, startOf } from './shaped-step'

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
    if (play.hasTarget && hasChannels(itemAt(this.component, this.leaf, play.index))) {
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
    return hasChannels(item) ? this.ofChannels(leaf, 'a' in item) : this.ofPacked(leaf)
  }

  private ofChannels({ value: goal, nest }: Leaf, hasAlpha: boolean): ShapedStep {
    const hex = isSource(goal) ? undefined : parseHex(goal)
    const keys = [...'rgba'].slice(0, hasAlpha ? (hex ?? this.layout).length : 3)
    // The first track reads the source, and `read` deals its bytes out.
    const tracks = tracksOf(
      'to',
      this.component,
      nest(Object.fromEntries(keys.map((key, i) => [key, i === 0 && !hex ? goal : 0]))),
    )
    const colorOf = (reading: Reading, read: typeof startOf): number[] =>
      [0, 1, 2, 3].map((i) => (i < keys.length ? read(reading, i) / reading.head.words[reading.own + i] : 1))
    return new ShapedStep(tracks, this.options.duration, {
      size: keys.length,
      read: (reading, channels) => {
        const { head, at, own } = reading
        const color = hex ?? unpack(goalOf(reading, 0), this.layout)
        for (const [i, track] of tracks.entries()) {
          head.words[own + i] = this.options.max ?? (channels[i].kind === Kind.Integer ? 255 : 1)
          head.words[at + track.goal] = (Math.round(color[i] * 255) * head.words[own + i]) / 255
        }
      },
      shape: (reading, place) => {
        const ends = [startOf(reading, place), goalOf(reading, place)]
        const shape = new ChannelShape(
          this.ease,
          this.space,
          [colorOf(reading, startOf), colorOf(reading, goalOf)],
          ends,
        )
        shape.channel = place
        shape.full = reading.head.words[reading.own + place]
        shape.most = Math.max(shape.full, ...ends)
        return shape
      },
    })
  }

  private ofPacked(leaf: Leaf): ShapedStep {
    const { value: goal, nest } = leaf
    const { layout } = this
    const hex = isSource(goal) ? undefined : parseHex(goal)
    const tracks = tracksOf('to', this.component, nest(hex ? 0 : goal))
    return new PackedStep(this.component, leaf, tracks, this.options.duration, {
      size: 1,
      prepare(play) {
        if (play.hasTarget) checkWidth(tracks[0].field.channel(play.runtime, play), layout)
      },
      read: (reading, [channel]) => {
        const { head, at, own } = reading
        checkWidth(channel, layout)
        const isSigned = (channel as ColumnChannel).highest === 2 ** 31 - 1
        const color = hex
          ? [...hex, unpack(startOf(reading, 0), layout)[3]]
          : unpack(goalOf(reading, 0), layout)
        head.words[own] = +isSigned
        head.words[at + tracks[0].goal] = isSigned ? pack(color, layout) | 0 : pack(color, layout)
      },
      shape: (reading) => {
        const ends = [startOf(reading, 0), goalOf(reading, 0)]
        const shape = new PackedShape(
          this.ease,
          this.space,
          ends.map((end) => unpack(end, layout)),
          ends,
        )
        shape.layout = layout
        shape.isSigned = reading.head.words[reading.own] === 1
        return shape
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
