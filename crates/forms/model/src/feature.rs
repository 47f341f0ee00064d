//! The features that only some field types have, and the flags that set them.

/// Something that a field can have only if its type allows it: see [`crate::Kind::takes`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    Placeholder,
    /// No two responses may give the same answer.
    Unique,
    /// A right answer, as in a quiz, with its points and explanation.
    RightAnswer,
    /// Options that the form's author chooses.
    Options,
    /// The rows of a matrix.
    Rows,
    /// An option with a box to type in.
    Other,
    /// A limit on how many responses may choose an option.
    Seats,
    /// Words at the two ends of a scale.
    EndLabels,
    /// A random order for its options, its rows, or its page's questions.
    Shuffle,
    /// Limits on the kind and the size of a file.
    Files,
}

impl Feature {
    /// Each feature, in the order in which a field is checked for them. It has the flags that an error
    /// about it names, and then any others that need it too.
    pub(crate) const FLAGS: [(Self, &[&str], &[&str]); 10] = [
        (Self::Options, &["options"], &["option"]),
        (Self::Placeholder, &["placeholder"], &[]),
        (Self::Unique, &["unique"], &[]),
        (Self::RightAnswer, &["answer"], &["score", "explanation"]),
        (Self::Rows, &["rows"], &["row"]),
        (Self::Other, &["other"], &[]),
        (Self::Seats, &["seats"], &[]),
        (Self::EndLabels, &["min-label", "max-label"], &[]),
        (Self::Shuffle, &["shuffle"], &[]),
        (Self::Files, &["accept", "max-size"], &[]),
    ];

    /// The feature that a type must have for the flag with this name, such as `min-label`, to
    /// apply.
    pub fn for_flag(name: &str) -> Option<Self> {
        Self::FLAGS.into_iter().find_map(|(feature, main, related)| {
            (main.contains(&name) || related.contains(&name)).then_some(feature)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_gives_the_feature_that_it_needs() {
        assert_eq!(Feature::for_flag("score"), Some(Feature::RightAnswer));
        assert_eq!(Feature::for_flag("max-label"), Some(Feature::EndLabels));
        assert_eq!(Feature::for_flag("title"), None);
    }
}
