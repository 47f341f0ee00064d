//! Parsing a condition against the form that it is about. `and` binds tighter than `or`.

use std::iter::Peekable;

use formgate_base::{either, text};

use super::lex::{Token, tokens};
use super::{Condition, Operand, Relation, Test};
use crate::{App, Error, Field, Item, Kind, Message, Result, Shape, quoted};

/// The most bytes, in all, that answers are compared with.
const MAX_TEXT: usize = 2_000;
/// How deep brackets may be nested.
const MAX_DEPTH: usize = 8;

struct Parser<'a> {
    app: &'a App,
    tokens: Peekable<std::vec::IntoIter<Token<'a>>>,
    /// How many brackets are open.
    depth: usize,
}

impl Condition {
    /// An error starts by quoting `text`.
    pub fn parse(text: &str, app: &App) -> Result<Self> {
        parse_whole(text, app).map_err(|error| error.within(quoted(text)))
    }

    /// The bytes of text that the condition compares answers with.
    fn text_length(&self) -> usize {
        let length = |(_, test): (_, &Test)| match test {
            Test::Text(_, text) | Test::Contains(text) => text.len(),
            Test::Answered(_) | Test::Chose(..) | Test::Number(..) => 0,
        };
        self.tests().into_iter().map(length).sum()
    }
}

fn parse_whole(text: &str, app: &App) -> Result<Condition> {
    let mut parser = Parser { app, tokens: tokens(text)?.into_iter().peekable(), depth: 0 };
    let condition = parser.or_list()?;
    if condition.text_length() > MAX_TEXT {
        return Err(Error::invalid(format!(
            "a condition compares with at most {MAX_TEXT} bytes of text"
        )));
    }
    if parser.tokens.next().is_some() {
        return Err(Error::invalid(
            "join comparisons with `and` or `or`, and put a value with signs in quotes",
        ));
    }
    Ok(condition)
}

impl Parser<'_> {
    fn or_list(&mut self) -> Result<Condition> {
        self.list("or", Condition::Any, Self::and_list)
    }

    fn and_list(&mut self) -> Result<Condition> {
        self.list("and", Condition::All, Self::operand)
    }

    /// Parses parts with `keyword` between them. A single part is returned as it is.
    fn list(
        &mut self,
        keyword: &str,
        join: fn(Vec<Condition>) -> Condition,
        parse_part: fn(&mut Self) -> Result<Condition>,
    ) -> Result<Condition> {
        let mut parts = vec![parse_part(self)?];
        while self.skip_keyword(keyword) {
            parts.push(parse_part(self)?);
        }
        if parts.len() == 1 { Ok(parts.remove(0)) } else { Ok(join(parts)) }
    }

    /// Consumes the next token if it is `keyword`, and returns whether it was.
    fn skip_keyword(&mut self, keyword: &str) -> bool {
        self.tokens.next_if(|token| token.is(keyword)).is_some()
    }

    /// Parses one comparison, or a condition in brackets.
    fn operand(&mut self) -> Result<Condition> {
        match self.tokens.next() {
            Some(word) if word.is("not") && self.app.find("not").is_none() => Err(Error::invalid(
                "`not` goes within a comparison: car != Yes, or car not answered",
            )),
            Some(Token::Word(name)) => self.comparison(name),
            Some(Token::Open) if self.depth == MAX_DEPTH => {
                Err(Error::invalid(format!("brackets are nested at most {MAX_DEPTH} deep")))
            }
            Some(Token::Open) => {
                self.depth += 1;
                let inner = self.or_list()?;
                self.depth -= 1;
                if self.tokens.next_if_eq(&Token::Close).is_none() {
                    return Err(Error::invalid("a bracket is never closed"));
                }
                Ok(inner)
            }
            Some(Token::Quoted(_) | Token::Sign(_) | Token::Close) | None => {
                Err(Error::invalid("a comparison starts with a field's id, as in: car = Yes"))
            }
        }
    }

    /// Parses the operator and the value that follow an item's `name`.
    fn comparison(&mut self, name: &str) -> Result<Condition> {
        self.skip_keyword("is");
        let negated = self.skip_keyword("not");
        let relation = match self.tokens.next() {
            Some(Token::Sign(relation)) if !negated => Some(relation),
            Some(word) if word.is("includes") && !negated => None,
            Some(word) if word.is("answered") => {
                let Operand::Item(item) = self.app.operand(name)? else {
                    return Err(Error::invalid(format!(
                        "{name} is a scale: compare it with a number"
                    )));
                };
                return Ok(Condition::Test(item, Test::Answered(!negated)));
            }
            _ => {
                let problem = format!(
                    "after {} comes =, !=, <, >, <=, >=, includes, answered or not answered",
                    quoted(name)
                );
                return Err(
                    Error::invalid(problem).hint("A value that holds `and` or `or` goes in quotes")
                );
            }
        };
        let left = self.app.operand(name)?;
        let is_quoted = matches!(self.tokens.peek(), Some(Token::Quoted(_)));
        let Some(value) = self.value() else {
            let problem = format!(
                "{name} needs a value to compare with, after one of =, !=, <, <=, > and >="
            );
            return Err(Error::invalid(problem).hint("A value that holds a sign goes in quotes"));
        };
        let in_braces = value.strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}"));
        if let Some(other) = in_braces.filter(|_| !is_quoted) {
            return self.compare(left, relation, self.app.operand(other.trim())?);
        }
        let with_a_value = match left {
            Operand::Item(item) => self.test(item, relation, &value),
            Operand::Scale(_) | Operand::Number(_) => match value.parse() {
                Ok(number) => self.compare(left, relation, Operand::Number(number)),
                Err(_) => Err(Error::invalid(format!(
                    "{name} is a scale, so {} must be a number, a field or another scale",
                    quoted(&value)
                ))),
            },
        };
        // A name needs no braces where it could not be a value.
        with_a_value.or_else(|error| match self.app.operand(&value) {
            Ok(right) if !is_quoted => self.compare(left, relation, right),
            Ok(_) | Err(_) => Err(error),
        })
    }

    fn test(&self, item: Item, relation: Option<Relation>, value: &str) -> Result<Condition> {
        Ok(Condition::Test(item, test_for(self.app.field(item.field)?, relation, value)?))
    }

    /// `relation` is `None` for `includes`.
    fn compare(
        &self,
        left: Operand,
        relation: Option<Relation>,
        right: Operand,
    ) -> Result<Condition> {
        match relation.filter(|it| left.compares_with(*it, right, self.app)) {
            Some(relation) => Ok(Condition::Compare(left, relation, right)),
            None => {
                let [left, right] = [left, right].map(|it| it.name(self.app));
                Err(Error::invalid(format!("{left} cannot be compared with {right} in that way")).hint(
                    "Compare two numbers or scores, two dates or two times; or two texts with = or !=",
                ))
            }
        }
    }

    /// Parses quoted text, or every word up to the next `and` or `or`.
    fn value(&mut self) -> Option<String> {
        let is_quoted = |token: &Token<'_>| matches!(token, Token::Quoted(_));
        if let Some(Token::Quoted(text)) = self.tokens.next_if(is_quoted) {
            return Some(text);
        }
        let mut words = Vec::new();
        let is_plain_word = |token: &Token<'_>| {
            matches!(token, Token::Word(_)) && !token.is("and") && !token.is("or")
        };
        while let Some(Token::Word(word)) = self.tokens.next_if(is_plain_word) {
            words.push(word);
        }
        (!words.is_empty()).then(|| words.join(" "))
    }
}

/// The test that compares `field` with `value`. `relation` is `None` for `includes`.
pub(super) fn test_for(field: &Field, relation: Option<Relation>, value: &str) -> Result<Test> {
    let Field { id, kind, .. } = field;
    let bad_value =
        |problem: String| Error::invalid(text![either(format!("for {id}: "), ""), problem]);
    let no_includes = || Error::invalid(format!("{id} is a {kind}, which takes no `includes`"));
    match kind.shape() {
        Shape::Text => match relation {
            None => Ok(Test::Contains(value.to_owned())),
            Some(relation) if relation.is_ordering() => {
                Err(Error::invalid(format!("{id} is text, which takes =, != or includes")))
            }
            Some(relation) => Ok(Test::Text(relation, value.to_owned())),
        },
        Shape::Number => {
            let relation = relation.ok_or_else(no_includes)?;
            let number = value.parse().map_err(|why: Message| bad_value(why.to_string()))?;
            Ok(Test::Number(relation, number))
        }
        Shape::Date | Shape::Time => {
            let relation = relation.ok_or_else(no_includes)?;
            // A bound displays as an answer is stored, so the two can be compared as text.
            let stored = match kind.bounds() {
                Some(bounds) => bounds.parse(value).map_err(bad_value)?.to_string(),
                None => String::new(),
            };
            Ok(Test::Text(relation, stored))
        }
        Shape::OneOption | Shape::ManyOptions | Shape::Grid => option_test(field, relation, value),
        Shape::Ranking => option_test(field, Some(relation.ok_or_else(no_includes)?), value),
        Shape::Files => Err(Error::invalid(format!("{id} is a file, which takes only `answered`"))),
        Shape::Nothing => Err(Error::invalid(format!("{id} takes no answer"))),
    }
}

/// The test on a field with options. `value` is an option's label, or else a score.
fn option_test(field: &Field, relation: Option<Relation>, value: &str) -> Result<Test> {
    let id = &field.id;
    let is_ordering = relation.is_some_and(Relation::is_ordering);
    if is_ordering && !field.has_scores() {
        return Err(Error::invalid(format!("the options of {id} have no scores to compare"))
            .hint("use = or !="));
    }
    let label = if field.kind == Kind::Consent && value == "true" { "Yes" } else { value };
    if !is_ordering && let Some(option) = field.find_option(label) {
        return Ok(Test::Chose(option.id, relation != Some(Relation::Not)));
    }
    if field.has_scores()
        && let Some(relation) = relation
        && let Ok(score) = value.parse()
    {
        return Ok(Test::Number(relation, score));
    }
    let value = quoted(value);
    if is_ordering {
        return Err(Error::invalid(format!(
            "{id} is compared by its scores, so {value} must be a number"
        )));
    }
    let labels = field.live_options().into_iter().take(10).map(|option| quoted(&option.label));
    let labels = Vec::from_iter(labels).join(", ");
    Err(Error::invalid(format!("{id} has no option {value}; it has {labels}"))
        .hint("A label that holds `and` or `or` goes in quotes"))
}
