// A track calls an object without a name by its uuid, which means nothing to whoever reads a message.
const UUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}'
const WHOLE = /* @__PURE__ */ new RegExp(`^${UUID}$`, 'i')

export function isUuid(name: unknown): name is `${string}-${string}` {
  return typeof name === 'string' && WHOLE.test(name)
}

export function hideUuids(text: string): string {
  return text.replace(new RegExp(UUID, 'gi'), '(unnamed)')
}
