//! A call as the audit log shows it.

use formgate_base::flag_name;
use formgate_gate::line::{MASK, quote};

use super::{Args, as_text};

/// Writes a typed call as a command line, without its secrets. The line is never parsed again.
pub fn canonical(command: &str, args: &Args) -> String {
    let mut line = command.to_owned();
    for (key, value) in args.iter().filter(|(_, value)| !value.is_null()) {
        let text = as_text(value).unwrap_or_else(|| value.to_string());
        let text = if is_secret(key) { MASK.into() } else { quote(&text) };
        line.extend([" --", &quote(&flag_name(key)), " ", &text]);
    }
    line
}

/// Whether a flag's value must stay out of records. Misspellings of `password` count.
pub fn is_secret(flag: &str) -> bool {
    let flag = flag.to_ascii_lowercase();
    ["pass", "pasw", "pwd", "secret"].iter().any(|part| flag.contains(part))
}
