//! Telling another product's definition of a form from a mistake in one of ours.

use formgate_base::{Error, Result, command, text};
use serde_json::Value;

/// Each product, and members that its definitions have and Formgate's do not, as JSON pointers.
const PRODUCTS: [(&str, &[&str]); 7] = [
    ("Google Forms", &["/info/title", "/info/documentTitle", "/items/0/questionItem"]),
    (
        "Typeform",
        &["/welcome_screens", "/thankyou_screens", "/fields/0/ref", "/fields/0/properties"],
    ),
    ("SurveyJS", &["/pages/0/elements", "/elements/0/type"]),
    ("SurveyMonkey", &["/pages/0/questions/0/family"]),
    ("Qualtrics", &["/SurveyEntry", "/SurveyElements"]),
    ("Form.io", &["/components/0/type"]),
    ("XLSForm", &["/survey/0/type", "/content/survey/0/type"]),
];

pub fn refuse(definition: &Value) -> Result<()> {
    if definition.get("formgate").is_some() {
        return Ok(());
    }
    let has = |pointer: &&str| definition.pointer(pointer).is_some();
    let Some((product, _)) = PRODUCTS.iter().find(|(_, members)| members.iter().any(has)) else {
        return Ok(());
    };
    Err(Error::invalid(format!(
        "this looks like a definition for {product}, which Formgate does not read"
    ))
    .hint(text![
        "Write it as {{\"name\", \"fields\": [...]}}, where each field has the arguments of ",
        command("field add")
    ]))
}
