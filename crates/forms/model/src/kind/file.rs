//! Files. An answer names ones that have been uploaded, which is checked when it is stored.

use serde_json::Value;

use super::{Bounds, Feature, Rules, Shape, list};
use crate::wording::answers as say;
use crate::{Answer, Field, FileRef, Message, fold};

pub(super) const FILE: Rules = Rules {
    name: "file",
    label: "File",
    about: "An upload: one file of up to 10 MiB, unless --max and --max-size say otherwise",
    shape: Shape::Files,
    is_free_text: false,
    bounds: Some(Bounds::Files),
    takes: &[Feature::Files],
    fixed_options: None,
    normalise: fold,
    read,
};

fn read(field: &Field, given: &Value) -> Result<Answer, Message> {
    let mut files = Vec::new();
    for text in list(given) {
        let file: FileRef = text.as_str().unwrap_or_default().parse()?;
        if !field.accepts_name(&file.name) {
            return Err(field.kinds_message());
        }
        if file.size > field.max_file_bytes() {
            return Err(field.size_message());
        }
        if !files.contains(&file) {
            files.push(file);
        }
        if files.len() > field.max_files() {
            return Err(say::MOST_FILES.with([field.max_files()]));
        }
    }
    Bounds::Files.check_count(field, files.len())?;
    Ok(Answer::Files(files))
}
