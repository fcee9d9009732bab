/** Scratch for the functions here, which work in place. Nothing of the game's may run while it is in use. */
export const register = /* @__PURE__ */ new Float64Array(2)
