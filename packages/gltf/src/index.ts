export type { Model, ModelMesh, ModelNode } from './model'
export { type ReadModelOptions, readModel } from './read-model'
export { getRestPose } from './rest-pose'
export { type ModelComponents, type SpawnedModel, spawnModel } from './spawn-model'
