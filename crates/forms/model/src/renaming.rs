//! Keeping each `{{name}}` in a form's texts pointed at the same thing when its name changes.

use crate::{App, Field, Kind, Names, Operand, Piped};

impl App {
    /// Rewrites the names that meant something else in `earlier`, as after a change of an id, or of the
    /// order of a matrix's rows.
    pub fn follow_names(&mut self, earlier: &Self) {
        let today = self.clone();
        let (then, now) = (Names::new(earlier), Names::new(&today));
        let is_moved = |name: &str, piped| now.find(name) != Some(piped);
        let is_stale = |text: &str| then.piped(text).any(|(name, piped)| is_moved(name, piped));
        let rewrite = |text: &mut String| {
            if is_stale(text) {
                *text = then.replace(text, |name, piped| {
                    let new = piped.name(&today).filter(|_| is_moved(name, piped));
                    format!("{{{{{}}}}}", new.as_deref().unwrap_or(name))
                });
            }
        };

        for old in today.live_fields_by_key() {
            // `field_mut` copies the field, so it is called only for one that changes.
            let changes = [&old.title, &old.help, &old.explanation].iter().any(|it| is_stale(it));
            if changes && let Ok(field) = self.field_mut(old.key) {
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
