//! Keeping each `{{name}}` in a form's texts pointed at the same thing when its name changes.

use crate::{App, Field, Kind, Names, Operand, Piece, Piped};

impl App {
    /// Rewrites the names that meant something else in `earlier`, as after a change of an id, or of the
    /// order of a matrix's rows.
    pub fn follow_names(&mut self, earlier: &Self) {
        let today = self.clone();
        let (then, now) = (Names::new(earlier), Names::new(&today));
        let follow = |text: &str| {
            let is_moved = |name, piped| now.find(name) != Some(piped);
            let piece = |piece| match piece {
                Piece::Text(text) | Piece::Unknown(text, _) => text.to_owned(),
                Piece::Value(name, piped) => {
                    let new = piped.name(&today).filter(|_| is_moved(name, piped));
                    format!("{{{{{}}}}}", new.as_deref().unwrap_or(name))
                }
            };
            let needs_rewriting = then.piped(text).any(|(name, piped)| is_moved(name, piped));
            needs_rewriting.then(|| String::from_iter(then.split(text).into_iter().map(piece)))
        };
        let rewrite = |text: &mut String| {
            if let Some(new) = follow(text) {
                *text = new;
            }
        };

        for old in today.live_fields() {
            let is_touched = [&old.title, &old.help, &old.explanation]
                .into_iter()
                .any(|it| follow(it).is_some());
            if is_touched && let Ok(field) = self.field_mut(old.key) {
                [&mut field.title, &mut field.help, &mut field.explanation]
                    .into_iter()
                    .for_each(rewrite);
            }
        }
        rewrite(&mut self.settings.thanks);
        for ending in self.endings.iter_mut().filter(|it| it.removed.is_none()) {
            [&mut ending.message, &mut ending.redirect].into_iter().for_each(rewrite);
        }
        self.scoring.live_texts_mut().for_each(rewrite);
    }

    /// For each hidden field that has lost the id that links give it by.
    pub fn warnings_of_broken_links(&self, earlier: &Self) -> Vec<String> {
        let hidden = earlier.live_fields_by_key().filter(|it| it.kind == Kind::Hidden);
        let warning = |old: &Field| {
            let new = self.field(old.key).ok().filter(|new| new.is_live() && new.id != old.id)?;
            Some(format!(
                "Warning: links that say ?{}= no longer fill in field {}.",
                old.id, new.id
            ))
        };
        hidden.filter_map(warning).collect()
    }
}

impl Piped {
    /// `None` if its field has been removed or replaced. A removed row gets a name that finds nothing.
    fn name(self, app: &App) -> Option<String> {
        Some(match self {
            Self::Answer(item) => {
                app.field(item.field).is_ok_and(|it| it.is_live()).then(|| item.name(app))?
            }
            Self::Score(key) => Operand::Scale(key).name(app),
            Self::Band(key) => Operand::Scale(key).name(app) + ".band",
        })
    }
}
