//! What a condition or a scale can refer to: a field, or one row of a matrix.

use formgate_base::{Text, command, text};
use serde::{Deserialize, Serialize};

use crate::{
    Answer, Answers, App, Error, Field, FieldKey, OptionId, Result, Shape, counted, quoted,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Item {
    pub field: FieldKey,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub row: Option<OptionId>,
}

impl App {
    /// Finds the live items that a name stands for: a field's id or key, or `grid.2` for the second
    /// row of a matrix. A matrix's own name stands for all its rows.
    pub fn items(&self, name: &str) -> Result<Vec<Item>> {
        let (id, row) = match name.split_once('.') {
            Some((id, row)) => (id, Some(row)),
            None => (name, None),
        };
        let by_key = || self.field(id.parse().ok()?).ok().filter(|field| field.is_live());
        let Some(field) = self.find(id).or_else(by_key) else {
            return Err(Error::invalid(format!("there is no field {}", quoted(id)))
                .hint(text![command("field query"), " lists them"]));
        };
        let items = field.items();
        if let Some(row) = row {
            // Not `live_rows`: before an edit is validated, a field of any type may have rows.
            let count = items.iter().filter(|item| item.row.is_some()).count();
            let Some(position) = row.parse().ok().filter(|at| (1..=count).contains(at)) else {
                return Err(Error::invalid(format!(
                    "there is no {}: {id} has {}, counted from 1",
                    quoted(name),
                    counted(count, "row")
                )));
            };
            return Ok(vec![items[position - 1]]);
        }
        if items.is_empty() {
            return Err(Error::invalid(format!("{id} takes no answer")));
        }
        Ok(items)
    }

    /// Like [`Self::items`], for a name that must stand for exactly one item.
    pub fn item(&self, name: &str) -> Result<Item> {
        match self.items(name)?[..] {
            [item] => Ok(item),
            _ => Err(Error::invalid(format!("{name} is a matrix"))
                .hint(format!("name a row, such as {name}.1"))),
        }
    }
}

impl Field {
    pub fn has_scores(&self) -> bool {
        self.options().iter().any(|option| option.is_live() && option.score.is_some())
    }

    /// The field itself, or a matrix's live rows, or nothing if it asks nothing.
    pub fn items(&self) -> Vec<Item> {
        let item = |row| Item { field: self.key, row };
        match self.kind.shape() {
            Shape::Nothing => Vec::new(),
            Shape::Grid => self.live_rows().iter().map(|row| item(Some(row.id))).collect(),
            Shape::Text
            | Shape::Number
            | Shape::Date
            | Shape::Time
            | Shape::OneOption
            | Shape::ManyOptions
            | Shape::Ranking
            | Shape::Files => vec![item(None)],
        }
    }
}

impl Item {
    /// The name that a caller would give the item today: `age`, or `grid.2`.
    pub fn name(self, app: &App) -> String {
        let Ok(field) = app.field(self.field) else { return self.field.to_string() };
        let Some(row) = self.row else { return field.id.to_string() };
        let place = field.live_rows().iter().position(|it| it.id == row);
        format!("{}.{}", field.id, place.map_or(row.to_string(), |at| (at + 1).to_string()))
    }

    /// The question, or the row's label.
    pub fn title(self, app: &App) -> &str {
        let field = app.field(self.field).ok();
        let row = field.zip(self.row).and_then(|(field, row)| field.option(row));
        row.map(|it| &it.label).or(field.map(|it| &it.title)).map_or("", String::as_str)
    }

    /// How an error refers to the item: `field age`, or `the row "Pay" of field grid`.
    pub(crate) fn describe(self, app: &App) -> Text {
        let field = app.field(self.field).map_or(self.field.to_string().into(), Field::described);
        match self.row {
            Some(_) => text!["the row ", quoted(self.title(app)), " of ", field],
            None => field,
        }
    }

    pub fn is_live(self, app: &App) -> bool {
        app.field(self.field).is_ok_and(|field| {
            field.is_live()
                && self.row.is_none_or(|row| field.option(row).is_some_and(|it| it.is_live()))
        })
    }

    pub(crate) fn is_answered(self, answers: &Answers) -> bool {
        match self.row {
            Some(_) => !self.chosen(answers).is_empty(),
            None => answers.contains_key(&self.field),
        }
    }

    /// The options that were chosen for the field, or for the row. Of a ranking, that is the first.
    pub fn chosen(self, answers: &Answers) -> &[OptionId] {
        match answers.get(&self.field) {
            Some(Answer::Grid(cells)) => {
                let cell = self.row.and_then(|row| cells.get(&row));
                cell.map_or(&[], std::slice::from_ref)
            }
            Some(Answer::Options(chosen) | Answer::WithOther { chosen, .. }) => chosen,
            Some(Answer::Ranking(ranked)) => ranked.get(..1).unwrap_or_default(),
            Some(Answer::Text(_) | Answer::Number(_) | Answer::Files(_)) | None => &[],
        }
    }

    /// The number that was typed, or the sum of the chosen options' scores. `None` if the item is
    /// unanswered, or no chosen option has a score.
    pub fn value(self, app: &App, answers: &Answers) -> Option<f64> {
        match answers.get(&self.field)? {
            Answer::Number(number) => Some(number.get()),
            Answer::Text(_) | Answer::Ranking(_) | Answer::Files(_) => None,
            Answer::Options(_) | Answer::WithOther { .. } | Answer::Grid(_) => {
                let field = app.field(self.field).ok()?;
                let scores = self.chosen(answers).iter().filter_map(|&id| field.option(id)?.score);
                scores.map(|score| score.get()).reduce(|sum, score| sum + score)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Party;
    use crate::testing::{app_with, labels};

    #[test]
    fn a_row_of_a_field_that_is_not_a_matrix_is_refused() {
        let mut app = app_with(1);
        let key = app.fields()[0].key;
        app.field_mut(key).unwrap().set_rows(&labels(&["A", "B"]), Party::Token).unwrap();
        let error = app.items("q0.2").unwrap_err();
        assert_eq!(error.to_string(), "there is no \"q0.2\": q0 has 0 rows, counted from 1");
    }
}
