//! Damage is measured, not declared.

use serde_json::json;

use crate::support::{Api, Bench, at_once, call};

fn remove(api: &Api, app: &str, field: usize) -> u16 {
    api.exec(&format!("form remove --app {app} --id q{field}")).status
}

#[test]
fn repetition_is_held_at_the_limit_across_restarts_and_tokens_until_the_window_slides() {
    let mut bench = Bench::new();
    bench.agent.answered("a", 20);
    assert_eq!(remove(&bench.agent, "a", 1), 200);
    bench.wait_hours(12);
    assert_eq!([2, 3, 4].map(|n| remove(&bench.agent, "a", n)), [200, 200, 202]);
    let mut bench = bench.restart();
    bench
        .agent
        .exec("form remove --app a --id q5")
        .held("answered_fields would be 4, over the limit of 3");
    assert_eq!(remove(&bench.token("--name second --role analyst"), "a", 6), 202);
    bench.wait_minutes(1);
    bench.wait_hours(12);
    assert_eq!([7, 8].map(|n| remove(&bench.agent, "a", n)), [200, 202]);
}

#[test]
fn a_small_form_loses_at_most_a_quarter_but_at_least_one() {
    let bench = Bench::new();
    for (fields, allowed) in [(2, 1), (7, 1), (8, 2), (12, 3)] {
        let app = format!("a{fields}");
        bench.agent.answered(&app, fields);
        bench.agent.ok(&format!("form add --app {app} --id spare"));
        assert_eq!((1..=fields).filter(|&n| remove(&bench.agent, &app, n) == 200).count(), allowed);
    }
}

#[test]
fn an_edit_that_destroys_is_measured_like_a_removal_published_or_not() {
    for unpublished in [false, true] {
        let Bench { agent, .. } = &Bench::new();
        let fields = ["--id spent", "--id text", "--id yn --type radio --options Yes:1,No:0,Maybe"];
        let form = agent.publish("a", fields);
        agent.ok("form add --app a --id late");
        let added = agent.last_operation("a");
        form.answer(json!({ "spent": "x", "text": "x", "yn": "Yes", "late": "x" }));
        form.answer(json!({ "yn": "No" }));
        if unpublished {
            agent.ok("share set --app a --form-type no");
        }
        agent.ok("form remove --app a --id spent");
        let rename = |index, label| {
            format!(
                "form set-property --app a --id yn --property options.{index}.label --value {label}"
            )
        };
        agent.ok(&rename(0, "Aye"));

        for command in [
            "form update --app a --id yn --options No:0,Maybe",
            "form update --app a --id yn --options Up,Down --replace-options",
            "form update --app a --id yn --options Aye:0,No:1,Maybe",
            "form update --app a --id text --type number",
            &rename(1, "Yes"),
            &rename(1, "\" yes.\""),
            &rename(1, "Ｙｅｓ"),
            &format!("history undo --app a --id {added}"),
        ] {
            agent.exec(command).held("answered_fields");
        }
        let swapped =
            json!([{ "id": "o1", "label": "No" }, { "id": "o2", "label": "Aye" }, "Maybe"]);
        agent
            .call("form update", json!({ "app": "a", "id": "yn", "options": swapped }))
            .held("answered_fields");
        // Dropping an option that nobody chose harms nothing.
        agent.ok("form update --app a --id yn --options Aye:1,No:0");
    }
}

#[test]
fn of_twenty_removals_at_once_exactly_three_apply() {
    let bench = Bench::new();
    bench.agent.answered("a", 20);
    let mut statuses = at_once(20, |n| remove(&bench.agent, "a", n + 1));
    statuses.sort_unstable();
    assert_eq!(statuses, [&[200; 3][..], &[202; 17]].concat());
    assert_eq!(bench.agent.fields("a").len(), 17);
}

#[test]
fn protections_and_responses_always_wait_for_an_owner() {
    let Bench { agent, owner, .. } = &Bench::new();
    agent.ok("app create --id a --name A");
    agent.ok("form add --app a --id q");
    agent.ok("share set --app a --form-type secret --password first");
    agent.ok("share set --app a --password second");
    agent.form("a").submit_with_password(json!({}), "second").data();

    agent.exec("share set --app a --password third").held("protections");
    agent.exec("share set --app a --form-type visitor").held("protections");
    agent.exec("app remove --app a").held("it would hide 1 response (responses would be 1");
    agent.ok("share set --app a --form-type no");
    agent.exec("share set --app a --form-type visitor").held("protections");
    agent.ok("share set --app a --form-type secret");
    owner.ok("share set --app a --form-type visitor");
}

#[test]
fn limits_on_the_workspace_add_up_across_apps() {
    let Bench { agent, .. } = &Bench::new();
    let closings = ["--form-type no", "--form-type owner", "--form-day 1", "--form-type no"];
    let statuses = closings.iter().enumerate().map(|(n, flags)| {
        agent.answered(&format!("live{n}"), 1);
        agent.exec(&format!("share set --app live{n} {flags}")).status
    });
    assert_eq!(Vec::from_iter(statuses), [200, 200, 200, 202]);

    for n in 0..=10 {
        agent.ok(&format!("app create --id draft{n} --name Draft"));
        assert_eq!(
            agent.exec(&format!("app remove --app draft{n}")).status,
            if n < 10 { 200 } else { 202 }
        );
    }
}

#[test]
fn small_edits_of_a_live_form_add_up_but_can_still_be_put_back() {
    let Bench { agent, .. } = &Bench::new();
    agent.answered("a", 1);
    (0..100).for_each(|n| drop(agent.ok(&format!("form update --app a --id q1 --title T{n}"))));
    agent.exec("form update --app a --id q1 --title More").held("live_edits would be 101");
    agent.undo_last("a");
    agent
        .exec(&format!("history undo --app a --id {}", agent.last_operation("a")))
        .held("live_edits");
}

#[test]
fn held_approved_rehearsed_and_restoring_requests_spend_nothing() {
    let Bench { agent, owner, .. } = &Bench::new();
    agent.answered("a", 20);
    let removals =
        [1, 2].map(|n| call("form remove", json!({ "app": "a", "id": format!("q{n}") })));
    owner.approve(&agent.batch(removals).held("fields_removed"));
    owner.ok("form remove --app a --id q3");
    agent.ok("form remove --app a --id q4 --dry-run");
    agent.ok("form restore --app a --id q1");
    assert_eq!([5, 6, 7, 8].map(|n| remove(agent, "a", n)), [200, 200, 200, 202]);
}
