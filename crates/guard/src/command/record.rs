//! A call as the audit log shows it.

use formgate_base::flag_name;
use formgate_gate::line::{MASK, Token, mask, quote, tokens};
use serde_json::Value;

use super::{Args, as_text};

/// Writes a typed call as a command line, without its secrets. The line is never parsed again.
pub fn canonical(command: &str, args: &Args) -> String {
    let mut line = command.to_owned();
    for (key, value) in args.iter().filter(|(_, value)| !value.is_null()) {
        let masked = masked_members(value);
        let value = masked.as_ref().unwrap_or(value);
        let text = as_text(value).unwrap_or_else(|| value.to_string());
        let text = if is_secret(key) { MASK.into() } else { quote(&text) };
        line.extend([" --", &quote(&flag_name(key)), " ", &text]);
    }
    line
}

/// A command string without its secrets: those in flags, and those inside JSON that a flag holds.
pub fn mask_line(line: &str) -> String {
    let line = mask(line, is_secret);
    let Ok(tokens) = tokens(&line).collect::<Result<Vec<_>, _>>() else {
        return cut_at_secret(&line).unwrap_or_else(|| line.to_string());
    };
    let mut has_secret = false;
    let mut value = |text: &str| {
        let masked = masked_text(text);
        has_secret |= masked.is_some();
        quote(masked.as_deref().unwrap_or(text)).into_owned()
    };
    let words = Vec::from_iter(tokens.iter().map(|token| match token {
        Token::Flag { name, value: None } => format!("--{name}"),
        Token::Flag { name, value: Some(text) } => format!("--{name}={}", value(text)),
        Token::Value(text) => value(text),
    }));
    if has_secret { words.join(" ") } else { line.into_owned() }
}

/// A copy with each secret member masked, however deep. `None` if it has none.
fn masked_members(value: &Value) -> Option<Value> {
    let mut copy = None;
    match value {
        Value::String(text) => return masked_text(text).map(Value::from),
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                if let Some(masked) = masked_members(item) {
                    copy.get_or_insert_with(|| value.clone())[index] = masked;
                }
            }
        }
        Value::Object(members) => {
            for (key, member) in members {
                let masked =
                    if is_secret(key) { Some(MASK.into()) } else { masked_members(member) };
                if let Some(masked) = masked {
                    copy.get_or_insert_with(|| value.clone())[key] = masked;
                }
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
    copy
}

/// The same, for text that holds a JSON object, or was meant to.
fn masked_text(text: &str) -> Option<String> {
    if !text.trim_start().starts_with('{') {
        return None;
    }
    match serde_json::from_str(text) {
        Ok(object) => masked_members(&object).map(|masked| masked.to_string()),
        Err(_) => cut_at_secret(text),
    }
}

/// In broken JSON it is unclear where a value ends, so all that follows a secret's name is masked.
fn cut_at_secret(text: &str) -> Option<String> {
    let mut end = text.find('{')?;
    for part in text[end..].split_inclusive(':') {
        end += part.len();
        let name = part.rsplit(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
        if part.ends_with(':') && name.is_some_and(is_secret) {
            return Some(format!("{} {MASK}", &text[..end]));
        }
    }
    None
}

/// Whether a flag's value must stay out of records. Misspellings of `password` count.
pub fn is_secret(flag: &str) -> bool {
    let flag = flag.to_ascii_lowercase();
    ["pass", "pasw", "pwd", "secret"].iter().any(|part| flag.contains(part))
        || holds_addresses(&flag)
}

/// Whether a flag takes a list of people.
pub fn holds_addresses(flag: &str) -> bool {
    ["emails", "notify"].contains(&flag)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_secret_inside_json_is_masked_however_the_json_is_sent() {
        let document = json!({ "share": { "password": "hunter2" }, "name": "Kept" });
        let nested_text = json!({ "share": r#"{"password": "hunter2"}"#, "name": "Kept" });
        let typed = |from: Value| canonical("x", &Args::from_iter([("from".into(), from)]));
        for recorded in [
            typed(document.clone()),
            typed(json!([document])),
            typed(document.to_string().into()),
            typed(nested_text),
            mask_line(&format!("x --from {}", quote(&document.to_string()))),
            mask_line(&format!("x --from={}", quote(&document.to_string()))),
            mask_line(r#"x --name Kept --from {"share": {"password": "hunter2"}}"#),
            mask_line(r#"x --from "{'password': 'hunter2'" --name Kept"#),
        ] {
            assert!(!recorded.contains("hunter2") && recorded.contains("Kept"), "{recorded}");
        }
    }

    #[test]
    fn a_line_with_no_secret_is_recorded_as_it_was_sent() {
        let line = r#"x  --title "{name}, your passport" --from "{\"name\":  \"Pass\"}""#;
        assert_eq!(mask_line(line), line);
    }
}
