//! Order statistics, which are robust to outliers.

/// Returns the median, or 0 if there are no values.
pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// Returns the value whose rank is nearest to `fraction`, from 0 for the minimum to 1 for the
/// maximum. Returns 0 if there are no values.
pub fn quantile(values: impl IntoIterator<Item = f32>, fraction: f32) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = (last as f32 * fraction).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
