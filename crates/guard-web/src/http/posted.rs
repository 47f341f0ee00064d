//! What a browser sent, in the body of a post or in a link's query.

/// Pairs, in the order of their names. Those with one name stay in the order that they came in.
#[derive(Default)]
pub struct Posted {
    names: Vec<String>,
    values: Vec<String>,
}

impl Posted {
    pub fn parse(bytes: &[u8]) -> Self {
        // Browsers send each line break as two characters, where the person typed one.
        form_urlencoded::parse(bytes)
            .map(|(name, value)| (name.into_owned(), value.replace("\r\n", "\n")))
            .collect()
    }

    pub fn all(&self, name: &str) -> &[String] {
        let first = self.names.partition_point(|it| it.as_str() < name);
        let count = self.names[first..].partition_point(|it| it == name);
        &self.values[first..first + count]
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).first().map(String::as_str)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        std::iter::zip(&self.names, &self.values).map(|(name, value)| (&**name, &**value))
    }
}

impl FromIterator<(String, String)> for Posted {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        let mut pairs = Vec::from_iter(pairs);
        pairs.sort_by(|(one, _), (other, _)| one.cmp(other));
        let (names, values) = pairs.into_iter().unzip();
        Self { names, values }
    }
}
