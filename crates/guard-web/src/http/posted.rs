//! What a browser sent, in the body of a post or in a link's query.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Default)]
pub struct Posted {
    /// Every name and value, end to end.
    text: String,
    /// In the order of their names. Those with one name stay in the order that they came in.
    pairs: Vec<(Range<usize>, Range<usize>)>,
}

impl Posted {
    pub fn parse(bytes: &[u8]) -> Self {
        // Browsers send each line break as two characters, where the person typed one.
        fn as_typed(value: Cow<'_, str>) -> Cow<'_, str> {
            if value.contains('\r') { value.replace("\r\n", "\n").into() } else { value }
        }
        form_urlencoded::parse(bytes).map(|(name, value)| (name, as_typed(value))).collect()
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        let first = self.pairs.partition_point(|pair| self.read(pair).0 < name);
        let from_first = self.pairs[first..].iter().map(|pair| self.read(pair));
        from_first.map_while(move |(its_name, value)| (its_name == name).then_some(value))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|pair| self.read(pair))
    }

    fn read(&self, (name, value): &(Range<usize>, Range<usize>)) -> (&str, &str) {
        (&self.text[name.clone()], &self.text[value.clone()])
    }
}

impl<T: AsRef<str>> FromIterator<(T, T)> for Posted {
    fn from_iter<I: IntoIterator<Item = (T, T)>>(pairs: I) -> Self {
        let mut text = String::new();
        let mut keep = |part: T| {
            let start = text.len();
            text += part.as_ref();
            start..text.len()
        };
        let mut pairs =
            Vec::from_iter(pairs.into_iter().map(|(name, value)| (keep(name), keep(value))));
        pairs.sort_by_key(|(name, _)| &text.as_bytes()[name.clone()]);
        Self { text, pairs }
    }
}
