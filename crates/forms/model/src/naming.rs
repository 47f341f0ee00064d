//! Making an id from a title, for a question that is imported or typed into the console.

use unicode_general_category::{GeneralCategory, get_general_category};

use crate::{App, FieldId, Result};

/// The most characters in an id that is made from a title.
const MAX_ID: usize = 32;
/// Common English words, which are left out.
const FILLERS: &str = "a an are at did do does have how in is of on please that the these to typically what whats which will would you your";

impl App {
    /// An id for a new field: its title if that is a valid id, or else the title's first few words.
    pub fn id_for(&self, title: &str, is_taken: impl Fn(&str) -> bool) -> Result<FieldId> {
        let stem = match title.parse::<FieldId>() {
            Ok(id) => id.to_string(),
            Err(_) => id_stem(title).unwrap_or_else(|| format!("q{}", self.fields().len() + 1)),
        };
        unused_id(&stem, is_taken).parse()
    }

    /// Whether any field has this id, or had it when it was removed.
    pub fn has_used_id(&self, id: &str) -> bool {
        self.fields().iter().any(|field| field.id.as_str() == id)
    }
}

/// A title's first few words in Latin letters, as in `que_dia_prefieres`. `None` if it has none.
pub fn id_stem(title: &str) -> Option<String> {
    // Many scripts write their vowels as marks.
    let is_mark = |c| {
        matches!(
            get_general_category(c),
            GeneralCategory::NonspacingMark | GeneralCategory::SpacingMark
        )
    };
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|c: char| !c.is_alphanumeric() && !is_mark(c));
    let words = words.filter(|word| !FILLERS.split(' ').any(|filler| filler == *word));

    let mut stem = String::new();
    for latin in words.map(|word| deunicode::deunicode_with_tofu(word, "")) {
        // Chinese comes out as a word for each character.
        for word in latin.split_whitespace() {
            let word = word.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
            if stem.is_empty() {
                stem = word.chars().take(MAX_ID).collect();
            } else if stem.len() + word.len() + 1 >= MAX_ID {
                return Some(stem);
            } else if !word.is_empty() {
                stem = format!("{stem}_{word}");
            }
        }
    }
    (!stem.is_empty()).then_some(stem)
}

/// `stem` if that is free, or else `stem_2` and so on. `stem` is ASCII.
pub fn unused_id(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{}_{number}", &stem[..stem.len().min(MAX_ID)]));
    std::iter::once(stem.to_owned()).chain(numbered).find(|id| !is_taken(id)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_in_any_script_gives_an_id_that_can_be_read() {
        for (title, id) in [
            ("How do you like your steak prepared?", "like_steak_prepared"),
            ("¿Qué día te viene mejor?", "que_dia_te_viene_mejor"),
            ("Größe (in cm)", "grosse_cm"),
            ("您的姓名？", "nin_de_xing_ming"),
            ("Как вас зовут?", "kak_vas_zovut"),
            ("Pizza 🍕 tonight?", "pizza_tonight"),
            ("Cafe\u{301} oder Tee", "cafe_oder_tee"),
        ] {
            assert_eq!(id_stem(title).as_deref(), Some(id));
        }
        assert_eq!(id_stem("What is… 🍕?"), None);
        assert_eq!(id_stem(&"あ".repeat(99)).map(|it| it.len()), Some(MAX_ID));
    }

    #[test]
    fn an_id_that_is_taken_gets_a_number() {
        assert_eq!(unused_id("age", |id| ["age", "age_2"].contains(&id)), "age_3");
    }
}
