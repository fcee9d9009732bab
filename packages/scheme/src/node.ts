export { type WatchOptions, watchSchemes } from './tools/watch'
