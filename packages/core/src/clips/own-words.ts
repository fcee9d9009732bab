/** A clip's words in its tween's block. */
export enum Own {
  Weight = 1,
  HasStarted = 2,
  /** For a cross-fade: when it first started, in the time that its tween's fades go by. */
  Began = 3,
  /** 1 if its first pose was shown ahead of its time. */
  IsHeld = 4,
  /** In a tween that wraps: what to add to the playhead's time for the seconds played, in either direction. */
  Played = 5,
  /** For root motion: the time of its voice that the entity has been moved up to. NaN while there is none on its fields. */
  Travelled = 6,
  Tracks = 7,
}
