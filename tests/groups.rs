//! Results by group.

use serde_json::json;

use crate::support::{Bench, column};

#[test]
fn a_summary_splits_and_filters_and_keeps_small_groups_and_text_from_an_agent() {
    let Bench { agent, owner, .. } = &Bench::new();
    let fields =
        ["--id team --type radio --options Sales,Legal", "--id mood --type scale", "--id note"];
    let form = agent.publish("a", fields);
    agent.add_scale("a", "s", "mood");
    for (team, moods) in [("Sales", &[1, 2, 3, 4, 5][..]), ("Legal", &[1, 1, 1, 5]), ("", &[2])] {
        moods.iter().for_each(|mood| {
            drop(form.answer(json!({ "team": team, "mood": mood, "note": "secret" })))
        });
    }
    let by_team = "response summary --app a --by team";
    let (all, some) = (owner.ok(by_team)["groups"].take(), agent.ok(by_team)["groups"].take());
    assert_eq!(
        [column(&all, "label"), column(&all, "responses")],
        [["Sales", "Legal", "No answer"], ["5", "4", "1"]]
    );
    assert_eq!([&all[0]["scales"][0]["mean"], &all[1]["fields"][1]["mean"]], [3.0, 2.0]);
    assert_eq!(some[0], all[0]);
    assert_eq!(
        some[1],
        json!({ "id": "o2", "label": "Legal", "responses": null, "withheld": true })
    );

    let only = |condition: &str| format!("response summary --app a --where \"{condition}\"");
    assert_eq!(agent.ok(&only("mood < 3"))["responses"], 6);
    assert_eq!(agent.ok(&only("mood = 5")), json!({ "responses": null, "withheld": true }));
    assert_eq!(
        column(&agent.ok(&(only("mood < 3") + " --by team"))["groups"], "withheld"),
        ["true"; 3]
    );
    assert_eq!(owner.ok(&only("note includes SEC and mood = 5"))["responses"], 2);
    agent.exec(&only("note includes sec")).refused(403, "what people wrote");
    agent
        .exec("response summary --app a --by note")
        .refused(400, "--by takes a field of 1 to 100 options");
}
