// Pixi asks for the browser's name as it loads, and Node 20 has no navigator.
globalThis.navigator ??= { userAgent: '' }

export const { Container, Sprite } = await import('pixi.js')
