import { createSchemeLibrary, type FieldBinding } from 'bitecs-tween/scheme'
import { Position, Scale, Sprite } from './components.js'

export const fields: Record<string, FieldBinding> = {
  x: [Position, 'x'],
  y: [Position, 'y'],
  scaleX: [Scale, 'x'],
  scaleY: [Scale, 'y'],
  alpha: [Sprite, 'alpha'],
}

export default createSchemeLibrary({ fields })
