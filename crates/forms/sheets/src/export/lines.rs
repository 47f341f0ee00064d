//! Exporting as JSON Lines. Text is exactly as it was stored, and an unanswered field is absent.

use std::io::{self, BufWriter, Write};

use formgate_model::scoring::Score;
use formgate_model::{Answer, Number, Response};
use serde_json::{Map, Value, json};

use super::Feed;
use super::table::{Cell, Table};
use crate::Values;
use crate::layout::Part;

pub fn write(table: &Table<'_>, feed: Feed<'_>, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(64 * 1024, out);
    feed(&mut |response| {
        serde_json::to_writer(&mut out, &line(table, &response))?;
        out.write_all(b"\n")
    })?;
    out.flush()
}

fn line(table: &Table<'_>, response: &Response) -> Value {
    let mut line = json!({
        "id": response.number.to_string(),
        "submittedAt": value(Cell::Instant(response.at)),
        "revision": response.revision,
        "answers": answers(table, response),
    });
    if let Some(assessed) = table.assess(response) {
        let score = |it: &Score<'_>| json!({ "id": it.scale.id, "score": it.value, "band": it.band.map(|band| &band.label) });
        line["scales"] = assessed.scores.iter().map(score).collect();
        line["quiz"] =
            assessed.quiz().map(|(won, most)| json!({ "score": won, "outOf": most })).into();
        line["flags"] = assessed.flags.iter().map(|rule| rule.id.as_str()).collect();
    }
    if let Some(ending) =
        table.source.versions.at(response.revision).asked(&response.answers).ending()
    {
        line["ending"] = ending.id.as_str().into();
    }
    if let Some(tags) = table.source.tags.get(&response.number) {
        line["tags"] = tags.as_slice().into();
    }
    if table.values != Values::Labels {
        line["values"] = table.values.name().into();
    }
    line
}

fn answers(table: &Table<'_>, response: &Response) -> Map<String, Value> {
    let mut answers = Map::new();
    let shown = table.source.versions.at(response.revision);
    let asked = shown.asked(&response.answers);
    for &column in &table.columns {
        let Some((field, part)) = column.part(shown) else { continue };
        let label = || column.label().unwrap_or_default();
        let answer = response.answers.get(&field.key);
        match (part, table.answer(field, part, &asked)) {
            (Part::Tick(id), _)
                if answer.map(Answer::chosen).is_some_and(|it| it.contains(&id)) =>
            {
                let ticks = answers.entry(field.heading()).or_insert(json!([]));
                if let Value::Array(ticks) = ticks {
                    ticks.push(label().into());
                }
            }
            (Part::Tick(_), _) | (_, None) => {}
            (Part::Row(_) | Part::Place(_), Some(cell)) => {
                answers.entry(field.heading()).or_insert(json!({}))[label()] = value(cell);
            }
            (Part::Whole | Part::Typed, Some(cell)) => {
                answers.insert(column.heading(), value(cell));
            }
        }
    }
    answers
}

fn value(cell: Cell<'_>) -> Value {
    match cell {
        Cell::Empty => Value::Null,
        Cell::Text(text) => text.into(),
        Cell::Number(number) => json!(Number::try_from(number).ok()),
        Cell::Date(text) | Cell::Time(text) => text.into(),
        Cell::Instant(at) => format!("{at:.3}").into(),
    }
}
