//! Answers that surveys everywhere offer, such as Yes and "Strongly agree". They are safe as labels
//! however seldom they come, and they have an order.

use crate::import::dates::{MONTHS, WEEKDAYS};
use crate::import::words::fold_question;

const SEQUENCES: [&str; 8] = [
    "yes|sí|si|sim|oui|ja|maybe|no|não|non|nein",
    "never|almost never|rarely|seldom|occasionally|sometimes|often|frequently|usually|very often|\
     almost always|always",
    "daily|weekly|monthly|quarterly|yearly",
    "terrible|very poor|very bad|poor|bad|below average|fair|ok|okay|average|above average|good|\
     very good|great|excellent",
    "not at all|several days|more than half the days|nearly every day",
    "very low|low|small|medium|moderate|large|high|very high",
    WEEKDAYS,
    MONTHS,
];
/// The two ends of a scale, each of which may follow one of the [`DEGREES`].
const POLES: [(&str, &str); 8] = [
    ("disagree", "agree"),
    ("dissatisfied", "satisfied"),
    ("unlikely", "likely"),
    ("unimportant", "important"),
    ("difficult", "easy"),
    ("unhappy", "happy"),
    ("unhelpful", "helpful"),
    ("useless", "useful"),
];
/// How far each is from the middle. "Not" turns a pole into its opposite.
const DEGREES: [(&str, i32); 13] = [
    ("not at all ", -9),
    ("not very ", -2),
    ("not so ", -2),
    ("not ", -3),
    ("slightly ", 1),
    ("somewhat ", 2),
    ("moderately ", 3),
    ("fairly ", 3),
    ("", 4),
    ("very ", 5),
    ("strongly ", 5),
    ("extremely ", 6),
    ("completely ", 6),
];
/// Ways to give no answer. People type them into any box, so they are no sign of a choice.
const NON_ANSWERS: &str = "none|nothing|no|nope|nil|n/a|na|-|--||not applicable|no comment|\
    not sure|don't know|i don't know|prefer not to say|other";

/// Whether it is made only of such answers, as "Yes, often" is.
pub fn is_stock(label: &str) -> bool {
    const LONGEST: usize = 50;
    let is_known = |word: &str| is_non_answer(word) || scales().any(|it| it.place(word).is_some());
    label.len() <= LONGEST && label.split(", ").all(|word| is_known(&fold_question(word)))
}

/// Whether `word`, which is folded, is one of the [`NON_ANSWERS`].
pub fn is_non_answer(word: &str) -> bool {
    NON_ANSWERS.split('|').any(|it| it == word)
}

/// Each label's place on the scale that has the most of them. `words` are folded.
pub fn places(words: &[String]) -> Vec<Option<i32>> {
    const MOST_STEPS: usize = 12;
    let on = |scale: Scale| Vec::from_iter(words.iter().map(|word| scale.place(word)));
    // Any word makes a scale with the degrees: "Not at all concerned", "Very concerned".
    let own = words.iter().take(MOST_STEPS).map(|word| Scale::Degrees(without_degree(word)));
    let own = own.map(on).filter(|places| places.iter().flatten().count() > 1);
    own.chain(scales().map(on))
        .max_by_key(|places| places.iter().flatten().count())
        .unwrap_or_default()
}

/// Whether it only says where on a scale an answer is, as "somewhat" and "disagree" do.
pub fn is_scale_word(word: &str) -> bool {
    POLES.iter().any(|&(low, high)| word == low || word == high)
        || DEGREES.iter().any(|(degree, _)| degree.split_whitespace().any(|it| it == word))
}

/// The "likely" of "not very likely".
fn without_degree(word: &str) -> &str {
    let rests = DEGREES.iter().filter_map(|(degree, _)| word.strip_prefix(degree));
    rests.min_by_key(|rest| rest.len()).unwrap_or(word)
}

enum Scale<'w> {
    Sequence(&'static str),
    Degrees(&'w str),
    Poles(&'static str, &'static str),
}

fn scales() -> impl Iterator<Item = Scale<'static>> {
    let poles = POLES.into_iter().map(|(low, high)| Scale::Poles(low, high));
    poles.chain(SEQUENCES.into_iter().map(Scale::Sequence))
}

impl Scale<'_> {
    fn place(&self, word: &str) -> Option<i32> {
        let degree = |pole| {
            let degree = word.strip_suffix(pole)?;
            DEGREES.iter().find(|(name, _)| *name == degree).map(|(_, far)| *far)
        };
        match *self {
            Self::Degrees(pole) => degree(pole).or((word == "neutral").then_some(0)),
            Self::Sequence(steps) => {
                (0..).zip(steps.split('|')).find(|(_, step)| *step == word).map(|(place, _)| place)
            }
            Self::Poles(low, high) => {
                let ends = word.strip_prefix("neither ").and_then(|it| it.split_once(" nor "));
                let is_middle =
                    word == "neutral" || ends == Some((low, high)) || ends == Some((high, low));
                degree(high).or(degree(low).map(|far| -far)).or(is_middle.then_some(0))
            }
        }
    }
}
