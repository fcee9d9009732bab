// The build leaves every property name of a public type unshortened throughout the core, which a game pays for.
// So these types avoid names that the engine uses inside, such as `paused`, `value` and `owner`.
export { type ClockDescription, describeClocks } from './describe-clocks'
export { countTweens, type TweenCounts } from './describe-counts'
export type { FieldDescription } from './describe-fields'
export { type DescribeOptions, describeTweens, type TweenDescription } from './describe-tweens'
