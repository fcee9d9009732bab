/** The options of `playTween` that need no extra storage, those that are listeners, and all. */
export const COMMON_OPTIONS = ['onComplete', 'params', 'delay', 'data', 'onCancel', 'onEnd', 'target']
export const LISTENERS = ['onStart', 'onRepeat', 'onUpdate', 'onRest'] as const
export const OPTION_NAMES = [
  ...COMMON_OPTIONS,
  ...LISTENERS,
  'roles',
  'speed',
  'clock',
  'keep',
  'priority',
  'hold',
]
