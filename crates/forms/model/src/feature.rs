//! The features that only some field types have, and the flags that set them.

use formgate_base::{Text, flags};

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

/// The flags that set one feature.
struct Flags {
    /// An error about the feature names these.
    main: &'static [&'static str],
    /// These need the feature too.
    related: &'static [&'static str],
}

impl Feature {
    /// In the order in which a field is checked for them.
    pub(crate) const ALL: [Self; 10] = [
        Self::Options,
        Self::Placeholder,
        Self::Unique,
        Self::RightAnswer,
        Self::Rows,
        Self::Other,
        Self::Seats,
        Self::EndLabels,
        Self::Shuffle,
        Self::Files,
    ];

    /// The feature that a type must have for the flag with this name, such as `min-label`, to
    /// apply.
    pub fn for_flag(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|feature| {
            let Flags { main, related } = feature.flags();
            main.contains(&name) || related.contains(&name)
        })
    }

    /// How an error names the feature: `--unique`, or `--min-label or --max-label`.
    pub(crate) fn flag_text(self) -> Text {
        flags(self.flags().main, "or")
    }

    fn flags(self) -> Flags {
        match self {
            Self::Placeholder => Flags { main: &["placeholder"], related: &[] },
            Self::Unique => Flags { main: &["unique"], related: &[] },
            Self::RightAnswer => Flags { main: &["answer"], related: &["score", "explanation"] },
            Self::Options => Flags { main: &["options"], related: &["option"] },
            Self::Rows => Flags { main: &["rows"], related: &["row"] },
            Self::Other => Flags { main: &["other"], related: &[] },
            Self::Seats => Flags { main: &["seats"], related: &[] },
            Self::EndLabels => Flags { main: &["min-label", "max-label"], related: &[] },
            Self::Shuffle => Flags { main: &["shuffle"], related: &[] },
            Self::Files => Flags { main: &["accept", "max-size"], related: &[] },
        }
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
