//! A condition's text without its values, for a record that must hold no answer.

use super::Condition;
use super::lex::{Token, tokens};

impl Condition {
    /// `email = … and age > …`. It needs no form, so it works on a text that will be refused. Whatever
    /// is not plainly a name or an operator is taken for a value.
    pub fn outline(text: &str, mask: &str) -> String {
        let Ok(tokens) = tokens(text) else { return mask.to_owned() };
        let mut words = Vec::new();
        let mut rest = tokens.as_slice();
        let mut starts_a_comparison = true;
        while let [first, after @ ..] = rest {
            rest = after;
            if let Some(joint) = ["and", "or"].into_iter().find(|word| first.is(word)) {
                words.push(joint);
                starts_a_comparison = true;
                continue;
            }
            match (first, operator(after).filter(|_| starts_a_comparison)) {
                (Token::Open, _) => words.push("("),
                (Token::Close, _) => words.push(")"),
                (Token::Word(name), Some((operator, after))) => {
                    words.extend([name, operator]);
                    rest = after;
                }
                _ if words.last() == Some(&mask) => {}
                _ => words.push(mask),
            }
            starts_a_comparison &= *first == Token::Open;
        }
        words.join(" ")
    }
}

/// The operator that the tokens start with, and those after it.
fn operator<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'static str, &'t [Token<'a>])> {
    match tokens {
        [Token::Sign(relation), rest @ ..] => Some((relation.sign(), rest)),
        [word, rest @ ..] if word.is("includes") => Some(("includes", rest)),
        [word, rest @ ..] if word.is("answered") => Some(("answered", rest)),
        [not, word, rest @ ..] if not.is("not") && word.is("answered") => {
            Some(("not answered", rest))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_keeps_names_and_operators_and_no_value() {
        for (text, outline) in [
            ("name = Ada Byron and age>36", "name = * and age > *"),
            (
                "(why includes 'a = b' or why not answered)",
                "( why includes * or why not answered )",
            ),
            ("dish = fish and chips", "dish = * and *"),
            ("name = Ada (Byron = 1)", "name = * ( * )"),
            ("Ada Byron", "*"),
            ("name = 'Ada", "*"),
        ] {
            assert_eq!(Condition::outline(text, "*"), outline);
        }
    }
}
