//! What the policy's review says of a proxy.

use std::path::Path;

use formgate_gate::{Effect, Grant, Per, Policy, Role};
use formgate_guard::review::PolicyCheck;

use crate::command::{Command, Takes};
use crate::setup::Setup;

/// `data` is the data folder, if there is one.
pub fn amend(setup: &Setup, data: Option<&Path>, policy: &Policy, check: &mut PolicyCheck) {
    // Nobody need record that an agent may not run the proxy's own commands.
    let is_upstreams = |path: &String| setup.commands.contains_key(path);
    check.unreviewed.retain(is_upstreams);
    check.commands.retain(|it| is_upstreams(&it.command) || it.roles.values().any(Option::is_some));
    for (reviewed, (_, role)) in check.roles.iter_mut().zip(policy.roles()) {
        reviewed.worst_case = worst_case(setup, role);
    }

    for (name, upstream) in &setup.upstreams {
        check
            .findings
            .extend(upstream.outage().map(|cause| format!("{name} cannot be reached: {cause}.")));
        check.findings.extend(upstream.drifts().into_iter().map(|(tool, drift)| {
            let path = format!("{name} {tool}");
            format!("{path} {drift}. `formgate-proxy pin {path:?}` shows the difference, and accepts it.")
        }));
    }
    for (path, command) in &setup.commands {
        let is_granted = policy.roles().any(|(_, role)| role.grant(path).is_some());
        if let (Takes::Tool(pinned), true) = (&command.takes, is_granted)
            && let Err(cause) = pinned.validator()
        {
            check
                .findings
                .push(format!("{path} is refused, since its schema cannot be used: {cause}."));
        }
    }
    check.findings.extend(setup.exposures(data));
}

/// The most that a role can do by itself, in a sentence.
fn worst_case(setup: &Setup, role: &Role) -> String {
    let is_free_write =
        |it: &&Command| it.effect != Effect::Read && role.grant(&it.path()) == Some(Grant::Allow);
    let writes = Vec::from_iter(setup.commands.values().map(|it| &**it).filter(is_free_write));
    if writes.is_empty() {
        return "changes nothing.".into();
    }
    // Calls can be repeated, so only a window caps the total.
    let caps = || role.limits().iter().filter(|limit| limit.per != Per::Request || limit.max == 0);
    let is_capped = |write: &Command| caps().any(|cap| write.counts.contains_key(&cap.measure));
    let in_use = caps().filter(|cap| writes.iter().any(|it| it.counts.contains_key(&cap.measure)));
    let capped = Vec::from_iter(in_use.map(|cap| {
        let per = cap.per.to_string().replace("an app", "an upstream");
        format!("{} {} {per}", cap.max, cap.measure.replace('_', " "))
    }));
    let uncapped = Vec::from_iter(writes.iter().filter(|it| !is_capped(it)).map(|it| it.path()));

    let parts = [("at most", capped), ("any number of", uncapped)];
    let parts = parts.iter().filter(|(_, all)| !all.is_empty());
    let parts = Vec::from_iter(parts.map(|(opening, all)| format!("{opening} {}", all.join(", "))));
    format!("{}. The proxy cannot take any of it back.", parts.join("; "))
}
