//! The controls of a question that takes files: those that have arrived, and a box to add more.

use formgate_model::FileRef;
use formgate_model::wording::pages as say;
use maud::{Markup, html};

use super::question::Question;
use crate::respondents::inputs;

impl Question<'_> {
    /// The box comes last, so that a new file follows the others in the post.
    pub(super) fn files(&self) -> Markup {
        let field = self.field;
        let files = inputs::files(field, self.posted);
        let extensions = Vec::from_iter(field.accept.iter().map(|it| format!(".{it}"))).join(",");
        let too_large = self.language.say(field.size_message());
        html! {
            div.upload {
                div.options.files aria-live="polite" { @for file in &files { (self.file(Some(file))) } }
                p.help.untick hidden[files.is_empty()] { (self.language.say(say::UNTICK_FILE)) }
                input.entry id=(field.key) type="file" name=(field.id) multiple[field.max_files() > 1]
                    accept=[Some(extensions).filter(|it| !it.is_empty())] required[field.required && files.is_empty()]
                    data-max-size=(field.max_file_bytes()) data-too-large=(too_large)
                    data-not-sent=(self.language.say(say::NOT_SENT))
                    aria-describedby=(self.notes_id()) aria-invalid=[self.invalid()];
                label.help.progress hidden { (self.language.say(say::UPLOADING)) progress {} }
                p.problem role="alert" hidden {}
                // Going back to a page restores what its controls held, but no control that a script added.
                input.memo hidden;
                template { (self.file(None)) }
            }
        }
    }

    /// `None` for the row that the page's script fills in.
    fn file(&self, file: Option<&FileRef>) -> Markup {
        html! {
            label.option {
                input type="checkbox" name=[file.map(|_| &self.field.id)] value=[file] checked;
                span dir="auto" { (file.map_or("", |file| &file.name)) }
            }
        }
    }
}
