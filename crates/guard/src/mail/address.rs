//! Email addresses, and the people who have them.

use std::fmt;
use std::str::FromStr;

use formgate_base::escape::is_unprintable;
use formgate_base::{Error, Result, private, quoted, text};
use formgate_db::{Cell, FromCell, ToCell};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::letter::one_line;

const MAX_BYTES: usize = 254;
const MAX_NAME: usize = 100;

/// One mailbox, as it was written. It is safe in a header and in an SMTP command.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Address(String);

/// An address, with a name or an empty one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recipient {
    pub name: String,
    pub address: Address,
}

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Equal for two spellings of one address.
    pub fn key(&self) -> String {
        let (user, domain) = self.parts();
        let domain = idna::domain_to_ascii(domain).unwrap_or_else(|_| domain.to_owned());
        format!("{}@{domain}", user.to_lowercase())
    }

    /// Equal for the addresses that most likely reach one person. Limits go by this, so it leaves out
    /// what some providers ignore: dots, and a `+tag`.
    pub(super) fn inbox(&self) -> String {
        let key = self.key();
        let (user, domain) = key.split_once('@').unwrap_or_default();
        format!("{}@{domain}", user.split('+').next().unwrap_or(user).replace('.', ""))
    }

    /// The parts before and after the `@`.
    pub(super) fn parts(&self) -> (&str, &str) {
        self.0.split_once('@').unwrap_or_default()
    }
}

impl FromStr for Address {
    type Err = Error;

    /// The standard allows more, such as quoted spaces and a route through another host. Those are no
    /// use to people, and could carry a message somewhere else than it seems to go.
    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        let is_plain = |c: char| !is_unprintable(c) && !c.is_whitespace() && !"\"[%!".contains(c);
        let has_real_domain = |address: lettre::Address| {
            let ending = address.domain().rsplit_once('.').map(|(_, ending)| ending);
            ending.is_some_and(|it| it.contains(char::is_alphabetic))
                || address.domain() == "localhost"
        };
        if text.len() > MAX_BYTES
            || !text.chars().all(is_plain)
            || !text.parse().is_ok_and(has_real_domain)
        {
            return Err(Error::invalid(text![private(quoted(text)), " is not an email address"]));
        }
        Ok(Self(text.to_owned()))
    }
}

impl Recipient {
    pub fn new(name: &str, address: Address) -> Result<Self> {
        let name = one_line(name);
        if name.chars().count() > MAX_NAME {
            return Err(Error::invalid(format!("A name takes at most {MAX_NAME} characters")));
        }
        Ok(Self { name, address })
    }
}

impl FromStr for Recipient {
    type Err = Error;

    /// Reads `ada@example.com`, or `Ada Lovelace <ada@example.com>`.
    fn from_str(text: &str) -> Result<Self> {
        let in_brackets = text.trim().strip_suffix('>').and_then(|it| it.rsplit_once('<'));
        let (name, address) = in_brackets.unwrap_or(("", text));
        let address = address.trim().trim_start_matches("mailto:").parse()?;
        Self::new(name.trim().trim_matches(['"', '\'']), address)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Recipient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name.as_str() {
            "" => self.address.fmt(f),
            name => write!(f, "{name} <{}>", self.address),
        }
    }
}

impl ToCell for Address {
    fn to_cell(&self) -> formgate_db::Result<Cell<'_>> {
        self.0.to_cell()
    }
}

impl FromCell for Address {
    fn from_cell(cell: Cell<'_>) -> formgate_db::Result<Self> {
        String::from_cell(cell).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse().unwrap()
    }

    #[test]
    fn an_address_in_any_script_is_taken_as_it_is() {
        for text in ["o'neil+x@example.co.uk", "用户@例子.广告", "zoë@bücher.example"] {
            assert_eq!(address(text).as_str(), text);
        }
    }

    #[test]
    fn what_could_reach_another_mailbox_or_header_is_refused_and_kept_from_the_audit_log() {
        for text in [
            "ada@example.com\r\nBcc: eve@example.com",
            "ada@example.com, eve@example.com",
            "\"a b\"@example.com",
            "eve%evil.example@example.com",
            "ada@[127.0.0.1]",
            "ada@127.0.0.1",
            "ada@example",
            "ada\u{202e}@example.com",
        ] {
            let error = text.parse::<Address>().unwrap_err();
            assert!(!error.for_audit().contains('@'), "{text}");
        }
    }

    #[test]
    fn spellings_of_one_address_share_a_key_and_tagged_ones_only_an_inbox() {
        assert_eq!(address("Zoe@Bücher.example").key(), address("zoe@xn--bcher-kva.example").key());
        let [plain, tagged] = ["ab@example.com", "A.b+7@example.com"].map(address);
        assert_ne!(plain.key(), tagged.key());
        assert_eq!(plain.inbox(), tagged.inbox());
    }
}
