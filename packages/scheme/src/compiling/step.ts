import { type Ease, MorphWeights, param, type Source } from 'bitecs-tween'
import { MOST_FRAMES } from '../limits'
import { messageOf, show, suggest } from '../problems/wording'
import { Attributes, NONE } from '../reading/attributes'
import { parseEase } from '../reading/eases'
import { type NumberKind, splitList } from '../reading/numbers'
import { COMMON_ATTRIBUTES } from '../reading/playback'
import type { StrategyNode } from '../reading/tree'
import type { FieldBinding } from './fields'
import { lookUp, type Setup } from './setup'
import type { SchemeStep } from './strategy'
import type { Unit } from './unit'

const END = { x: param('toX'), y: param('toY') }

/** What a strategy reads its element through. The built-in ones use more of it than a game's can. */
export class Step implements SchemeStep {
  readonly attributes: Attributes
  readonly setup: Setup
  private paramNames: readonly string[] = NONE
  private params: readonly string[] = NONE

  constructor(
    private readonly node: StrategyNode,
    readonly tick: number,
    readonly unit: Unit,
  ) {
    this.attributes = new Attributes(node.place, node.attributes, unit.linker.problems, node.name)
    this.setup = unit.linker.setup
  }

  get end(): SchemeStep['end'] {
    this.unit.facts.needsEnd = true
    return END
  }

  nameParams(...names: string[]): void {
    this.paramNames = names
    this.params = splitList(this.attributes.text('param') ?? '')
  }

  has(name: string): boolean {
    return this.find(name) !== undefined
  }

  text(name: string): string {
    const text = this.find(name)
    if (text !== undefined) return text
    const where = this.paramNames.includes(name) ? `${name} in ${this.usage}` : `the attribute ${name}`
    this.attributes.fail(`${this.node.name} needs ${where}.`, this.attributeOf(name))
    return ''
  }

  number(name: string, kind: NumberKind = 'any'): number {
    const text = this.text(name)
    return text === '' ? 1 : this.attributes.toNumber(name, text, kind, this.attributeOf(name))
  }

  value(name: string, kind: NumberKind = 'any'): Source {
    const text = this.text(name)
    return text === '' ? 1 : this.toValue(name, text, kind)
  }

  toValue(name: string, text: string, kind: NumberKind = 'any'): Source {
    return this.unit.sourceOf(this.attributes.toAmount(name, text, kind, this.attributeOf(name)))
  }

  ease(): Ease | undefined {
    return this.has('ease') ? this.toEase(this.text('ease')) : undefined
  }

  toEase(text: string): Ease {
    const { eases } = this.setup
    const met = this.unit.linker.eases
    try {
      const ease = met.get(text) ?? lookUp(eases, text) ?? parseEase(text)
      met.set(text, ease)
      return ease
    } catch (error) {
      const own = suggest(text, eases.keys()).replace('Did you mean', "Or the game's own")
      this.attributes.fail(messageOf(error) + own, this.attributeOf('ease'))
      return 'linear'
    }
  }

  /** @param attribute The one that names the field, where the file does. */
  field(name: string, attribute?: string): FieldBinding {
    const { fields, inventField } = this.setup
    const field = lookUp(fields, name) ?? toMorphWeight(name) ?? inventField?.(name)
    if (field) return field
    this.attributes.fail(
      `The library binds no field ${show(name)}.${suggest(name, fields.keys())}`,
      attribute,
    )
    return [[]]
  }

  frameCount(): number {
    const { image } = this.unit
    if (!this.setup.frameCount)
      throw new TypeError(`${this.node.name} needs the library's option frameCount.`)
    const count = this.setup.frameCount(image)
    if (!(Number.isInteger(count) && count >= 1 && count <= MOST_FRAMES)) {
      const wanted = `a whole number from 1 to ${MOST_FRAMES}`
      throw new RangeError(`frameCount(${show(image)}) must give ${wanted}, but gives ${show(count)}.`)
    }
    this.unit.noteFrames(count)
    return count
  }

  /** Reports what the strategy had no use for. */
  finish(): void {
    if (this.params.length > this.paramNames.length)
      this.attributes.fail(
        `${this.node.name} takes ${this.usage}, but has ${this.params.length} parameters.`,
        'param',
      )
    this.attributes.finish(COMMON_ATTRIBUTES)
  }

  private attributeOf(name: string): string {
    return this.paramNames.includes(name) ? 'param' : name
  }

  private find(name: string): string | undefined {
    const position = this.paramNames.indexOf(name)
    return position < 0 ? this.attributes.text(name.toLowerCase()) : this.params[position] || undefined
  }

  private get usage(): string {
    return `param="${this.paramNames.join(';')}"`
  }
}

function toMorphWeight(name: string): FieldBinding | undefined {
  const weight = /^morph\s*:\s*(.+)/i.exec(name)
  return weight ? [MorphWeights, weight[1]] : undefined
}
