//! Which groups are kept from a role that may not list responses, and on an anonymous form from
//! everyone.

use formgate_model::SMALLEST_GROUP;

/// Whether to withhold each group, given their sizes and that of the `whole`.
///
/// The whole less the groups that are shown gives the rest. So if the rest is too small a group, the
/// smallest of the others is withheld with it.
pub fn withheld(whole: u64, sizes: &[u64]) -> Vec<bool> {
    let mut withheld = Vec::from_iter(sizes.iter().map(|size| *size < SMALLEST_GROUP));
    let in_small: u64 = sizes.iter().filter(|size| **size < SMALLEST_GROUP).sum();
    let in_large: u64 = sizes.iter().filter(|size| **size >= SMALLEST_GROUP).sum();
    // The two differ where a response can be in several groups.
    let rests = [in_small, whole.saturating_sub(in_large)];
    if rests.iter().any(|rest| (1..SMALLEST_GROUP).contains(rest)) {
        let shown = (0..sizes.len()).filter(|at| !withheld[*at]);
        if let Some(smallest) = shown.min_by_key(|at| sizes[*at]) {
            withheld[smallest] = true;
        }
    }
    withheld
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_withheld_adds_up_to_nobody_or_to_a_large_enough_group() {
        for (whole, sizes, expected) in [
            (17, &[9, 6, 2][..], &[false, true, true][..]),
            (17, &[9, 6, 2, 0], &[false, true, true, true]),
            (15, &[9, 6, 0], &[false, false, true]),
            (10, &[5, 4, 1], &[false, true, true]),
            (8, &[6, 1, 1], &[true, true, true]),
            // Three people ticked both of the last two options.
            (18, &[9, 6, 3, 3], &[false, true, true, true]),
        ] {
            assert_eq!(withheld(whole, sizes), expected, "{sizes:?}");
        }
    }
}
