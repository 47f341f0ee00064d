//! Keeping what people answered out of the audit log, where a flag's value may repeat it.

use formgate_gate::line::{MASK, Token, mask, quote, tokens};

/// A flag whose value may hold an answer, as the text of a search does. It goes by its name alone,
/// so it is masked in a command that is refused or unknown too.
pub struct PrivateFlag {
    pub name: &'static str,
    /// What is recorded in place of a value.
    pub mask: fn(&str) -> String,
}

impl PrivateFlag {
    /// One whose value is left out whole.
    pub const fn named(name: &'static str) -> Self {
        Self { name, mask: |_| MASK.to_owned() }
    }
}

/// A command string, with the values of these flags masked.
pub fn mask_private(line: &str, flags: &[PrivateFlag]) -> String {
    let find = |name: &str| flags.iter().find(|flag| flag.name.eq_ignore_ascii_case(name));
    let masked_whole = mask(line, |name| find(name).is_some());
    let has_any = masked_whole != line;
    let Some(tokens) = tokens(line).collect::<Result<Vec<_>, _>>().ok().filter(|_| has_any) else {
        return masked_whole.into_owned();
    };
    let written = |text: &str| if text == MASK { MASK.into() } else { quote(text).into_owned() };
    let mut words = Vec::new();
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        match token {
            Token::Value(text) => words.push(written(&text)),
            Token::Flag { name, value } => {
                words.push(format!("--{name}"));
                let mut values = Vec::from_iter(value);
                let Some(flag) = find(name) else {
                    words.extend(values.iter().map(|text| written(text)));
                    continue;
                };
                // Someone who forgets the quotes gives several words.
                while let Some(Token::Value(text)) =
                    tokens.next_if(|next| matches!(next, Token::Value(_)))
                {
                    values.push(text);
                }
                words.push(written(&(flag.mask)(&values.join(" "))));
            }
        }
    }
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const FLAGS: &[PrivateFlag] = &[
        PrivateFlag::named("search"),
        PrivateFlag { name: "where", mask: |text| format!("{} bytes", text.len()) },
    ];

    #[test]
    fn a_private_value_is_masked_however_it_is_written() {
        for (line, masked) in [
            ("a list --app 'x'", "a list --app 'x'"),
            ("a list --search Ada --app x", "a list --search *** --app x"),
            ("a list --Search=Ada Byron --app x", "a list --Search *** --app x"),
            ("a list --where \"n = Ada\" --pass ***", "a list --where \"7 bytes\" --pass ***"),
            ("a list --where \"n = Ada", "a list --where ***"),
        ] {
            assert_eq!(
                mask_private(&line.replace("***", MASK), FLAGS),
                masked.replace("***", MASK)
            );
        }
    }
}
