//! A summary's counts, laid out for people.

use formgate_base::{counted, quoted};
use formgate_guard::command::layout;
use formgate_guard::command::layout::Block;
use formgate_guard::members;
use formgate_model::Kind;

use super::counts::{
    Counts, Detail, FieldCounts, Figures, ItemCounts, OptionCount, ScaleCounts, WordingCount,
};
use super::detail::Trend;

/// `None` stands for counts that are withheld.
pub fn of_counts(counts: Option<&Counts>) -> Vec<Block> {
    let Some(counts) = counts else {
        return vec![Block::Text(
            "Withheld: it is, or would give away, a group of under five.".into(),
        )];
    };
    let mut totals = members!(counts => responses);
    if !counts.rules.is_empty() {
        totals.extend(members!(counts => flagged));
    }
    let mut blocks = layout::pairs(totals);
    if counts.reworded > 0 {
        let responses = counted(counts.reworded, "response");
        blocks.push(Block::Text(format!(
            "Wordings are mixed: {responses} answered other words than today's."
        )));
    }
    for ScaleCounts { id, name, scored, mean, sd, alpha, bands, withheld, items, detail, .. } in
        &counts.scales
    {
        let figures = if *withheld {
            "withheld: under five have a score".into()
        } else {
            format!(
                "{scored} scored{}{}{}",
                named("mean", *mean),
                named("sd", *sd),
                named("alpha", *alpha)
            )
        };
        blocks.push(Block::Heading(format!("{id}: {name} ({figures})")));
        blocks.extend(shares("band", *scored, bands.iter().map(|it| (it.label.clone(), it.count))));
        blocks.extend(distribution(detail, *scored));
        blocks.extend(layout::table_if_any(items, item_row));
    }
    if let Some(quiz) = &counts.quiz {
        let mean = named("mean", quiz.mean);
        blocks.push(Block::Heading(format!(
            "{}: {} ({} scored{mean})",
            quiz.id, quiz.name, quiz.scored
        )));
        blocks.extend(distribution(&quiz.detail, quiz.scored));
    }
    let endings = counts.endings.iter().map(|it| (marked(it.id.as_str(), it.removed), it.count));
    blocks.extend(shares("ending", counts.responses, endings));
    blocks.extend(counts.fields.iter().flat_map(of_field));
    blocks
}

pub fn of_trend(trend: &Trend) -> Vec<Block> {
    let mut blocks = vec![Block::Heading("Trend".into())];
    blocks.extend(layout::table(&trend.periods, |it| members!(it => since, until, responses)));
    blocks
}

fn of_field(field: &FieldCounts) -> Vec<Block> {
    let mut figures = figures_text(&field.figures);
    if let Some(nps) = field.nps.flatten() {
        figures += &format!(", nps {nps:.0}");
    }
    if let Some(right) = field.right {
        figures += &format!(", right {right}");
    }
    if field.withheld {
        figures = "withheld: under five were asked".into();
    }
    let id = marked(field.id.as_str(), field.removed);
    let mut blocks = vec![Block::Heading(format!("{id}: {} ({figures})", field.title))];
    if field.kind == Kind::Ranking {
        blocks.extend(mean_ranks(&field.figures));
    } else if field.rows.is_none() {
        blocks.extend(option_shares(&field.figures));
    }
    blocks.extend(distribution(&field.detail, field.figures.answered));
    for row in field.rows.iter().flatten() {
        let id = marked(&row.id.to_string(), row.removed);
        blocks.push(Block::Heading(format!(
            "{id}: {} ({})",
            with_wordings(&row.label, &row.wordings),
            figures_text(&row.figures)
        )));
        blocks.extend(option_shares(&row.figures));
    }
    blocks.extend(
        field.earlier_wordings().map(|text| Block::Text(format!("Earlier wording: {text}"))),
    );
    if field.on_other_scales > 0 {
        let answers = counted(field.on_other_scales, "answer");
        blocks.push(Block::Text(format!("The nps leaves out {answers} given on another scale.")));
    }
    blocks.extend(
        field.recent.iter().flatten().map(|it| Block::Text(format!("Recent answer: {it}"))),
    );
    blocks.extend(field.comments.iter().flatten().map(|it| Block::Text(format!("Comment: {it}"))));
    blocks
}

fn figures_text(figures: &Figures) -> String {
    format!("{} answered{}", figures.answered, named("mean", figures.mean))
}

fn named(name: &str, figure: Option<f64>) -> String {
    figure.map(|figure| format!(", {name} {figure:.2}")).unwrap_or_default()
}

fn distribution(detail: &Detail, total: u64) -> Option<Block> {
    shares("value", total, detail.distribution.iter().map(|bin| (bin.label.clone(), bin.count)))
}

fn item_row(item: &ItemCounts) -> Vec<(String, String)> {
    let figures = [
        ("mean", item.mean),
        ("sd", item.sd),
        ("correlation", item.correlation),
        ("alpha without", item.alpha_without),
    ];
    let shown = |figure: Option<f64>| figure.map(|it| format!("{it:.2}")).unwrap_or_default();
    let mut row = members!(item => id, reversed);
    row.extend(figures.map(|(name, figure)| (name.to_owned(), shown(figure))));
    row
}

pub fn marked(name: &str, is_removed: bool) -> String {
    if is_removed { format!("{name} (removed)") } else { name.to_owned() }
}

/// `Yes (2 as "Yes", 9 as "Against")`.
pub fn with_wordings(label: &str, wordings: &[WordingCount]) -> String {
    if wordings.is_empty() {
        return label.to_owned();
    }
    let each = wordings.iter().map(|it| format!("{} as {}", it.count, quoted(&it.label)));
    format!("{label} ({})", Vec::from_iter(each).join(", "))
}

pub fn option_label(option: &OptionCount) -> String {
    with_wordings(&marked(&option.label, option.removed), &option.wordings)
}

fn option_shares(figures: &Figures) -> Option<Block> {
    let options = figures.options.iter().map(|it| (option_label(it), it.count));
    shares("option", figures.answered, options)
}

fn mean_ranks(figures: &Figures) -> Option<Block> {
    let row = |(it, mean): (&OptionCount, f64)| {
        vec![option_label(it), format!("{mean:.2}"), it.count.to_string()]
    };
    let unranked = figures.options.iter().filter(|it| it.count == 0);
    let unranked = unranked.map(|it| vec![it.label.clone(), String::new(), "0".into()]);
    let rows = Vec::from_iter(figures.by_mean_rank().into_iter().map(row).chain(unranked));
    let header = ["option", "mean rank", "ranked by"].map(String::from).into();
    (!rows.is_empty()).then_some(Block::Table { header, rows })
}

/// A table of each part's label, count and share of `total`, if there are any parts.
fn shares(noun: &str, total: u64, parts: impl Iterator<Item = (String, u64)>) -> Option<Block> {
    let share = |count: u64| format!("{:.0}%", 100.0 * count as f64 / total.max(1) as f64);
    let rows =
        Vec::from_iter(parts.map(|(label, count)| vec![label, count.to_string(), share(count)]));
    let header = [noun, "count", "share"].map(String::from).into();
    (!rows.is_empty()).then_some(Block::Table { header, rows })
}
