//! Marking the words in which two texts differ.

use std::time::{Duration, Instant};

use formgate_base::escape::printable;
use maud::{Markup, html};
use similar::{Algorithm, DiffTag};
use unicode_segmentation::UnicodeSegmentation;

/// Past this, the rest of a comparison is marked more coarsely.
const PATIENCE: Duration = Duration::from_millis(20);

/// The old text with what goes marked, and the new text with what comes marked.
pub fn marked(before: &str, after: &str) -> [Markup; 2] {
    let words = [before, after].map(|text| Vec::from_iter(text.split_word_bounds()));
    let [old, new] = &words;
    let deadline = Some(Instant::now() + PATIENCE);
    let steps = similar::capture_diff_slices_deadline(Algorithm::Myers, old, new, deadline);
    let mut runs: Vec<(bool, String, String)> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let (tag, gone, come) = step.as_tag_tuple();
        let (gone, come) = (old[gone].concat(), new[come].concat());
        // A space between two changed words joins them into one phrase.
        let is_inner_space = gone.trim().is_empty() && index > 0 && index + 1 < steps.len();
        let differs = tag != DiffTag::Equal || is_inner_space;
        match runs.last_mut().filter(|run| run.0 == differs) {
            Some(run) => {
                run.1 += &gone;
                run.2 += &come;
            }
            None => runs.push((differs, gone, come)),
        }
    }
    let gone =
        runs.iter().map(|(differs, text, _)| run(*differs, text, |it| html! { del { (it) } }));
    let come =
        runs.iter().map(|(differs, _, text)| run(*differs, text, |it| html! { ins { (it) } }));
    [html! { @for run in gone { (run) } }, html! { @for run in come { (run) } }]
}

/// The spaces around a changed phrase stay outside its mark.
fn run(differs: bool, text: &str, mark: fn(Markup) -> Markup) -> Markup {
    let words = text.trim();
    match text.split_once(words) {
        Some((opening, ending)) if differs && !words.is_empty() => {
            html! { (prose(opening)) (mark(prose(words))) (prose(ending)) }
        }
        Some(_) | None => prose(text),
    }
}

/// Someone's text with its line breaks. Whatever could hide or turn around a word is spelt out.
pub fn prose(text: &str) -> Markup {
    html! { @for (index, line) in text.split('\n').enumerate() { @if index > 0 { br; } (printable(line.trim_end_matches('\r'))) } }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_that_differ_are_marked_and_neighbours_are_one_mark() {
        for (before, after, expected) in [
            (
                "How happy are you at work?",
                "How very unhappy are you <here>?",
                [
                    "How <del>happy</del> are you <del>at work</del>?",
                    "How <ins>very unhappy</ins> are you <ins>&lt;here&gt;</ins>?",
                ],
            ),
            ("你喜欢猫吗", "你喜欢狗吗", ["你喜欢<del>猫</del>吗", "你喜欢<ins>狗</ins>吗"]),
            ("Same\nlines", "Same\nlines", ["Same<br>lines", "Same<br>lines"]),
            ("", "New", ["", "<ins>New</ins>"]),
        ] {
            assert_eq!(marked(before, after).map(|text| text.0), expected);
        }
    }
}
