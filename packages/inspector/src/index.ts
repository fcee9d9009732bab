export { createInspector, type Inspector, type InspectorOptions, type InspectorReport } from './inspector'
export { type MountedInspector, type MountInspectorOptions, mountInspector } from './mount'
export type { SystemTime } from './timings'
