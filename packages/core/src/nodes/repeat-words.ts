/** A repeat's own words in a block. */
export enum Own {
  /** A pass and the gap after it. */
  Period = 1,
  /** How many passes. Finishing cuts an endless repeat short here. */
  Times = 2,
  Pass = 3,
  /** Whether the next cue is a turn to a pass. */
  Between = 4,
  /** 1 once its first pass is over, and so all its steps have their values. */
  Turned = 5,
  /** The pass that it was last visited or probed in, for rotations, which a shift cannot describe. */
  Shown = 6,
  /** If its passes vary: when the present one began. */
  Begin = 7,
  /** If it accumulates: how far the first pass moved each field. NaN until that pass is over. */
  Changes = 8,
}

export enum Between {
  No = 0,
  Passes = 1,
  /** It turns to its first pass too, so that a repeat inside another can skip that. */
  BeforeFirst = 2,
  /** It has no cue left. */
  Over = 3,
}
