//! The comparison itself: what it lets through, and what it reports.

use serde_json::{Value, json};

use super::shapes::{Samples, add_schema};
use super::surface::Surface;

fn result(value: Value) -> Surface {
    let mut samples = Samples::default();
    samples.add("cmd", value);
    samples.surface()
}

fn arguments(properties: Value, required: &[&str]) -> Surface {
    let schema = json!({ "type": "object", "properties": properties, "required": required });
    let mut surface = Surface::default();
    add_schema(&mut surface, "cmd", "args", &schema);
    surface
}

#[test]
fn a_new_section_item_or_promise_passes_and_its_removal_fails() {
    let smaller = Surface::parse("/a\n  GET: 200\n");
    let larger = Surface::parse("/a\n  GET: 200, text/html\n  POST: 200\n\n/b\n  GET: 200\n");
    assert_eq!(smaller.broken_by(&larger), [""; 0]);
    assert_eq!(
        larger.broken_by(&smaller),
        ["/a: GET: lost `text/html`", "/a: POST: gone", "/b: gone"]
    );
}

#[test]
fn a_result_with_new_members_passes() {
    let released = result(json!({ "rows": [{ "id": "a" }] }));
    let current = result(json!({ "rows": [{ "id": "b", "label": "B" }], "total": 1 }));
    assert_eq!(released.broken_by(&current), [""; 0]);
}

#[test]
fn a_result_that_drops_or_retypes_a_member_fails() {
    let released = result(json!([{ "n": 1, "note": null }, { "n": 0, "note": null }]));
    for (current, expected) in [
        (json!([{ "n": 1 }]), ".[].note: gone"),
        (json!([{ "n": 1, "note": null }, { "note": null }]), ".[].n: lost `always`"),
        (json!([{ "n": "1", "note": null }]), ".[].n: lost `is integer`, gained `is string`"),
        (json!([{ "n": 1.0, "note": null }]), ".[].n: lost `is integer`, gained `is float`"),
        (json!([{ "n": 1, "note": null }, { "n": null, "note": null }]), ".[].n: gained `is null`"),
    ] {
        assert_eq!(released.broken_by(&result(current)), [format!("cmd: {expected}")]);
    }
}

#[test]
fn arguments_that_accept_more_pass() {
    let released = json!({
        "format": { "type": "string", "enum": ["csv"] },
        "size": { "type": "integer", "minimum": 1, "maximum": 500 },
    });
    let current = json!({
        "format": { "type": "string", "enum": ["csv", "tsv"] },
        "size": { "type": ["integer", "string"], "minimum": 0, "maximum": 1000 },
        "range": { "type": "object", "required": ["from"] },
    });
    assert_eq!(arguments(released, &["size"]).broken_by(&arguments(current, &[])), [""; 0]);
}

#[test]
fn a_newly_required_argument_fails_whether_it_is_old_or_new() {
    let released = arguments(json!({ "app": { "type": "string" } }), &[]);
    for key in ["app", "id"] {
        let properties = json!({ "app": { "type": "string" }, "id": { "type": "string" } });
        assert_eq!(
            released.broken_by(&arguments(properties, &[key])),
            [format!("cmd: args: gained `requires {key}`")]
        );
    }
}

#[test]
fn an_argument_that_accepts_less_fails() {
    for (released, current, expected) in [
        (json!({ "type": "string" }), json!({ "type": "integer" }), "lost `takes string`"),
        (
            json!({ "type": "string" }),
            json!({ "type": "string", "enum": ["a"] }),
            "lost `takes string`",
        ),
        (json!({ "enum": ["a", "b"] }), json!({ "enum": ["a"] }), "lost `takes \"b\"`"),
        (json!({ "maximum": 500 }), json!({ "maximum": 100 }), "gained `at most 100`"),
        (json!({ "minimum": 0 }), json!({ "minimum": 1 }), "gained `at least 1`"),
    ] {
        let released = arguments(json!({ "x": released }), &[]);
        let current = arguments(json!({ "x": current }), &[]);
        assert_eq!(released.broken_by(&current), [format!("cmd: args.x: {expected}")]);
    }
}

#[test]
fn a_surface_that_is_written_out_reads_back_the_same() {
    let surface = result(json!({ "rows": [{ "id": "a", "score": null }, { "score": 2 }] }));
    assert_eq!(Surface::parse(&surface.to_string()), surface);
}
