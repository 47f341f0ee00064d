//! The pipeline's first steps: the rate limit, the allowlist and parsing. They read no app.

use formgate_base::{Error, Result, command, flag, text};
use formgate_gate::line::MASK;
use formgate_gate::{Allowed, Blocked, Effect, Policy, Rule};
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;

use crate::actor::Actor;
use crate::audit;
use crate::command::{Args, DRAFT, Modifiers, as_text, parse_flags};
use crate::context::RequestContext;
use crate::request::{Batch, MAX_CALLS, MAX_COMMAND, Request};
use crate::seam::{Call, Calls, Commands, Context, Guarded, StoredCall, Target};

const MAX_REASON: usize = 1_000;

/// Where a request's calls come from.
#[derive(Clone, Copy)]
pub(crate) enum Source<'r> {
    Sent(&'r Request),
    Held(&'r [StoredCall]),
}

/// A call whose command is on the caller's list, and whose arguments have not been looked at.
pub(crate) struct AllowedCall<'p, 'r> {
    allowed: Allowed<'p>,
    arguments: Unparsed<'r>,
}

enum Unparsed<'r> {
    Flags(&'r str),
    Typed(&'r Args),
    Stored(&'r StoredCall),
}

/// Lets a route refuse a request before its file is sent. It admits the request as
/// [`run`](crate::run) will, and then calls `check`, which can only read.
pub fn precheck<S: Guarded, T>(
    service: &S,
    actor: &Actor,
    request: &Request,
    check: impl FnOnce(&Context<'_, S>, &Calls<'_, S>) -> Result<T>,
) -> Result<T> {
    with_context(service, actor, request, |request_cx| {
        let policy = request_cx.policy.clone();
        let allowed = check_allowlist(service, request_cx, &policy, Source::Sent(request))?;
        let calls = parse(service, request_cx, &policy, allowed)?;
        let store = service.guard().store();
        store.read(|tx| check(&Context { service, request: request_cx, tx }, &calls))
    })
}

/// Parses one call's arguments as [`run`](crate::run) would, with no store, and returns them as
/// they would be recorded.
pub fn check_args<S: Guarded>(
    commands: &Commands<S>,
    allowed: Allowed<'_>,
    given: Args,
) -> Result<Args> {
    parse_args(commands, allowed, given).map(|(call, _)| call.args)
}

/// Applies the rate limit, and records whatever refusal `body` ends in.
pub(crate) fn with_context<'a, T>(
    service: &'a impl Guarded,
    actor: &'a Actor,
    request: &Request,
    body: impl FnOnce(&mut RequestContext<'a>) -> Result<T>,
) -> Result<T> {
    let guard = service.guard();
    let id = &actor.identity().id;
    if !guard.command_rate.admits(id) {
        let error = Error::too_many("Too many commands").hint("wait a minute, then try again");
        // To record each would cost the write that the limit is there to save.
        if !guard.overrun_rate.admits(id) {
            return Err(error);
        }
        return Err(audit::refuse(guard, actor, request, error));
    }
    let mut cx = RequestContext::of(guard, actor, request);
    body(&mut cx).map_err(|error| audit::record_refusal(&cx, error))
}

/// Every call passes the allowlist before any is parsed. What is learnt of the request goes in
/// `cx`, so that a refusal is recorded with it.
pub(crate) fn check_allowlist<'p, 'r, S: Guarded>(
    service: &S,
    cx: &mut RequestContext<'_>,
    policy: &'p Policy,
    source: Source<'r>,
) -> Result<Vec<AllowedCall<'p, 'r>>> {
    let caller = cx.actor.caller();
    let remote_app = service.commands().remote_app_of(&cx.path);
    cx.app = remote_app.cloned().or(cx.app.take());
    let calls = match source {
        Source::Sent(Request::Line(line)) => {
            check_size(line)?;
            let (allowed, flags) = policy.check_line(caller, line).map_err(|refusal| {
                match remote_app.filter(|_| refusal.rule == Rule::UnknownCommand) {
                    Some(_) => Error::blocked(&unknown_remote_name(line), refusal.rule),
                    None => blocked(refusal),
                }
            })?;
            vec![AllowedCall { allowed, arguments: Unparsed::Flags(flags) }]
        }
        Source::Sent(Request::Batch(batch)) => check_batch(service.commands(), cx, policy, batch)?,
        Source::Sent(Request::Other(route)) => {
            return Err(Error::invalid(format!("{route} is no command")));
        }
        Source::Held(stored) => {
            let check = |call: &'r StoredCall| {
                let allowed = policy.check(caller, &call.command).map_err(blocked)?;
                Ok(AllowedCall { allowed, arguments: Unparsed::Stored(call) })
            };
            stored.iter().map(check).collect::<Result<_>>()?
        }
    };
    if let Some(first) = calls.first() {
        first.allowed.command().clone_into(&mut cx.path);
    }
    Ok(calls)
}

fn check_batch<'p, 'r, S: Guarded>(
    commands: &Commands<S>,
    cx: &mut RequestContext<'_>,
    policy: &'p Policy,
    batch: &'r Batch,
) -> Result<Vec<AllowedCall<'p, 'r>>> {
    let count = batch.calls.len();
    if count > MAX_CALLS {
        let problem = format!("A request takes at most {MAX_CALLS} calls, not {count}");
        return Err(Error::too_large(problem));
    }
    let mut calls = Vec::new();
    for (index, call) in batch.calls.iter().enumerate() {
        let spec = commands.find(&call.command);
        // A document stands for many commands, and another program has limits of its own. So only the
        // request's own limit bounds those.
        let remote_app = commands.remote_app_of(&call.command);
        let document = spec.and_then(|spec| call.args.get(spec.document?));
        if remote_app.is_none() && !document.is_some_and(Value::is_object) {
            check_size(&call.line()).map_err(|error| error.in_call(index, count))?;
        }
        let is_hidden = batch.tools_only && spec.is_none_or(|spec| spec.tool().is_none());
        let allowed = match policy.check(cx.actor.caller(), &call.command) {
            Ok(_) if is_hidden => Err(Error::blocked(&call.command, "it is not an MCP tool")),
            allowed => allowed.map_err(blocked),
        };
        let claimed_app = || remote_app.cloned().or(call.claimed_app());
        let allowed = allowed.inspect_err(|_| cx.app = claimed_app().or(cx.app.take()))?;
        calls.push(AllowedCall { allowed, arguments: Unparsed::Typed(&call.args) });
    }
    cx.modifiers = Modifiers {
        dry_run: batch.dry_run,
        draft: batch.draft,
        brief: batch.brief,
        reason: batch.reason.clone(),
        base_revision: batch.base_revision,
        as_previewed: batch.as_previewed.clone(),
        ..Modifiers::default()
    };
    Ok(calls)
}

/// Parses each call's arguments, and checks the token's scope. A call that runs other commands, as
/// one with a document does, needs each of those on the caller's list too.
pub(crate) fn parse<'a, S: Guarded>(
    service: &'a S,
    cx: &mut RequestContext<'_>,
    policy: &'a Policy,
    allowed: Vec<AllowedCall<'a, '_>>,
) -> Result<Calls<'a, S>> {
    let count = allowed.len();
    let mut calls = Vec::new();
    let mut passwords = Vec::new();
    for (index, call) in allowed.into_iter().enumerate() {
        let (call, password) = parse_call(service.commands(), cx, call)
            .map_err(|error| error.in_call(index, count))?;
        calls.push(call);
        passwords.extend(password.map(|password| (index, password)));
    }
    let mut calls = Calls::new(calls)?;

    cx.app = calls.app().cloned();
    cx.brief_call = cx.modifiers.brief.then(|| calls.last_as_sent()).flatten();
    calls.allow_parts(|path| policy.check(cx.actor.caller(), path).map_err(blocked))?;
    if cx.app.is_some() || matches!(calls.first().target(), Target::New(_)) {
        cx.actor.check_scope(cx.app.as_ref())?;
    }
    if let Some(path) = calls.first_undraftable().filter(|_| cx.modifiers.draft) {
        return Err(Error::invalid(text![command(path), " takes no ", flag(DRAFT)]));
    }
    let reason = cx.modifiers.reason.as_deref().unwrap_or_default();
    if !cx.is_replay && reason.chars().count() > MAX_REASON {
        let problem = text![flag("reason"), " takes at most {MAX_REASON} characters"];
        return Err(Error::invalid(problem));
    }
    // Hashing is slow, so it happens here, outside the transaction, and once at most.
    if passwords.len() > 1 {
        return Err(Error::invalid(text!["A request sets at most one ", flag("password")]));
    }
    if let Some(((index, password), app)) = passwords.pop().zip(cx.app.as_ref()) {
        let _turn = cx.guard.hashing.enter()?;
        let hash = service.hash_password(app, password.expose_secret())?;
        calls.call_mut(index).password_hash = Some(hash);
    }
    Ok(calls)
}

/// Returns the call, and the password that was taken out of it to be hashed.
fn parse_call<'a, S: Guarded>(
    commands: &'a Commands<S>,
    cx: &mut RequestContext<'_>,
    AllowedCall { allowed, arguments }: AllowedCall<'a, '_>,
) -> Result<(Call<'a, S>, Option<SecretString>)> {
    let (spec, _) = commands.allowed(&allowed)?;
    let (given, password_hash, drafted) = match arguments {
        Unparsed::Flags(flags) => {
            let (args, modifiers) = parse_flags(spec, flags)?;
            cx.modifiers = modifiers;
            (args, None, None)
        }
        Unparsed::Typed(args) => (args.clone(), None, None),
        Unparsed::Stored(call) => {
            (call.args.clone(), call.password_hash.clone(), call.drafted.clone())
        }
    };
    let (mut call, password) = parse_args(commands, allowed, given)?;
    if spec.remote_app.is_none() {
        cx.modifiers.draft |= call.args.shift_remove(DRAFT).is_some_and(|is_on| is_on == true);
    }
    // A held call has only the mask where its password was.
    let password = password.filter(|_| password_hash.is_none());
    Ok((Call { password_hash, drafted, ..call }, password))
}

fn parse_args<'a, S: Guarded>(
    commands: &'a Commands<S>,
    allowed: Allowed<'a>,
    given: Args,
) -> Result<(Call<'a, S>, Option<SecretString>)> {
    let (spec, parser) = commands.allowed(&allowed)?;
    let call = |body, named_app, args| Call {
        allowed,
        spec,
        body,
        named_app,
        args,
        password_hash: None,
        drafted: None,
    };
    // Its arguments are the other program's, whatever they are called.
    if spec.remote_app.is_some() {
        return Ok((call(parser(&given)?, spec.remote_app.clone(), given), None));
    }
    let mut args = spec.check(given)?;
    let password = take_password(&mut args)?;
    let body = parser(&args);
    let named_app = match args.get("app").and_then(Value::as_str).map(str::parse).transpose() {
        // An owner's filter may take a name, as `audit list` does. Any other command must give an id,
        // or a token's scope would not be checked.
        Err(_) if spec.effect == Effect::Owner && body.is_ok() => None,
        id => id.map_err(|error: Error| error.in_flag("app"))?,
    };
    Ok((call(body?, named_app, args), password))
}

/// Leaves a mask in its place, so that a command sees only that a password was given.
fn take_password(args: &mut Args) -> Result<Option<SecretString>> {
    let Some(given) = args.get_mut("password") else { return Ok(None) };
    let password = as_text(&std::mem::replace(given, MASK.into())).unwrap_or_default();
    if password.trim().is_empty() {
        return Err(Error::invalid(text![flag("password"), " cannot be blank"]));
    }
    Ok(Some(password.into()))
}

fn blocked(Blocked { name, rule, .. }: Blocked) -> Error {
    Error::blocked(&name, rule)
}

/// Its app, and as many words as the exec protocol names in a refusal.
fn unknown_remote_name(line: &str) -> String {
    let words = line.split_whitespace().take_while(|word| !word.starts_with("--"));
    Vec::from_iter(words.take(1 + 3)).join(" ")
}

fn check_size(command: &str) -> Result<()> {
    let size = command.len();
    if size > MAX_COMMAND {
        let problem = format!("A command takes at most {MAX_COMMAND} bytes (64 KiB), not {size}");
        return Err(Error::too_large(problem));
    }
    Ok(())
}
