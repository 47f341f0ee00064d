//! A summary with `--brief`. Each question or scale is named once, and its groups are the rows of a table.

use std::collections::HashMap;
use std::iter::once;

use formgate_guard::command::brief::{compact, without};
use formgate_guard::command::layout::TABLE;
use formgate_model::Kind;
use serde_json::{Value, json};

use super::SummaryView;
use super::counts::{Counts, Detail, FieldCounts, Figures, OptionCount, ScaleCounts};
use super::layout::{marked, option_label, with_wordings};

const OVERALL: &str = "overall";
const WITHHELD: &str = "withheld";
/// In brackets, since a group may be called "All".
const TOTAL: &str = "(all)";
const RANKING_NOTE: &str = "Rank 1 is best. meanRank is only of those who ranked the option, so \
    compare rankedBy too. A summary by this field counts first choices";

/// A scale, a question, a matrix's row, or the responses as a whole.
struct Part {
    /// The member of the result that lists it.
    list: &'static str,
    /// Finds the same part in each group.
    key: String,
    /// What is given only for all the responses together.
    about: Value,
    figures: Vec<(&'static str, Value)>,
    /// One for each option or band, under this name.
    tallies: (&'static str, Vec<Tally>),
    is_withheld: bool,
}

struct Tally {
    /// Labels can repeat, and ids do not.
    id: String,
    label: String,
    value: Value,
}

pub fn of(summary: &SummaryView) -> Value {
    let Some(whole) = summary.whole.shown() else { return json!({ WITHHELD: true }) };
    let by_key = |counts| parts(counts).map(|part| (part.key.clone(), part)).collect();
    let groups: Vec<(&str, HashMap<_, _>)> = (summary.groups.iter())
        .map(|group| (&*group.label, group.counts.shown().map(by_key).unwrap_or_default()))
        .collect();

    let mut short = json!({ "by": summary.by });
    for part in parts(whole) {
        let mut entry = part.about.clone();
        if part.is_withheld {
            entry[WITHHELD] = true.into();
        } else if groups.is_empty() {
            part.figures.iter().for_each(|(name, value)| entry[name] = value.clone());
            let (name, tallies) = &part.tallies;
            entry[name] = tallies.iter().map(|it| json!([it.label, it.value])).collect();
        } else {
            let rows = groups.iter().map(|(label, parts)| part.row(label, parts.get(&part.key)));
            entry[TABLE] =
                [part.header(), part.row(TOTAL, Some(&part))].into_iter().chain(rows).collect();
        }
        match (part.list, short[part.list].as_array_mut()) {
            (OVERALL, _) => short[OVERALL] = entry,
            (_, Some(list)) => list.push(entry),
            (name, None) => short[name] = json!([entry]),
        }
    }
    short["trend"] = json!(summary.trend);
    compact(&short)
}

impl Part {
    fn header(&self) -> Value {
        let figures = self.figures.iter().map(|(name, _)| *name);
        once("group").chain(figures).chain(self.tallies.1.iter().map(|it| &*it.label)).collect()
    }

    /// The cells that the same part of a group has under this part's header.
    fn row(&self, label: &str, of_group: Option<&Self>) -> Value {
        let Some(group) = of_group.filter(|it| !it.is_withheld) else {
            return json!([label, WITHHELD]);
        };
        let figures: HashMap<_, _> = group.figures.iter().cloned().collect();
        let tallies: HashMap<_, _> = group.tallies.1.iter().map(|it| (&it.id, &it.value)).collect();
        let figures = self.figures.iter().map(|(name, _)| json!(figures.get(name)));
        let tallies = self.tallies.1.iter().map(|it| json!(tallies.get(&it.id)));
        once(label.into()).chain(figures).chain(tallies).collect()
    }
}

fn parts(counts: &Counts) -> impl Iterator<Item = Part> {
    let quiz = counts.quiz.iter().map(|quiz| Part {
        list: "scales",
        key: "quiz".into(),
        about: with_detail(json!({ "id": quiz.id, "name": quiz.name }), &quiz.detail),
        figures: vec![("scored", quiz.scored.into()), ("mean", rounded(quiz.mean))],
        tallies: ("bands", Vec::new()),
        is_withheld: false,
    });
    let fields = counts.fields.iter().flat_map(field_parts);
    once(overall(counts)).chain(counts.scales.iter().map(scale_part)).chain(quiz).chain(fields)
}

fn overall(counts: &Counts) -> Part {
    let tally = |label: String, count: u64| Tally { id: label.clone(), label, value: count.into() };
    let rules = counts.rules.iter().map(|it| tally(format!("rule {}", it.id), it.count));
    let endings = (counts.endings.iter())
        .map(|it| tally(marked(&format!("ending {}", it.id), it.removed), it.count));
    Part {
        list: OVERALL,
        key: String::new(),
        about: json!({ "reworded": (counts.reworded > 0).then_some(counts.reworded) }),
        figures: vec![("responses", counts.responses.into()), ("flagged", counts.flagged.into())],
        tallies: ("counts", rules.chain(endings).collect()),
        is_withheld: false,
    }
}

fn scale_part(scale: &ScaleCounts) -> Part {
    let mut items = without(&scale.items, &["title"]);
    for item in items.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
        item.values_mut().filter(|it| it.is_f64()).for_each(|it| *it = rounded(it.as_f64()));
    }
    let about = json!({ "id": scale.id, "name": scale.name, "items": items });
    let mut figures = vec![
        ("scored", scale.scored.into()),
        ("mean", rounded(scale.mean)),
        ("sd", rounded(scale.sd)),
    ];
    figures.extend(scale.alpha.map(|alpha| ("alpha", rounded(Some(alpha)))));
    let bands = scale.bands.iter().map(|band| Tally {
        id: band.id.to_string(),
        label: band.label.clone(),
        value: band.count.into(),
    });
    Part {
        list: "scales",
        key: format!("scale {}", scale.id),
        about: with_detail(about, &scale.detail),
        figures,
        tallies: ("bands", bands.collect()),
        is_withheld: scale.withheld,
    }
}

/// The field, and then each of its rows.
fn field_parts(field: &FieldCounts) -> impl Iterator<Item = Part> {
    let about = json!({
        "id": marked(field.id.as_str(), field.removed),
        "title": field.title,
        "earlierWordings": Vec::from_iter(field.earlier_wordings()),
        "leftOutOfNps": (field.on_other_scales > 0).then_some(field.on_other_scales),
        "recent": field.recent,
        "comments": field.comments,
    });
    let mut own =
        question(field, field.key.to_string(), with_detail(about, &field.detail), &field.figures);
    own.figures.extend(field.nps.map(|nps| ("nps", rounded(nps))));
    own.figures.extend(field.right.map(|right| ("right", right.into())));
    // Figures over all the rows would be taken for a scale's, which may reverse some of them.
    if field.rows.is_some() {
        own.figures.retain(|(name, _)| *name != "mean");
        own.tallies.1.clear();
    }
    let rows = field.rows.iter().flatten().map(|row| {
        let label = with_wordings(&marked(&row.label, row.removed), &row.wordings);
        let about = json!({ "id": field.id, "row": label });
        question(field, format!("{}.{}", field.key, row.id), about, &row.figures)
    });
    once(own).chain(rows)
}

fn question(field: &FieldCounts, key: String, mut about: Value, figures: &Figures) -> Part {
    let is_ranking = field.kind == Kind::Ranking;
    let tally = |option: &OptionCount| Tally {
        id: option.id.to_string(),
        label: option_label(option),
        value: if is_ranking {
            json!({ "rankedBy": option.count, "meanRank": rounded(option.mean_rank.flatten()) })
        } else {
            option.count.into()
        },
    };
    if is_ranking {
        about["note"] = RANKING_NOTE.into();
    }
    let mean = figures.mean.map(|mean| ("mean", rounded(Some(mean))));
    Part {
        list: "fields",
        key,
        about,
        figures: once(("answered", figures.answered.into())).chain(mean).collect(),
        tallies: (
            if is_ranking { "ranks" } else { "counts" },
            figures.options.iter().map(tally).collect(),
        ),
        is_withheld: field.withheld,
    }
}

fn with_detail(mut about: Value, detail: &Detail) -> Value {
    about["distribution"] =
        detail.distribution.iter().map(|it| json!([it.label, it.count])).collect();
    about["means"] = detail.means.iter().copied().map(rounded).collect();
    about
}

/// To two decimal places or, under 1, to three significant digits.
fn rounded(figure: Option<f64>) -> Value {
    let digits =
        figure.map(|it| if it.abs() < 1.0 { format!("{it:.2e}") } else { format!("{it:.2}") });
    digits.and_then(|digits| digits.parse::<f64>().ok()).into()
}
