//! Summaries that a few stray values do not move.

/// The middle value, or 0 if there is none.
pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The value that `share` of them lie below, or 0 if there is none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
