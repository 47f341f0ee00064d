//! Turning tallies into the counts that outputs show.

use formgate_model::scoring::{Band, Rule, Scale, ScoreTally};
use formgate_model::{
    App, Choice, Ending, Field, FieldRewordings, FieldTally, Kind, LabelCounts, Number,
    RewordingTally, SMALLEST_GROUP,
};

use super::counts::{
    BandCount, Counts, Detail, EndingCount, FieldCounts, Figures, OptionCount, QuizCounts,
    RowCounts, RuleCount, ScaleCounts, WordingCount,
};
use super::groups::{Subtotal, live_or_chosen};
use super::only::Only;

impl Counts {
    pub(super) fn new(
        app: &App,
        Subtotal { tally, scores, rewordings, endings, asked }: &Subtotal,
    ) -> Self {
        let none = FieldRewordings::default();
        let field = |field: &Field| {
            let rewordings = rewordings.fields.get(&field.key).unwrap_or(&none);
            FieldCounts::new(field, tally.field(field.key), scores, rewordings)
        };
        let questions = app.ordered_fields().into_iter().filter(|field| field.kind.is_question());
        let rule = |rule: &Rule| RuleCount {
            id: rule.id.clone(),
            when: rule.when.text(app),
            count: scores.rules.get(&rule.key).copied().unwrap_or(0),
        };
        let quiz = || QuizCounts {
            id: "quiz".into(),
            name: "Points".into(),
            scored: scores.quiz.scored,
            mean: scores.quiz.mean(),
            detail: Detail::default(),
        };
        let ending = |it: &Ending| {
            let (count, removed) = (endings.of(it), it.removed.is_some());
            (count > 0 || !removed && !it.discard).then(|| EndingCount {
                id: it.id.clone(),
                count,
                removed,
            })
        };
        let mut counts = Self {
            responses: tally.responses,
            flagged: scores.flagged,
            reworded: rewordings.responses,
            fields: questions.map(field).collect(),
            scales: app.scoring.live_scales().map(|it| ScaleCounts::new(it, scores)).collect(),
            rules: app.scoring.live_rules().map(rule).collect(),
            quiz: (scores.quiz.scored > 0).then(quiz),
            endings: app.endings.iter().filter_map(ending).collect(),
        };
        if app.settings.anonymous && counts.responses > 0 {
            let people = |field: &FieldCounts| asked.get(&field.key).copied().unwrap_or(0);
            counts.withhold_small_parts(people, scores, app);
        }
        counts
    }

    /// The `people` of a question, and those who have a score, are a group too. That there are none is
    /// withheld as well, since it differs from one.
    pub(super) fn withhold_small_parts(
        &mut self,
        people: impl Fn(&FieldCounts) -> u64,
        scores: &ScoreTally,
        app: &App,
    ) {
        let are_few = |people: u64| people < SMALLEST_GROUP;
        for field in self.fields.iter_mut().filter(|field| are_few(people(field))) {
            field.withheld = true;
            field.figures = Figures { answered: 0, mean: None, options: Vec::new() };
            (field.rows, field.nps, field.right) = (None, None, None);
        }
        for (counts, scale) in self.scales.iter_mut().zip(app.scoring.live_scales()) {
            let complete = scores.scales.get(&scale.key).map_or(0, |it| it.reliability.responses());
            counts.alpha.take_if(|_| are_few(complete));
            if are_few(counts.scored) {
                counts.withheld = true;
                (counts.scored, counts.mean, counts.sd, counts.bands) = (0, None, None, Vec::new());
            }
        }
        self.quiz.take_if(|quiz| are_few(quiz.scored));
    }

    /// Leaves only these fields and scales.
    pub(super) fn keep_only(&mut self, Only { fields, scales }: &Only) {
        self.fields.retain(|field| fields.contains(&field.key));
        self.scales.retain(|scale| scales.contains(&scale.id));
        (self.rules, self.quiz, self.endings) = (Vec::new(), None, Vec::new());
    }

    pub(super) fn add_earlier_words(&mut self, rewordings: &RewordingTally) {
        for field in &mut self.fields {
            let earlier = rewordings.fields.get(&field.key).cloned().unwrap_or_default();
            field.earlier_titles = Some(earlier.titles);
            field.earlier_end_labels = earlier.end_labels;
            field.earlier_consent_texts = earlier.consent_texts;
        }
    }
}

impl FieldCounts {
    /// Its earlier titles, consent texts and pairs of end labels.
    pub fn earlier_wordings(&self) -> impl Iterator<Item = String> {
        let texts = self.earlier_titles.iter().flatten().chain(&self.earlier_consent_texts);
        let ends = self.earlier_end_labels.iter().map(|[low, high]| format!("{low} … {high}"));
        texts.cloned().chain(ends)
    }

    fn new(
        field: &Field,
        tally: &FieldTally,
        scores: &ScoreTally,
        rewordings: &FieldRewordings,
    ) -> Self {
        let none = LabelCounts::default();
        let row = |row: &Choice| RowCounts {
            id: row.id,
            label: row.label.clone(),
            removed: !row.is_live(),
            wordings: wordings(row, tally, &rewordings.labels),
            figures: Figures::new(
                field,
                tally.row(row.id),
                rewordings.rows.get(&row.id).unwrap_or(&none),
            ),
        };
        let rows = || live_or_chosen(field.ordered_rows(), tally).map(row).collect();
        let right = scores.right.get(&field.key).copied().unwrap_or(0);
        Self {
            id: field.id.clone(),
            key: field.key,
            kind: field.kind,
            title: field.title.clone(),
            removed: !field.is_live(),
            figures: Figures::new(field, tally, &rewordings.labels),
            rows: field.kind.shape().has_rows().then(rows),
            nps: (field.kind == Kind::Nps).then(|| net_promoter_score(field, tally, rewordings)),
            right: (field.is_quiz() && field.is_live()).then_some(right),
            reworded: rewordings.answers,
            earlier_titles: None,
            earlier_end_labels: Vec::new(),
            earlier_consent_texts: Vec::new(),
            on_other_scales: rewordings.among_other_points.values().sum(),
            recent: None,
            comments: None,
            withheld: false,
            detail: Detail::default(),
        }
    }
}

impl Figures {
    fn new(field: &Field, tally: &FieldTally, earlier: &LabelCounts) -> Self {
        let option = |option: &Choice| OptionCount {
            id: option.id,
            label: option.label.clone(),
            count: tally.chosen(option.id),
            mean_rank: (field.kind == Kind::Ranking).then(|| tally.mean_rank(option.id)),
            removed: !option.is_live(),
            withheld: false,
            wordings: wordings(option, tally, earlier),
        };
        let options = live_or_chosen(field.ordered_options(), tally).map(option).collect();
        Self { answered: tally.answered, mean: tally.mean(field), options }
    }

    /// A ranking's options that anyone has ranked, best first, each with its mean place.
    pub fn by_mean_rank(&self) -> Vec<(&OptionCount, f64)> {
        let mut ranked =
            Vec::from_iter(self.options.iter().filter_map(|it| Some((it, it.mean_rank??))));
        ranked.sort_by(|one, next| one.1.total_cmp(&next.1));
        ranked
    }
}

impl ScaleCounts {
    fn new(scale: &Scale, scores: &ScoreTally) -> Self {
        let totals = scores.scales.get(&scale.key).cloned().unwrap_or_default();
        let band = |band: &Band| BandCount {
            id: band.id.clone(),
            label: band.label.clone(),
            min: band.min,
            max: band.max,
            open: band.open,
            count: totals.bands.get(&band.id).copied().unwrap_or(0),
            withheld: false,
        };
        Self {
            id: scale.id.clone(),
            name: scale.name.clone(),
            scored: totals.scored,
            mean: totals.mean(),
            sd: rounded(totals.sd()),
            alpha: rounded(totals.reliability.alpha()),
            bands: scale.bands.iter().map(band).collect(),
            withheld: false,
            complete: 0,
            items: Vec::new(),
            detail: Detail::default(),
        }
    }
}

/// Drops the last digits, which depend on the order in which responses were counted.
pub(super) fn rounded(figure: Option<f64>) -> Option<f64> {
    figure.map(|figure| Number::rounded(figure).get())
}

/// The earlier labels, and then today's if anyone chose that. Empty if there are no earlier ones.
fn wordings(option: &Choice, tally: &FieldTally, earlier: &LabelCounts) -> Vec<WordingCount> {
    let mut counts = earlier.of(option.id).to_vec();
    let under_earlier: u64 = counts.iter().map(|(_, count)| count).sum();
    let under_todays = tally.chosen(option.id).saturating_sub(under_earlier);
    if under_earlier > 0 && under_todays > 0 {
        counts.push((option.label.clone(), under_todays));
    }
    counts.into_iter().map(|(label, count)| WordingCount { label, count }).collect()
}

/// The percentage who gave 9 or 10, less the percentage who gave 6 or under.
fn net_promoter_score(
    field: &Field,
    tally: &FieldTally,
    rewordings: &FieldRewordings,
) -> Option<f64> {
    let mut net = 0.0;
    let mut all = 0.0;
    for option in field.live_options() {
        let on_other_scales = rewordings.among_other_points.get(&option.id).copied().unwrap_or(0);
        let count = tally.chosen(option.id).saturating_sub(on_other_scales) as f64;
        all += count;
        net += match option.score?.get() {
            9.0.. => count,
            ..=6.0 => -count,
            _ => 0.0,
        };
    }
    (all > 0.0).then(|| 100.0 * net / all)
}
