//! One field's cells in a row, read into its answer.

use std::collections::{BTreeMap, BTreeSet};

use formgate_base::{flag, text};
use formgate_model::{Answer, Error, Field, Kind, Number, OptionId, Result, Shape};

use super::choices::Choices;
use super::dates::{Orders, Written};
use super::numbers::{self, Decimal, Points};
use super::words::tick;
use crate::Values;
use crate::layout::Part;

/// A column of a field, and how its cells are spelt.
pub struct Slot {
    /// The column's index in a row, from 0.
    pub place: usize,
    pub part: Part,
    pub orders: Orders,
    pub decimal: Option<Decimal>,
    pub points: Points,
    pub separator: Option<char>,
    /// Whether a box is ticked with a word such as Yes. Its label is then no tick, even if it is "No".
    pub says_yes: bool,
}

/// Reads one field's answer from each row.
pub struct Reader {
    /// The field without its `min` and `max`, since past answers need not meet today's bounds.
    pub field: Field,
    /// How many options and rows the field had before the import.
    pub known_options: usize,
    pub slots: Vec<Slot>,
    pub choices: Choices,
    pub values: Values,
    /// Whether the file is one of Formgate's exports, in which text is exactly as it was stored.
    pub is_own: bool,
}

/// What is wrong with one cell of a row.
pub struct CellError {
    /// The cell's column, from 0.
    pub place: usize,
    /// Its problem ends a sentence that starts with the cell's text: "is not a date".
    pub error: Box<Error>,
}

impl CellError {
    pub fn new(place: usize, error: Error) -> Self {
        Self { place, error: Box::new(error) }
    }
}

/// What a field's cells in one row have chosen so far.
#[derive(Default)]
struct Chosen {
    options: BTreeSet<OptionId>,
    rows: BTreeMap<OptionId, OptionId>,
    typed: Vec<String>,
}

impl Reader {
    /// The field's answer in a row of `cells`. `None` if it was not answered.
    pub fn read(&self, cells: &[String]) -> Result<Option<Answer>, CellError> {
        let mut chosen = Chosen::default();
        let mut last_place = 0;
        for slot in &self.slots {
            let Some(cell) = cells.get(slot.place).filter(|cell| !cell.trim().is_empty()) else {
                continue;
            };
            let in_this_cell = |error| CellError::new(slot.place, error);
            let answer = match self.field.kind.shape() {
                Shape::Text => self.read_text(cell),
                Shape::Number => {
                    numbers::read(cell.trim(), slot.decimal, slot.points).map(Answer::Number)
                }
                Shape::Date => read_date(cell.trim(), slot.orders),
                Shape::Time => self.read_time(cell.trim()),
                Shape::Ranking => return self.read_ranking(cells),
                Shape::Files | Shape::Nothing => self.read_as_respondents(cell.trim()),
                // These may have several columns, which make one answer after the loop.
                Shape::OneOption | Shape::ManyOptions | Shape::Grid => {
                    self.choose(slot, cell.trim(), &mut chosen).map_err(in_this_cell)?;
                    last_place = slot.place;
                    continue;
                }
            };
            return answer.map(Some).map_err(in_this_cell);
        }
        self.gather(chosen).map_err(|error| CellError::new(last_place, error))
    }

    fn read_text(&self, cell: &str) -> Result<Answer> {
        if self.is_own {
            Ok(Answer::Text(cell.to_owned()))
        } else if self.field.kind.is_free_text() {
            Ok(Answer::Text(cell.trim().replace("\r\n", "\n")))
        } else {
            self.read_as_respondents(cell.trim())
        }
    }

    /// A ranking is a list in one cell, or has a column for each option or for each place.
    fn read_ranking(&self, cells: &[String]) -> Result<Option<Answer>, CellError> {
        let mut by_place = BTreeMap::new();
        for slot in &self.slots {
            let in_this_cell = |error| CellError::new(slot.place, error);
            let cell = cells.get(slot.place).map_or("", |cell| cell.trim());
            for (place, option) in self.places(slot, cell, by_place.len()).map_err(in_this_cell)? {
                if by_place.values().any(|it| *it == option)
                    || by_place.insert(place, option).is_some()
                {
                    return Err(in_this_cell(Error::invalid(
                        "ranks an option twice, or gives two the same place",
                    )));
                }
            }
        }
        if let Some((place, _)) =
            std::iter::zip(1.., by_place.keys()).find(|(place, it)| place != *it)
        {
            let problem = format!("is part of a ranking in which no option has place {place}");
            return Err(CellError::new(self.slots[0].place, Error::invalid(problem)));
        }
        Ok((!by_place.is_empty()).then(|| Answer::Ranking(by_place.into_values().collect())))
    }

    /// Each place that one cell of a ranking fills, with its option. Earlier cells
    /// have filled `taken` places.
    fn places(&self, slot: &Slot, cell: &str, taken: usize) -> Result<Vec<(u16, OptionId)>> {
        match slot.part {
            _ if cell.is_empty() => Ok(Vec::new()),
            Part::Place(option) => {
                let place = cell.parse().ok().and_then(Number::as_integer);
                let place = place.and_then(|it| u16::try_from(it).ok()).filter(|place| *place > 0);
                Ok(vec![(
                    place.ok_or_else(|| Error::invalid("is not a place, such as 1"))?,
                    option,
                )])
            }
            Part::Whole | Part::Tick(_) | Part::Row(_) | Part::Typed => {
                let picked = self.choices.pick(cell, slot.separator)?;
                if picked.unknown.iter().any(|text| !text.is_empty()) {
                    return Err(self.no_option());
                }
                Ok(std::iter::zip(taken as u16 + 1.., picked.options).collect())
            }
        }
    }

    /// `9.30` is a time, but `9.5` is more likely a number of hours.
    fn read_time(&self, text: &str) -> Result<Answer> {
        let has_odd_minutes = text.split_once('.').is_some_and(|(_, minutes)| minutes.len() != 2);
        if has_odd_minutes && numbers::is_number(text) {
            return Err(Error::invalid("is a number, not a time of day"));
        }
        self.read_as_respondents(text)
    }

    /// Reads text as the form reads a respondent's.
    fn read_as_respondents(&self, text: &str) -> Result<Answer> {
        let Field { id, kind, .. } = &self.field;
        let answer = self.field.read_answer(&text.into()).ok().flatten();
        answer
            .ok_or_else(|| Error::invalid(format!("does not fit field {id}, whose type is {kind}")))
    }

    /// Adds what one cell chooses to `chosen`.
    fn choose(&self, slot: &Slot, cell: &str, chosen: &mut Chosen) -> Result<()> {
        match (slot.part, self.field.options()) {
            (Part::Tick(id) | Part::Place(id), _) => {
                let label =
                    self.field.option(id).filter(|_| !slot.says_yes).map_or("", |it| &it.label);
                if self.is_ticked(cell, label)? {
                    chosen.options.insert(id);
                }
            }
            (Part::Whole, [yes]) if self.field.kind == Kind::Consent => {
                if self.is_ticked(cell, &self.field.title)? {
                    chosen.options.insert(yes.id);
                }
            }
            (Part::Typed, _) => chosen.typed.push(cell.to_owned()),
            (Part::Row(row), _) => {
                let option = self.choices.find(cell)?.ok_or_else(|| self.no_option())?;
                chosen.rows.insert(row, option);
            }
            (Part::Whole, _) => {
                let picked = self.choices.pick(cell, slot.separator)?;
                chosen.options.extend(picked.options);
                for text in picked.unknown {
                    let (other, label) =
                        self.choices.other.as_ref().ok_or_else(|| self.no_option())?;
                    let after_label = text.strip_prefix(label).and_then(|it| it.strip_prefix(':'));
                    chosen.options.insert(*other);
                    chosen.typed.push(after_label.unwrap_or(text).trim().to_owned());
                }
            }
        }
        Ok(())
    }

    /// Whether a cell ticks the box with this label.
    fn is_ticked(&self, cell: &str, label: &str) -> Result<bool> {
        if let Some(is_ticked) = tick(cell, label) {
            return Ok(is_ticked);
        }
        // SurveyMonkey's numerical export ticks a box with its code.
        if self.values == Values::Codes
            && let Ok(code) = cell.parse::<u16>()
        {
            return Ok(code > 0);
        }
        Err(Error::invalid("is neither a tick nor blank")
            .hint(text!["use 1 or 0, or ", flag("values"), " codes"])
            .on("values"))
    }

    /// Makes one answer of what the field's cells chose.
    fn gather(&self, Chosen { mut options, rows, typed }: Chosen) -> Result<Option<Answer>> {
        let id = &self.field.id;
        let takes_several = self.field.kind.shape().takes_several_options();
        // Text beside "Other" also chooses that option, unless the file has said what was chosen.
        if !typed.is_empty()
            && (options.is_empty() || (takes_several && !self.is_own))
            && let Some((other, _)) = &self.choices.other
        {
            options.insert(*other);
        }
        let chosen = Vec::from_iter(options);
        let other = typed.join(", ");
        match chosen.len() {
            0 if !other.is_empty() => Err(Error::invalid(format!(
                "is typed beside “Other”, which field {id} does not have"
            ))),
            0 => Ok((!rows.is_empty()).then_some(Answer::Grid(rows))),
            2.. if !takes_several => {
                Err(Error::invalid(format!("is a second answer to field {id}, which takes one")))
            }
            _ if other.is_empty() => Ok(Some(Answer::Options(chosen))),
            _ => Ok(Some(Answer::WithOther { chosen, other })),
        }
    }

    /// The error for a cell that names none of the field's options.
    fn no_option(&self) -> Error {
        let (noun, hint) = match self.values {
            Values::Labels => (
                "options",
                text![
                    "Add it with ",
                    flag("create-fields"),
                    ", or say that the file holds codes with ",
                    flag("values")
                ],
            ),
            Values::Scores | Values::Codes => (
                self.values.name(),
                text!["With ", flag("create-fields"), " it becomes an option that has no score"],
            ),
        };
        Error::invalid(format!("is not among the {noun} of field {}", self.field.id))
            .hint(hint)
            .on("create-fields")
    }
}

fn read_date(text: &str, orders: Orders) -> Result<Answer> {
    let written = Written::parse_or_serial(text).ok_or_else(|| Error::invalid("is not a date"))?;
    if !written.is_only_a_day() {
        return Err(Error::invalid("has a time of day, which a date field would lose"));
    }
    Ok(Answer::Text(written.day(orders)?.to_string()))
}
