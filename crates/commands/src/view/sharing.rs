//! The shape in which results show how an app is shared.

use formgate_forms::{Access, App, Intake, Tally};
use jiff::Timestamp;
use serde_json::json;

use super::{Site, state, time};
use crate::Outcome;
use crate::present::cell;
use crate::share::NEVER;

/// How an app is shared, under the names of both `share query` and `app urls`.
pub fn sharing(app: &App, tally: &Tally, site: &Site, now: Timestamp) -> Outcome {
    let (settings, intake) = (&app.settings, app.intake(tally, now));
    let path = share_path(&app.share_token);
    let (link, perm) = (site.link(&path), if settings.once { 1 } else { 2 });
    let days_left =
        |at: Timestamp| (at.duration_since(now).as_secs_f64() / 86_400.0).ceil().max(1.0) as u32;
    let day =
        settings.closes.as_ref().map_or(NEVER, |it| it.days.unwrap_or(days_left(it.moment.at)));
    let closes = settings.closes.as_ref().map(|deadline| &deadline.moment);
    let misnomer = (settings.access == Access::All).then_some(
        "Note that `all` means signed-in accounts only: for a public form, use --form-type visitor.",
    );
    let notes = Vec::from_iter(misnomer.into_iter().chain(site.warning()));
    let data = json!({
        "published": settings.is_published(),
        "state": state(settings, intake),
        "type": settings.access,
        "perm": perm,
        "day": day,
        "opensAt": settings.opens.as_ref().map(|it| time(it.at)),
        "opens": settings.opens.as_ref().map(ToString::to_string),
        "closesAt": closes.map(|it| time(it.at)),
        "closes": closes.map(ToString::to_string),
        "maxResponses": settings.cap,
        "thanks": settings.thanks,
        "closedMessage": settings.closed_message,
        "showResults": settings.shows_results,
        "hasPassword": settings.password.is_some(),
        "shareToken": app.share_token,
        "shareUrl": path,
        "shareUrlAbsolute": link,
        "shareType": settings.access,
        "sharePerm": perm,
        "shareDay": day,
        "builderUrl": format!("/console/apps/{}", app.id),
        "dataUrl": format!("/api/v1/apps/{}/export?format=csv", app.id),
        "apiUrl": if settings.cross_site { &link } else { "" },
        "note": (!notes.is_empty()).then(|| notes.join(" ")),
    });
    let audience = settings.access.audience();
    let status = match intake {
        _ if !settings.is_published() => {
            "The form is unpublished: its link says that it is closed.".into()
        }
        Intake::Open => match closes {
            Some(closes) => {
                format!("{link} is open to {audience} until {}.", closes.to_the_minute())
            }
            None => format!("{link} is open to {audience}."),
        },
        Intake::NotYet => format!("{link} opens to {audience} at {}.", cell(&data["opens"])),
        Intake::Full => "The form is full: more --max-responses or --seats reopen it.".into(),
        Intake::Closed => {
            "The form is past its closing time; --form-day or --closes-at reopens it.".into()
        }
    };
    notes.into_iter().fold(Outcome::new(data).say(status), Outcome::say)
}

pub fn share_path(token: &str) -> String {
    format!("/s/{token}")
}
