export { type WatchSchemesOptions, watchSchemes } from './tools/watch'
