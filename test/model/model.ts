// The behaviour rules, written as plainly as possible and with no thought for speed.
//
// Times are whole numbers, and an action is unrolled in advance into a list of events. Repeats, but for
// a yoyo of one step, are checked against their own first pass, in repeat.test.ts.

export const FIELDS = ['x', 'y', 'z']
export const EASES = { linear: (t) => t, quadIn: (t) => t * t, cubicOut: (t) => 1 - (1 - t) ** 3 }

export function lengthOf(node) {
  if (node.kind === 'call') return 0
  if (node.kind === 'step' || node.kind === 'wait') return node.duration
  if (node.kind === 'yoyo') return 2 * node.body.duration + node.gap
  if (node.kind === 'role' || node.kind === 'spawn') return lengthOf(node.body)
  if (node.kind === 'timeline') return Math.max(0, ...node.entries.map(({ at, body }) => at + lengthOf(body)))
  if (node.kind === 'sequence') return node.children.reduce((sum, child) => sum + lengthOf(child), 0)
  if (node.kind === 'parallel') return Math.max(0, ...node.children.map(lengthOf))
  if (node.times === Infinity || lengthOf(node.body) === Infinity) return Infinity
  return node.times * lengthOf(node.body) + (node.times - 1) * node.gap
}

export function fieldsOf(node) {
  if (node.kind === 'step') return Object.keys(node.values)
  return [...new Set((node.children ?? (node.body ? [node.body] : [])).flatMap(fieldsOf))]
}

/** Every start, end and call of an action without repeats, in the order they happen. */
export function unroll(node, time = 0, events = []) {
  if (node.kind === 'call') events.push({ time, call: node.id })
  if (node.kind === 'step') {
    const run = { step: node, start: time }
    events.push({ time, starts: run })
    if (node.duration > 0) events.push({ time: time + node.duration, ends: run })
  }
  if (node.kind === 'yoyo') {
    const out = { step: node.body, start: time, comesBack: true, gap: node.gap }
    const back = { step: node.body, start: time + node.body.duration + node.gap, out }
    for (const run of [out, back])
      events.push({ time: run.start, starts: run }, { time: run.start + node.body.duration, ends: run })
  }
  if (node.kind === 'parallel') for (const child of node.children) unroll(child, time, events)
  if (node.kind === 'sequence') {
    node.children.reduce((at, child) => {
      unroll(child, at, events)
      return at + lengthOf(child)
    }, time)
  }
  return events
}

export class Model {
  now = 0
  made = 0
  tweens = []
  owed = []
  entities = []

  addEntity(index) {
    this.entities[index] = {
      values: this.entities[index]?.values ?? { x: 0, y: 0, z: 0 },
      writers: {},
      /** For each field, the last yoyo that set out on it. */
      errands: {},
      alive: true,
    }
  }

  live(filter) {
    return this.tweens.filter((tween) => !tween.outcome && filter(tween))
  }

  queueOf(owner) {
    return this.live((tween) => tween.queued && tween.owner === owner)
  }

  add(action, { owner, target, delay, queued, stands }) {
    const tween = { id: this.made++, action, delay, queued, events: unroll(action), lost: new Set() }
    Object.assign(tween, { owner: this.entities[owner], target: this.entities[target] })
    tween.runs = tween.events.flatMap(({ starts }) => starts ?? []).sort((a, b) => a.start - b.start)
    const waits = queued && this.queueOf(tween.owner).length > 0
    this.tweens.push(tween)
    tween.stands = stands
    if (!waits && !stands) this.start(tween)
  }

  /** A tween that is played with a speed of 0 does nothing until this. */
  start(tween) {
    tween.stands = false
    tween.start = this.now + tween.delay
    while (this.nextOf(tween)?.time <= this.now) this.cross(tween, this.now)
  }

  /** A tween's next event, in world time. The last is its own end. */
  nextOf(tween) {
    if (tween.outcome || tween.start === undefined) return undefined
    if (!tween.begun) return { time: tween.start, rank: 1, begins: true }
    const [event] = tween.events.toSorted((a, b) => a.time - b.time || !!b.ends - !!a.ends)
    if (!event) return { time: tween.start + lengthOf(tween.action), rank: 0, closes: true }
    return { time: tween.start + event.time, rank: event.ends ? 0 : 1, event }
  }

  /** Does a tween's next event. For everyone else, that happens at `instant`. */
  cross(tween, instant) {
    const { begins, closes, event, time } = this.nextOf(tween)
    if (begins) tween.begun = true
    else if (closes) this.end(tween, tween.displaced ? 'replaced' : 'completed', instant)
    else tween.events.splice(tween.events.indexOf(event), 1)
    if (event?.call !== undefined) this.owed.push({ tween, time: instant, call: event.call })
    if (event?.starts) this.startStep(tween, event.starts, time, instant)
    if (event?.ends) this.endStep(tween, event.ends)
  }

  startStep(tween, run, time, instant) {
    const { values, writers } = tween.target
    run.read ??= {}
    for (const [field, motion] of Object.entries(run.step.values)) {
      if (tween.lost.has(field)) continue
      const former = writers[field]
      const { from, to } = run.out
        ? wayBack(run.out.read[field])
        : this.read(tween, run, field, motion, time, instant)
      writers[field] = { tween, run, from, to, start: time }
      values[field] = from
      if (former && former.tween !== tween) this.lose(former.tween, field, instant)
    }
    if (run.step.duration === 0) this.endStep(tween, run)
  }

  /** What a step finds, heads for, and would come back to. */
  read(tween, run, field, motion, time, instant) {
    const { values, writers, errands } = tween.target
    const former = writers[field]
    const isFrom = motion.to === undefined && motion.by === undefined
    const present = former ? valueAt(former, former.tween === tween ? time : instant) : values[field]
    const errand = errands[field]
    const isAway = errand && !errand.run.isBack && errand.tween !== tween && this.moves(errand.tween, field)
    let rest = isAway ? errand.run.read[field].rest : present
    if (former) rest = former.tween === tween ? present : restOf(former, field, isFrom)
    const from = motion.from ?? present
    const goal = former?.tween === tween ? former.to : rest
    const to = motion.to ?? (isFrom ? goal : from + motion.by)
    run.read[field] = { from, to, rest: motion.from ?? rest }
    if (run.comesBack && run.gap !== 0) errands[field] = { tween, run }
    return run.read[field]
  }

  moves(tween, field) {
    return !tween.outcome && !tween.lost.has(field)
  }

  endStep({ target }, run) {
    if (run.out) run.out.isBack = true
    for (const [field, writer] of Object.entries(target.writers)) {
      if (writer.run !== run) continue
      target.values[field] = writer.to
      delete target.writers[field]
    }
  }

  lose(tween, field, instant) {
    tween.lost.add(field)
    if (tween.lost.size < fieldsOf(tween.action).length) return
    if (tween.queued) Object.assign(tween, { displaced: true, events: [] })
    else this.end(tween, 'replaced', instant)
  }

  end(tween, outcome, instant) {
    if (tween.outcome) return
    tween.outcome = outcome
    this.owed.push({ tween, time: instant })
    for (const field of FIELDS)
      if (tween.target.writers[field]?.tween === tween) delete tween.target.writers[field]
    const [next] = this.queueOf(tween.owner)
    if (next && next.start === undefined) next.start = instant + next.delay
  }

  finish(tween) {
    if (!tween.begun) tween.start = this.now
    while (!tween.outcome) this.cross(tween, this.now)
  }

  finishAll(index) {
    const owned = this.live((tween) => tween.owner === this.entities[index])
    for (const tween of [...owned.filter(({ begun }) => begun), ...owned]) this.finish(tween)
    return owned.length > 0
  }

  cancelAll(index) {
    const owned = this.live((tween) => tween.owner === this.entities[index])
    for (const tween of owned) this.end(tween, 'cancelled', this.now)
    return owned.length > 0
  }

  remove(index) {
    const entity = this.entities[index]
    entity.alive = false
    for (const tween of this.live(({ owner, target }) => owner === entity || target === entity)) {
      this.end(tween, 'removed', this.now)
    }
  }

  /** Returns the callbacks that the tick delivers. */
  tick(dt) {
    this.now += dt
    for (;;) {
      const due = this.tweens
        .map((tween) => ({ tween, ...this.nextOf(tween) }))
        .filter(({ time }) => time <= this.now)
      const [first] = due.sort((a, b) => a.time - b.time || a.rank - b.rank)
      if (!first) break
      this.cross(first.tween, first.time)
    }
    for (const { values, writers } of this.entities) {
      for (const field in writers) values[field] = valueAt(writers[field], this.now)
    }
    return this.owed
      .splice(0)
      .sort((a, b) => a.time - b.time || a.tween.id - b.tween.id)
      .flatMap(({ tween: { id, owner, target, outcome }, call }) => {
        const removed = !owner.alive || !target.alive
        if (call !== undefined) return removed ? [] : [`${id} calls ${call}`]
        return [
          `${id} ${removed && outcome === 'completed' ? 'removed' : outcome}${owner.alive ? '' : ' ownerless'}`,
        ]
      })
  }
}

const wayBack = ({ to, rest }) => ({ from: to, to: rest })

/** Where a writer's tween would leave its field. A `from` goes there only if that tween was to come back. */
function restOf({ tween, to }, field, isFrom) {
  const runs = tween.runs.filter((run) => !run.out && field in run.step.values)
  let end = Number.NaN
  for (const { step, read, comesBack } of runs) {
    const { from, to, by } = step.values[field]
    if (comesBack) end = read?.[field]?.rest ?? from ?? end
    else end = read?.[field]?.to ?? to ?? (by === undefined ? end : (from ?? end) + by)
  }
  return !isFrom || runs.at(-1).comesBack || end === runs[0].read[field].rest ? end : to
}

function valueAt({ from, to, start, run: { step, out } }, time) {
  const progress = Math.min(Math.max((time - start) / step.duration, 0), 1)
  return out
    ? to + (from - to) * EASES[step.ease](1 - progress)
    : from + (to - from) * EASES[step.ease](progress)
}
