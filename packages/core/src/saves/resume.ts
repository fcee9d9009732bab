// Takes a loaded tween up where it was. It goes down to the parts that have something to do next, as crossing a cue
// does, but crosses none: it finds their cues, and gives steps and clips their fields.

import type { Eased } from '../actions/eased'
import { keepCue, offerCue } from '../actions/parallel'
import { nextTickAfter, presentOf } from '../actions/present'
import type { Repeat } from '../actions/repeat-node'
import type { Role } from '../actions/role'
import { CURSOR, Sequence } from '../actions/sequence'
import { awaitEnd, Next, type Spawn, Own as SpawnWord, Visit } from '../actions/spawn'
import { ASKED, type Until } from '../actions/wait-until'
import { FOREVER } from '../base/time'
import { type Events, NEXT } from '../clips/events'
import type { Composite } from '../nodes/composite'
import { Between, Own as RepeatWord } from '../nodes/repeat-words'
import { Word } from '../runtime/action-node'
import { Placing, type Playhead } from '../runtime/playhead'
import { beyond } from '../runtime/probe'
import { type Arrival, clockOf, type LoadedTween } from './arrival'
import { Motions } from './motions'
import { Kind, type Part, Phase } from './parts'
import { resumeVoice } from './voices'

/** Leaves the playhead at the next cue. It must be at the root of the tween's action, and placing it. */
export function resume(arrival: Arrival, tween: LoadedTween): void {
  const motions = tween.more?.motions && new Motions(arrival, tween, tween.more.motions)
  new Walk(arrival, tween, motions).visit(tween.layout.root)
  motions?.launchHeld()
}

class Walk {
  private readonly head: Playhead

  constructor(
    private readonly arrival: Arrival,
    private readonly tween: LoadedTween,
    private readonly motions: Motions | undefined,
  ) {
    this.head = arrival.runtime.head
  }

  visit(part: Part): void {
    const { head, tween } = this
    const { kind } = part
    const at = tween.block + part.at
    const phase = this.arrival.phases[tween.firstPhase + part.index]
    head.cue = Infinity
    head.ending = false
    if (kind === Kind.Parallel) this.visitBranches(part, at)
    else if (!(phase > 0) || !Number.isFinite(head.origin)) return
    else if (kind === Kind.Step || kind === Kind.Clip) this.visitLeaf(part, at, phase === Phase.Plays)
    else if (kind === Kind.Call) head.cue = head.origin
    else if (kind === Kind.Events) (part.node as Events).await(head, at, head.words[at + NEXT])
    else if (kind === Kind.Until) this.visitUntil(part.node as Until, at)
    else if (kind === Kind.Eased)
      (part.node as Eased).visit(head, at, { advance: () => this.visit(part.children[0]) })
    else if (kind === Kind.Repeat) this.visitRepeat(part, at)
    else if (kind === Kind.Spawn) this.visitSpawn(part, at, phase)
    else if (kind !== Kind.Wait) this.visitSeries(part, at)
  }

  private visitBranches({ children }: Part, at: number): void {
    for (const [i, branch] of children.entries()) {
      this.visit(branch)
      keepCue(this.head, at, i)
    }
    offerCue(this.head, at)
  }

  /** A role and an entry of a timeline are series of one. */
  private visitSeries({ kind, node, children }: Part, at: number): void {
    const { head } = this
    const { origin, scope } = head
    if (kind === Kind.Role) head.scope = node as Role
    for (let i = 0; i < children.length && head.cue === Infinity; i++) {
      if (node instanceof Sequence) head.words[at + CURSOR] = i
      head.origin = origin + head.direction * (node as Composite).beginOf(head.words, at, i)
      this.visit(children[i])
    }
    head.origin = origin
    head.scope = scope
  }

  private visitUntil(node: Until, at: number): void {
    const { head } = this
    if (Number.isNaN(head.words[at + ASKED])) head.cue = head.origin
    else node.await(head, at)
  }

  private visitRepeat({ node, children }: Part, at: number): void {
    const { head } = this
    const repeat = node as Repeat
    const between = head.words[at + RepeatWord.Between]
    if (between === Between.No) repeat.visitBody(head, at, { advance: () => this.visit(children[0]) })
    else if (between !== Between.Over) repeat.awaitTurn(head, at, between)
  }

  private visitLeaf(part: Part, at: number, plays: boolean): void {
    const { head, arrival, tween, motions } = this
    const { origin, direction } = head
    const { wrapping } = head.runtime.tweens.actionOf(head.tween)
    const far = origin + direction * Math.min(head.words[at + Word.Length], FOREVER)
    const cue = wrapping
      ? plays
        ? FOREVER
        : direction > 0
          ? 0
          : -wrapping.pass
      : plays === direction > 0
        ? far
        : origin
    // What would never end gets no field.
    if (!Number.isFinite(cue)) return
    if (plays && part.kind === Kind.Clip) resumeVoice(arrival, tween, part)
    else if (plays && motions) motions.launch(part)
    else if (plays) Motions.launchAll(head, part, at)
    head.cue = cue
    head.ending = plays
  }

  private visitSpawn(part: Part, at: number, phase: number): void {
    const { head, arrival } = this
    const spawn = part.node as Spawn
    const child = this.tween.children?.get(part)
    if (phase === Phase.Starts) {
      head.words[at + SpawnWord.Next] = Next.Start
      head.cue = head.direction > 0 ? head.origin : head.origin - head.words[at + Word.Length]
    } else if (child?.slot === 0) this.spawnAgain(spawn, at)
    else if (child && phase === Phase.Plays)
      spawn.visitChild(head, at, Visit.Advance, { advance: () => resume(arrival, child) })
    else if (spawn.isOpen && head.words[at + Word.Length] === Infinity && !child) {
      // Its child has ended early, before it had a length. The next cue finds that out.
      head.words[at + SpawnWord.Next] = Next.Body
      head.cue = nextTickAfter(head, presentOf(head))
      head.ending = false
    } else awaitEnd(head, at)
  }

  /** For a child whose entity this world lacks, as a seek would. */
  private spawnAgain(spawn: Spawn, at: number): void {
    const { head, arrival, tween } = this
    const { clock } = head
    const lead = clock === arrival.runtime.clocks.stopped ? 0 : clockOf(arrival, tween).lead
    head.time = (clock.instant - lead - head.start) * head.speed
    head.after = head.time + beyond(head.time)
    head.placing = Placing.Back
    spawn.enter(head, at)
    head.placing = Placing.Turn
  }
}
