/** As `Math.round`, but never −0. That has a branch, which a crowd's values mispredict, and takes four times as long. */
export function round(value: number): number {
  const whole = Math.floor(value)
  return whole + +(value - whole >= 0.5)
}
