//! The properties of an app and its parts, each of which changes on its own.

use serde::{Deserialize, Serialize};

use crate::delta::{Delta, properties};
use crate::scoring::{Band, Direction, Formula, Rule, Scale, Term};
use crate::{
    Answer, Bound, Choice, Condition, Ending, Field, FieldId, ImportRecord, Kind, Number, OptionId,
    Party, Rank, ScaleId,
};

properties!(FieldChange of Field except [key, options, shared_seats] {
    Id(id: FieldId) "id",
    Kind(kind: Kind) "type",
    Rank(rank: Rank) "position",
    Title(title: String) "title",
    Name(name: String) "name",
    Help(help: String) "content",
    Placeholder(placeholder: String) "placeholder",
    Required(required: bool) "required",
    Min(min: Option<Bound>) "min",
    Max(max: Option<Bound>) "max",
    MinLabel(min_label: String) "minLabel",
    MaxLabel(max_label: String) "maxLabel",
    Unique(unique: bool) "unique",
    ShowIf(show_if: Option<Condition>) "showIf",
    Right(right: Vec<Answer>) "answer",
    Points(points: Option<Number>) "score",
    Explanation(explanation: String) "explanation",
    Shuffle(shuffle: bool) "shuffle",
    Accept(accept: Vec<String>) "accept",
    MaxSize(max_size: Option<u32>) "maxSize",
    OptionOrder(option_order: Vec<OptionId>) "optionOrder",
    Removed(removed: Option<Party>) "removed",
});

properties!(OptionChange of Choice except [id, is_row] {
    Label(label: String) "label",
    Score(score: Option<Number>) "score",
    Seats(seats: Option<u32>) "seats",
    Other(other: bool) "other",
    Removed(removed: Option<Party>) "removed",
});

properties!(ScaleChange of Scale except [key] {
    Id(id: ScaleId) "id",
    Name(name: String) "name",
    Description(description: String) "description",
    Formula(formula: Formula) "format",
    Direction(direction: Option<Direction>) "direction",
    MinAnswered(min_answered: Option<u32>) "minAnswered",
    Prorate(prorate: bool) "prorate",
    Items(items: Vec<Term>) "items",
    Bands(bands: Vec<Band>) "bands",
    Removed(removed: Option<Party>) "removed",
});

properties!(RuleChange of Rule except [key, id, scale] {
    When(when: Condition) "when",
    Message(message: String) "message",
    Removed(removed: Option<Party>) "removed",
});

properties!(EndingChange of Ending except [key, id] {
    Rank(rank: Rank) "position",
    When(when: Option<Condition>) "when",
    Message(message: String) "message",
    Redirect(redirect: String) "redirect",
    Early(early: bool) "early",
    Discard(discard: bool) "discard",
    Removed(removed: Option<Party>) "removed",
});

properties!(ImportChange of ImportRecord except [id, digest, responses] {
    Removed(removed: Option<Party>) "removed",
});
