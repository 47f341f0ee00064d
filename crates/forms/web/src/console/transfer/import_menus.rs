//! The menus with which an owner overrules how an import reads each column.

use std::collections::BTreeMap;

use formgate_base::{Error, Result};
use formgate_guard_web::console::Visit;
use formgate_model::Kind;
use formgate_sheets::import::{ReportColumn, is_importable};
use maud::{Markup, html};

/// The HTML id of the page's `form`. The menus stand outside it, in the check's outcome.
pub const FORM: &str = "import";
/// The hidden input that says which table the menus were drawn for.
const TABLE_INPUT: &str = "_table";
/// A menu's name is this and its column's number.
const MENU_INPUT: &str = "column.";
const SKIP: &str = "skip";
const TIME: &str = "time";
/// Columns past this have no menu, or the page would be tens of megabytes.
const MAX_MENUS: usize = 2_000;

pub struct Menus {
    /// Stands for the file, and for the settings that decide which column has which number.
    table: String,
    /// What is chosen for each column, by its number.
    chosen: BTreeMap<usize, String>,
}

impl Menus {
    /// What was posted, unless it was chosen for another file or sheet.
    pub fn read(visit: &Visit, file_digest: &str) -> Self {
        let [sheet, separator] = ["sheet", "separator"].map(|name| visit.sent(name));
        let table = visit.guard.key().digest(&["import menus", file_digest, sheet, separator]);
        let choice = |(name, value): (&str, &str)| {
            let number = name.strip_prefix(MENU_INPUT)?.parse().ok()?;
            (!value.is_empty()).then(|| (number, value.to_owned()))
        };
        let is_same_table = visit.sent(TABLE_INPUT) == table;
        let chosen = visit.posted.pairs().filter(|_| is_same_table).filter_map(choice).collect();
        Self { table, chosen }
    }

    /// Values for `--skip`.
    pub fn skipped(&self) -> impl Iterator<Item = String> {
        self.set_to(SKIP)
    }

    /// The value for `--time-column`.
    pub fn time_column(&self) -> Result<Option<String>> {
        let columns = Vec::from_iter(self.set_to(TIME));
        if columns.len() > 1 {
            let problem =
                format!("Only one of columns {} can say when it was sent", columns.join(" and "));
            return Err(Error::invalid(problem).on("type"));
        }
        Ok(columns.into_iter().next())
    }

    /// Values for `--type`.
    pub fn types(&self) -> Vec<String> {
        let types =
            self.chosen.iter().filter(|(_, choice)| ![SKIP, TIME].contains(&choice.as_str()));
        types.map(|(number, kind)| format!("{number}={kind}")).collect()
    }

    /// It must be on any page that has a menu.
    pub fn hidden_input(&self) -> Markup {
        html! { input type="hidden" name=(TABLE_INPUT) value=(self.table) form=(FORM); }
    }

    pub fn for_column(&self, column: &ReportColumn) -> Markup {
        // An import changes no field's type.
        let fixed_kind = column.kind.filter(|_| !column.new);
        html! {
            @if column.column <= MAX_MENUS { (self.menu(column.column, fixed_kind, column.is_respondent_id)) }
        }
    }

    /// The menus that have been changed, for an outcome that has no table of columns.
    pub fn changed(&self) -> Markup {
        html! {
            (self.hidden_input())
            div #i-type {
                @for &number in self.chosen.keys() {
                    div.field { label { "Column " (number) (self.menu(number, None, false)) } }
                }
            }
        }
    }

    pub fn are_changed(&self) -> bool {
        !self.chosen.is_empty()
    }

    fn set_to(&self, wanted: &str) -> impl Iterator<Item = String> {
        let numbers = self.chosen.iter().filter(move |(_, choice)| *choice == wanted);
        numbers.map(|(number, _)| number.to_string())
    }

    fn menu(&self, number: usize, only: Option<Kind>, is_id: bool) -> Markup {
        let chosen = self.chosen.get(&number).map_or("", String::as_str);
        let keep_id = is_id.then_some((Kind::Hidden.name(), "Keep the id, unseen on the form"));
        let kinds = Kind::ALL.iter().copied().filter(|&kind| {
            is_importable(kind)
                && only.is_none_or(|it| it == kind)
                && !(is_id && kind == Kind::Hidden)
        });
        let choices = [("", "As detected"), (SKIP, "Leave it out"), (TIME, "When it was sent")]
            .into_iter()
            .chain(keep_id)
            .chain(kinds.map(|kind| (kind.name(), kind.label())));
        html! {
            select form=(FORM) name={ (MENU_INPUT) (number) } aria-label={ "Column " (number) ": read as" } {
                @for (value, label) in choices { option value=(value) selected[value == chosen] { (label) } }
            }
        }
    }
}
