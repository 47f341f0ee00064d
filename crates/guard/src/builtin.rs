//! The commands that every guarded service has.

use formgate_gate::{Catalog, Limit, Per, Policy, PolicyError};
use serde_json::json;

use crate::audit::Disposition;
use crate::guard::Description;
use crate::seam::{Commands, Guarded};
use crate::{approvals, audit, auth, events, mail, review, rewrite};

impl<S: Guarded> Commands<S> {
    /// The guard's own commands, to which a service adds its own.
    pub fn builtin(description: &Description) -> Self {
        let events = Vec::from_iter(events::all(description).map(|event| event.name));
        Self::empty()
            .query::<approvals::List>()
            .query::<approvals::Show<S::Change>>()
            .action::<approvals::Cancel>()
            .action::<approvals::Reject>()
            .action::<approvals::Return>()
            .approval::<approvals::Approve>(|approve| approve.id)
            .query::<audit::List>()
            .query::<audit::Verify>()
            .action::<auth::tokens::Create>()
            .query::<auth::tokens::List>()
            .action::<auth::tokens::Revoke>()
            .action::<auth::Pause>()
            .action::<auth::Resume>()
            .action::<events::Add>()
            .query::<events::List>()
            .action::<events::Remove>()
            .action::<events::Test>()
            .action::<mail::Alerts>()
            .query::<mail::List>()
            .action::<mail::Test>()
            .query::<review::Review>()
            .action::<review::MarkReviewed>()
            .action::<rewrite::Rewrite>()
            .adjust::<events::Add>(|spec| spec.limit_to("event", &events))
    }

    /// For a service that [records outcomes](audit::record_outcome), so that the log can be searched
    /// for them.
    #[must_use]
    pub fn with_outcomes(self) -> Self {
        let outcomes = [json!(Disposition::Failed), json!(Disposition::Unknown)];
        self.adjust::<audit::List>(|spec| spec.add_choices("verdict", &outcomes))
    }

    /// Reads a policy file against these commands and the service's measures.
    pub fn load_policy(&self, text: &str, about: &Description) -> Result<Policy, PolicyError> {
        let mut catalog = Catalog::new();
        for spec in self.specs() {
            catalog = catalog.command(&spec.path, spec.effect);
        }
        for measure in about.measures {
            catalog = if measure.has_whole {
                catalog.measure_with_share(measure.name)
            } else {
                catalog.measure(measure.name)
            };
        }
        for limit in (about.default_limits)() {
            catalog = catalog.default_limit(limit);
        }
        for measure in about.measures.iter().filter(|measure| measure.is_final) {
            catalog = catalog.standing_limit(Limit::new(measure.name, Per::Request, 0));
        }
        Policy::parse(text, catalog)
    }
}
