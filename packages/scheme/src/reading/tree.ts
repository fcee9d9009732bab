// A file once its elements are checked. A strategy's own attributes are checked by that strategy, as it compiles.
import type { Place } from '../problems/place'
import type { AttributeTexts } from './attribute-texts'
import type { Amount } from './attributes'

/**
 * What a `single` element tells the game about the entity to make. The texts are as the file has them.
 *
 * @example
 * const pictureOf = ({ image }: Single) => image ?? 'coin'
 */
export interface Single {
  /** A frame sequence. Undefined where the caller supplies the picture. */
  readonly image: string | undefined
  /** Whether its parent should clip it. */
  readonly clip: boolean
  /** Where it starts. A point from the caller is written over that. */
  readonly from: string | undefined
}

/** The attributes that any group, single or strategy may have. */
export interface Playback {
  readonly delay: Amount | undefined
  readonly times: number
  readonly yoyo: boolean
  readonly gap: Amount | undefined
  readonly accumulate: boolean
  readonly label: string | undefined
  readonly role: string | undefined
}

export interface Node {
  readonly place: Place
  /** Undefined where it simply plays once. */
  readonly playback: Playback | undefined
}

export interface StrategyNode extends Node {
  readonly kind: 'strategy'
  readonly name: string
  /** The name in lower case. */
  readonly key: string
  readonly attributes: AttributeTexts
}

export interface StrategiesNode extends Node {
  readonly kind: 'strategys'
  readonly isSerial: boolean
  readonly children: readonly (StrategyNode | StrategiesNode)[]
}

export interface SingleNode extends Node {
  readonly kind: 'single'
  readonly single: Single
  readonly body: StrategiesNode
}

export interface GroupNode extends Node {
  readonly kind: 'group'
  readonly isSerial: boolean
  readonly children: readonly (SingleNode | GroupNode)[]
}

export type DefinitionKind = 'effect' | 'animation'

export interface Definition {
  readonly kind: DefinitionKind
  /** Empty if the file gives none, which is a problem. */
  readonly id: string
  readonly desc: string | undefined
  readonly place: Place
  readonly root: StrategiesNode | GroupNode
}
