/** A clip's words in its tween's block. */
export enum Own {
  Weight = 1,
  /** 1 once it has read its weight. */
  HasStarted = 2,
  /** For a cross-fade: when it first started, counted from the beginning of its clock. */
  Began = 3,
  /** 1 if its first pose was shown ahead of its time. */
  IsHeld = 4,
  Tracks = 5,
}
