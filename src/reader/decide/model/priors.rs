//! The priors by which explanations are weighed.

/// What we believe about puzzles, players and the networks before seeing an image.
pub(super) struct Priors {
    // Used by `setter`.
    //
    /// The probability that the clues follow no symmetry.
    pub no_symmetry: f64,
    /// The probability that a half turn maps the clues onto themselves.
    pub half_turn: f64,
    /// The probability of each of the four reflections: horizontal, vertical and two diagonal.
    pub reflection: f64,
    /// The odds of a clue without a partner in a symmetric puzzle, against a puzzle without symmetry.
    /// Setters sometimes add one clue to make the solution unique.
    pub unpaired_clue: f64,
    /// The exponent applied to the evidence from symmetry. It is below 1 because the role network
    /// has already used some of that evidence, and because its errors are not independent.
    pub symmetry_exponent: f64,
    /// The share of a solved grid's cells that, kept at random, have a unique solution with
    /// probability 1/e.
    pub critical_clue_share: f64,
    /// How gradually that probability rises with the share of cells, as the scale of a Gumbel curve.
    pub clue_share_scale: f64,
    /// The most that a unique solution can count in favour of a small set of clues. Setters rarely
    /// go as low as the rules allow.
    pub max_uniqueness_odds: f64,
    /// The largest share of cells that are usually clues: 19 of 36, or 43 of 81.
    pub max_clue_share: f64,
    /// The odds of a puzzle with more clues than that.
    pub many_clues: f64,

    // Used by `player` and `posterior`.
    //
    /// The odds of a player who has made unrelated mistakes, against one who has made none.
    pub slips: f64,
    /// The probability that a slip is followed by another.
    pub another_slip: f64,
    /// The odds of a player who entered one wrong digit that broke no rule, and went on from there.
    pub wrong_turn: f64,
    /// The odds of a player who missed one clue, and is solving the puzzle without it.
    pub overlooked_clue: f64,
    /// The least probability that such a player picks a given solution of the remaining clues.
    /// Removing one clue usually leaves only a few.
    pub alternative_solution: f64,
    /// The odds that a clue that is hidden from us was hidden from the player too. This limits how
    /// much the player's entries can tell us about that clue.
    pub misled_by_cover: f64,
    /// Like `misled_by_cover`, for an explanation that needs a hidden clue but agrees with the best
    /// solution. It stands for rivals that the search did not find.
    pub misled_otherwise: f64,

    // Used by `hypothesis`, for the errors of the networks.
    //
    /// The odds that the role network has found the two groups of digits and swapped their roles.
    /// LinkedIn has used grey both for clues and for entries.
    pub swapped_roles: f64,
    /// The odds that the role network sees entries on a board that has only clues.
    pub invented_entries: f64,
    /// The probability that a digit is an entry although it looks exactly like a clue.
    pub disguised_entry: f64,
    /// The probability that a digit is a clue although it looks exactly like an entry. This is the
    /// more common error, because games highlight the selected clue.
    pub disguised_clue: f64,
    /// The probability that a cell is covered by something that the networks did not notice.
    pub unnoticed_cover: f64,
    /// The probability that one of a board's cells with pencil marks is really covered by text.
    pub notes_are_cover: f64,
    /// The factor by which the networks understate that a cell is unreadable, when they do read a
    /// digit in it. A pointer over one digit often looks like another.
    pub cover_over_digit: f64,
    /// Turns the glyph network's doubt about an outlier into the likelihood that the cell is covered.
    pub cover_over_outlier: f64,
    /// The highest likelihood that `cover_over_outlier` can give. A clear digit on a 6×6 has a likelihood of 6.
    pub max_outlier_cover: f64,
    /// The probability that a cell that cannot be read holds a clue.
    pub hidden_clue: f64,
}

pub(super) const PRIORS: Priors = Priors {
    no_symmetry: 0.4,
    half_turn: 0.4,
    reflection: 0.05,
    unpaired_clue: 0.02,
    symmetry_exponent: 0.4,
    critical_clue_share: 0.44,
    clue_share_scale: 0.075,
    max_uniqueness_odds: 100.0,
    max_clue_share: 0.54,
    many_clues: 0.5,

    slips: 0.5,
    another_slip: 0.5,
    wrong_turn: 0.3,
    overlooked_clue: 0.2,
    alternative_solution: 0.1,
    misled_by_cover: 0.1,
    misled_otherwise: 0.02,

    swapped_roles: 0.01,
    invented_entries: 0.003,
    disguised_entry: 0.0002,
    disguised_clue: 0.002,
    unnoticed_cover: 0.000001,
    notes_are_cover: 0.1,
    cover_over_digit: 9.0,
    cover_over_outlier: 50.0,
    max_outlier_cover: 3.0,
    hidden_clue: 0.5,
};
